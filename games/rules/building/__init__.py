"""The building family: piles are built down, and foundations up by suit from Ace to King."""

from .family import Building

__all__ = ["Building"]
