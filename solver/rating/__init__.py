"""The estimated part of a review: the graph of a game's chances, and its costly choices."""

from .rater import Rater

__all__ = ["Rater"]
