"""Spider's search and its fair player, which share their kernels. See docs/solver-spider.md."""

from .driver import bytes_needed, search
from .player import advise, progress, results, warm_up

__all__ = ["advise", "bytes_needed", "progress", "results", "search", "warm_up"]
