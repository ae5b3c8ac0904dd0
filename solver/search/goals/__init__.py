"""The search for a line that meets a puzzle's goal, using only the cards in view."""

from .driver import Moves, Reached, fewest_moves, reach, shortest

__all__ = ["Moves", "Reached", "fewest_moves", "reach", "shortest"]
