"""A position as a row of ranks: the 28 places, then the talon in the order of turning."""

from collections.abc import Iterable

import numpy as np

from games.rules import Position, Unseen
from games.rules.covering.family import Covering

from ..parts.records import Records

PLACES = 28


def bits(indexes: Iterable[int]) -> int:
    return sum(1 << index for index in indexes)


def cover_sets(family: Covering) -> Records:
    """For each place, the set of places that lie on it."""
    return np.array([bits(covers) for covers in family.covers], np.int64)


def places_left(position: Position) -> int:
    return bits(place for place, cards in enumerate(position.tableau) if cards)


def row_of(position: Position) -> Records:
    """An empty place has rank 0. The talon is the waste from its bottom, then the stock."""
    places = [cards[0].rank if cards else 0 for cards in position.tableau]
    talon = [card.rank for card in position.waste + position.stock[::-1]]
    return np.array(places + talon, np.int64)


def redealt_rows(position: Position, unseen: Unseen, redeals: int, sample: int) -> Records:
    """A row for each redeal. The shuffles depend on nothing but the unseen ranks and `sample`."""
    row, count = row_of(position), unseen.cards
    # Counted from the end of the talon, these include an unseen card that has just been turned.
    slots = [*np.flatnonzero(unseen.piles), *range(len(row) - unseen.stock, len(row))]
    rng, rows = np.random.default_rng(sample), np.tile(row, (redeals, 1))
    ranks = np.sort(row[slots])
    # Within each block every unseen card lies once in every slot, which evens out the luck.
    for start in range(0, redeals, count):
        block = rows[start : start + count]
        shifts = np.arange(len(block))[:, np.newaxis]
        block[:, slots] = rng.permutation(ranks)[(rng.permutation(count) + shifts) % count]
    return rows
