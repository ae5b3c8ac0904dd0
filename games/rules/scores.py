"""The scores that players know from elsewhere. Each game's rules page gives its formula.

Klondike and TriPeaks add points up along the line that leads to a position, so Undo takes them
back, and no moves that return to a position can raise them. Spider needs no such tally.
"""

from collections.abc import Callable
from typing import NamedTuple

from .moves import apply, layout
from .notation import FOUNDATION, REDEAL, TABLEAU, TURN, WASTE, Line, Move
from .position import Position
from .row import Rules


class Tally(NamedTuple):
    """What a line has earned, and all that its next move needs to know of it."""

    points: int = 0
    #: In Klondike, how often the waste has gone back. In TriPeaks, the length of the streak.
    so_far: int = 0


def is_scored(rules: Rules) -> bool:
    return rules.family == "spider" or is_tallied(rules)


def is_tallied(rules: Rules) -> bool:
    return _counter(rules) is not None


def tally_after(tally: Tally, position: Position, line: Line) -> Tally:
    """For legal moves from this position."""
    if count := _counter(position.rules):
        for move in line:
            after = apply(position, move)
            tally, position = count(tally, position, move, after), after
    return tally


def spider_score(position: Position, move_count: int) -> int:
    return 500 - move_count + 100 * sum(map(bool, position.foundations))


def _counter(rules: Rules) -> Callable[[Tally, Position, Move, Position], Tally] | None:
    if rules.family == "tripeaks":
        return _tripeaks
    return _klondike if rules.family == "building" and rules.redeal else None


def _klondike(tally: Tally, before: Position, move: Move, after: Position) -> Tally:
    points, redeals = tally
    if move == REDEAL:
        cost = 100 if before.rules.turns == 1 else 20 if redeals >= 2 else 0
        return Tally(_fined(points, cost), redeals + 1)
    if move.target.kind == FOUNDATION:
        points += 10
    elif move.source.kind == FOUNDATION:
        # Even below zero, or taking a card back and returning it would pay.
        points -= 15
    elif move.source == WASTE and move.target.kind == TABLEAU:
        points += 5
    return Tally(points + 5 * (sum(before.hidden) - sum(after.hidden)), redeals)


def _tripeaks(tally: Tally, before: Position, move: Move, after: Position) -> Tally:
    if move == TURN:
        return Tally(_fined(tally.points, 5))
    streak, (_across, down) = tally.so_far + 1, layout(before.rules).places[move.source]
    bonus = 30 if after.won else 0 if down else 15
    return Tally(tally.points + streak + bonus, streak)


def _fined(points: int, cost: int) -> int:
    """A fine stops at zero."""
    return points - min(cost, max(points, 0))
