"""Accuracy over time, laid out for templates/stats/_habits.html. Places are in per cent."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from .habits import RatedGame

#: The line is the mean of so many games, up to each one.
WINDOW = 5


class Dot(NamedTuple):
    game: RatedGame
    x: float
    y: float


class Trend(NamedTuple):
    dots: list[Dot]
    line: str


def draw_trend(games: Sequence[RatedGame]) -> Trend:
    dots = [
        Dot(game, 100 * (index + 0.5) / len(games), 100 - game.accuracy)
        for index, game in enumerate(games)
    ]
    means = (
        (dot.x, fmean(each.y for each in dots[max(index + 1 - WINDOW, 0) : index + 1]))
        for index, dot in enumerate(dots)
    )
    return Trend(dots, " ".join(f"{x:.1f},{y:.1f}" for x, y in means))
