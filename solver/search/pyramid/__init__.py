"""The search and the fair player of Pyramid."""

from .driver import bytes_needed, search
from .player import PLAYER, warm_up

advise, progress, results = PLAYER.advise, PLAYER.progress, PLAYER.results

__all__ = ["advise", "bytes_needed", "progress", "results", "search", "warm_up"]
