"""Fair players of graded strength, whose results give a puzzle its first rating."""

from statistics import fmean

from games.rules import Position
from games.rules.goals import Goal
from solver.search.goals import reach

#: Each level imagines twice as many positions as the one below.
LEVELS = 12
_FEWEST_POSITIONS = 6
_WEAKEST_RATING = 1050
_RATING_A_LEVEL = 140
_NOISE = 160
_TRIES = 8


def solves(position: Position, goal: Goal, level: float, seed: int) -> bool:
    budget = round(_FEWEST_POSITIONS * 2**level)
    return reach(position, goal, budget=budget, noise=_NOISE, seed=seed).line is not None


def rating_of_level(level: float) -> float:
    return _WEAKEST_RATING + _RATING_A_LEVEL * level


def first_rating(position: Position, goal: Goal) -> int:
    """The rating of a player who would solve it half the time: one level up for each that fails."""
    failing = sum(
        fmean(not solves(position, goal, level, level * _TRIES + each) for each in range(_TRIES))
        for level in range(LEVELS)
    )
    return round(rating_of_level(failing - 0.5))
