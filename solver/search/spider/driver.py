"""Ever larger passes, until one wins, one tries everything, or the budget is spent."""

from typing import NamedTuple

import numpy as np

from games.rules import Line, Position, Rules, legal_moves

from ..result import Result, Verdict
from ..support import SPIDER
from .costs import Weights, costs_of
from .records import SUITS_TO_WIN, line_to, work_bytes, work_for
from .stages import run_pass
from .weights import SEARCH

_FIRST_ROOM = 10_000
_GROWTH = 2
#: Beyond this a pass may store only half of the budget, which halves the memory.
_LARGE_PASS = 1_000_000
#: The last stage gets so many times the room of another.
_LAST_SHARE = 3.0


class Pass(NamedTuple):
    stored: int
    won: bool
    #: Whether it tried every position that its moves lead to.
    exhausted: bool
    #: To the win, or to the best position of the last stage that it reached.
    line: Line


def bytes_needed(rules: Rules, positions: int) -> int:
    room = _largest_pass(positions)
    return work_bytes(room) + 8 * (room + 1)


def search(
    position: Position, *, positions: int, short: bool = False, eager: bool = False
) -> Result:
    SPIDER.check(position.rules, eager=eager)
    if position.won:
        return Result(Verdict.WON, 0)
    budget = _Budget(positions)
    every_move, best = False, None
    while room := budget.next_room():
        found = one_pass(position, SEARCH, room, every_move=every_move)
        budget.spent += found.stored
        if found.won:
            line = _shortest(position, budget, found.line) if short else found.line
            return Result(Verdict.WON, budget.spent, line)
        if found.exhausted and every_move:
            return Result(Verdict.LOST, budget.spent)
        every_move |= found.exhausted
        best = found.line[0] if found.line else best
    return Result(
        Verdict.UNKNOWN, budget.spent, best=best or next(iter(legal_moves(position)), None)
    )


def one_pass(position: Position, weights: Weights, room: int, *, every_move: bool = False) -> Pass:
    work = work_for(position, costs_of(weights), room, peeks=True)
    work.game["every_move"] = every_move
    best, exhausted = run_pass(work, np.empty(room + 1, np.int64), _LAST_SHARE)
    won = bool(work.nodes[best]["finished"] == SUITS_TO_WIN)
    return Pass(int(work.game["nodes"]), won, exhausted, line_to(work.nodes, best))


class _Budget:
    """Hands out the room of each pass."""

    def __init__(self, positions: int) -> None:
        self.spent = 0
        self._positions = positions
        self._room = _FIRST_ROOM

    def next_room(self) -> int:
        """0 when no pass is left."""
        left, room = self._positions - self.spent, self._room
        self._room *= _GROWTH
        return min(left if left < 2 * room else room, _largest_pass(self._positions))


def _largest_pass(positions: int) -> int:
    return min(positions, max(_LARGE_PASS, positions // 2))


def _shortest(position: Position, budget: _Budget, line: Line) -> Line:
    """Search again with dearer moves. Too high a price wins nothing, so a failure lowers it."""
    price = 2.0 * SEARCH.move
    while room := budget.next_room():
        found = one_pass(position, SEARCH._replace(move=round(price)), room)
        budget.spent += found.stored
        if found.won and len(found.line) < len(line):
            line = found.line
        if found.exhausted:
            break
        price *= 1.4 if found.won else 0.8
    return line
