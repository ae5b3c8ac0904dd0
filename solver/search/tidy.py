"""Shortening a winning line: no loops, and no card that travels further than it must."""

from collections.abc import Hashable, Iterator
from itertools import accumulate

from games.rules import (
    CELL,
    STOCK,
    TABLEAU,
    IllegalMoveError,
    Line,
    Move,
    Pile,
    Position,
    apply,
    replay,
    verify,
    verify_for_table,
)

from .support import TIDYING


def tidy(position: Position, line: Line, *, for_table: bool = False) -> Line:
    """The line with no position twice and no move that a later one merely takes back.

    With `for_table`, the line must pass `verify_for_table`, and so does the result.
    """
    TIDYING.check(position.rules)
    if not line:
        return line
    route = _Route(position, line, for_table)
    while route.cut_loop() or route.cut_detours():
        pass
    return (verify_for_table if for_table else verify)(position, route.moves)


class _Route:
    """A line, and the position before each of its moves."""

    def __init__(self, start: Position, moves: Line, for_table: bool) -> None:
        self.moves = moves
        self.stops = list(accumulate(moves, apply, initial=start))
        self.for_table = for_table

    def cut_loop(self) -> bool:
        """Skip what lies between two positions that differ only in which pile is which."""
        first_seen: dict[Hashable, int] = {}
        for late, stop in enumerate(self.stops):
            early = first_seen.setdefault(stop.shape, late)
            if early < late:
                rest = _renamed(self.moves[late:], _same_piles(stop, self.stops[early]))
                if self._take(early, len(self.moves), rest):
                    return True
        return False

    def cut_detours(self) -> bool:
        """Join the two moves of cards that stop on the way for no reason."""
        length = len(self.moves)
        for first in reversed(range(length)):
            if first < len(self.moves) and (second := self._next_move_of(first)):
                for shortcut in _shortcuts(self.moves[first : second + 1]):
                    if self._leads_to(first, second + 1, shortcut) and self._take(
                        first, second + 1, shortcut
                    ):
                        break
        return len(self.moves) < length

    def _next_move_of(self, first: int) -> int | None:
        """The index of the next move of the same cards. None if they are split up or added to."""
        source, stop, size = self.moves[first]
        if STOCK in (source, stop):
            return None
        above = 0
        for index in range(first + 1, len(self.moves)):
            move = self.moves[index]
            if move.target == stop:
                above += move.size
            elif move.source == stop:
                if move.size > above:
                    return index if (above, move.size) == (0, size) else None
                above -= move.size
        return None

    def _leads_to(self, start: int, end: int, moves: Line) -> bool:
        try:
            return replay(self.stops[start], moves) == self.stops[end]
        except IllegalMoveError:
            return False

    def _take(self, start: int, end: int, moves: Line) -> bool:
        """Put `moves` in place of a stretch of the line, unless the table would then break it."""
        line = self.moves[:start] + moves + self.moves[end:]
        if self.for_table:
            try:
                verify_for_table(self.stops[0], line)
            except IllegalMoveError:
                return False
        self.stops[start : end + 1] = accumulate(moves, apply, initial=self.stops[start])
        self.moves = line
        return True


def _shortcuts(stretch: Line) -> Iterator[Line]:
    """Other ways to play a stretch whose first and last moves carry the same cards."""
    (source, stop, size), between, target = stretch[0], stretch[1:-1], stretch[-1].target
    touched = {pile for move in between for pile in (move.source, move.target)}
    direct = () if source == target else (Move(source, target, size),)
    if not direct:
        yield between
    if source not in touched:
        yield _renamed(between, {stop: source}) + direct
    if direct and target not in touched:
        yield direct + _renamed(between, {stop: target})


def _renamed(moves: Line, names: dict[Pile, Pile]) -> Line:
    return tuple(
        Move(names.get(source, source), names.get(target, target), size)
        for source, target, size in moves
    )


def _same_piles(position: Position, other: Position) -> dict[Pile, Pile]:
    """For each pile and cell, the one that holds its cards in a position of the same shape."""

    def in_order(each: Position) -> list[Pile]:
        piles = (pile for pile in each.piles if pile.kind in (TABLEAU, CELL))
        return sorted(piles, key=lambda pile: (pile.kind, each.cards(pile), each.face_down(pile)))

    return dict(zip(in_order(position), in_order(other), strict=True))
