"""Carrying a run through free cells and empty piles, where one card moves at a time."""

from collections.abc import Sequence
from functools import cache

from ..errors import IllegalMoveError, ngettext_noop
from ..notation import Line, Move, Pile
from .moves import Openings


def capacity(openings: Openings, target: Pile) -> int:
    """The longest run that can be relayed to a tableau pile."""
    return _capacity(len(openings.cells), len(_spare_piles(openings, target)))


def relay(openings: Openings, move: Move) -> Line:
    """The single moves that carry a run to a pile that takes it."""
    most = capacity(openings, move.target)
    if move.size > most:
        reason = ngettext_noop(
            "There is room to move only %(most)d card there, not %(size)d.",
            "There is room to move only %(most)d cards there, not %(size)d.",
            most,
        )
        raise IllegalMoveError(reason, most=most, size=move.size)
    return _carry(move, openings.cells, _spare_piles(openings, move.target))


def _spare_piles(openings: Openings, target: Pile) -> list[Pile]:
    # A King is never inside a run, so piles that take only Kings are no help.
    if openings.position.rules.kings_only:
        return []
    return [pile for pile in openings.spaces if pile != target]


def _capacity(cells: int, spares: int) -> int:
    return (cells + 1) << spares


def _carry(move: Move, cells: Sequence[Pile], spares: Sequence[Pile]) -> Line:
    source, target, size = move
    if size <= len(cells) + len(spares) + 1:
        stops = [*cells, *spares][: size - 1]
        return (
            *(Move(source, stop) for stop in stops),
            Move(source, target),
            *(Move(stop, target) for stop in reversed(stops)),
        )
    _, parked = _cheapest(size, len(cells), len(spares))
    stop, *others = spares
    return (
        _carry(Move(source, stop, parked), cells, others)
        + _carry(Move(source, target, size - parked), cells, others)
        + _carry(Move(stop, target, parked), cells, others)
    )


@cache
def _cheapest(size: int, cells: int, spares: int) -> tuple[int, int]:
    """The fewest moves for a run, and how many of its cards to park in a spare pile first."""
    if size <= cells + spares + 1:
        return 2 * size - 1, 0
    most = _capacity(cells, spares - 1)

    def cost(part: int) -> int:
        return _cheapest(part, cells, spares - 1)[0]

    splits = range(max(1, size - most), min(most, size - 1) + 1)
    return min((2 * cost(parked) + cost(size - parked), parked) for parked in splits)
