"""Klondike turning three, which the Klondike search plays too."""

from .klondike import bytes_needed, search

__all__ = ["bytes_needed", "search"]
