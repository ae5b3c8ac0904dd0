"""Spider: piles build by rank, move by suit, and lose each run from King to Ace."""

from .family import Spider

__all__ = ["Spider"]
