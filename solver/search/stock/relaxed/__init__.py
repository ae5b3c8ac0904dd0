"""Proving a loss by suit in an easier game. See "The relaxed game" in docs/solver-stock.md."""

from .driver import RelaxedResult, covers, search_relaxed

__all__ = ["RelaxedResult", "covers", "search_relaxed"]
