"""The search for games with one pass through the stock. See docs/solver-stock.md.

All its helpers are inlined, which makes it a third faster.
"""

from .driver import bytes_needed, search

__all__ = ["bytes_needed", "search"]
