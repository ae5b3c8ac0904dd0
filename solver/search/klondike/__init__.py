"""The search for one-deck games whose stock turns one card or three, any number of times."""

from .driver import bytes_needed, search

__all__ = ["bytes_needed", "search"]
