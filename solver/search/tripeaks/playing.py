"""The quick player. It tries every streak of the cards that it knows, and begins the best."""

from typing import NamedTuple

import numpy as np

from games.rules.cards import KING

from ..covering.rows import PLACES
from ..jit import inlined, kernel, step
from ..parts.keys import mix
from ..parts.records import NOWHERE, Records
from ..parts.sets import first, popcount
from .peaks import BURDEN, LAST_ROW, above, below, uncovered
from .weights import Weights

#: One card of a streak that is being tried.
_LINK = np.dtype([("left", np.int64), ("untried", np.int64), ("gain", np.float64)])
_THIRD_ROW = 9
#: Once a choice has tried so many cards, it follows no further streak.
_MOST_TRIES = 400


class Mind(NamedTuple):
    """All that a choice may read."""

    #: For each rank, the places where it has been seen, and how many of it are still to come.
    places: Records
    to_come: Records
    links: Records


@inlined
def _followers(mind: Mind, top: int) -> int:
    return int(mind.places[above(top)] | mind.places[below(top)])


@inlined
def _supply(mind: Mind, rank: int) -> int:
    return int(mind.to_come[above(rank)] + mind.to_come[below(rank)])


@step
def _judge(mind: Mind, weights: Weights, left: int, to_come: int) -> float:
    """The table that a streak leaves."""
    free = uncovered(left)
    value = float(weights.open * popcount(free))
    for rank in range(1, KING + 1):
        followers = _followers(mind, rank) & free
        if followers:
            value += weights.reach * mind.to_come[rank] / to_come
        cards = mind.places[rank] & free
        if cards:
            value += weights.twins * (popcount(cards) - 1)
            value += weights.neighbours * (mind.places[above(rank)] & free != 0)
            share = 1 / (1 + _supply(mind, rank) + popcount(followers))
            while cards:
                value += share * (weights.scarce + weights.scarce_cover * BURDEN[first(cards)])
                cards &= cards - 1
    return value


@step
def _choose(mind: Mind, weights: Weights, left: int, top: int, noise: float, seed: int) -> int:
    """The place to clear, or NOWHERE if no card follows."""
    links, options = mind.links, uncovered(left) & _followers(mind, top)
    if popcount(options) <= 1:
        return first(options) if options else NOWHERE
    seen, to_come = 0, 0
    for rank in range(1, KING + 1):
        seen, to_come = seen | mind.places[rank], to_come + mind.to_come[rank]
    to_come = max(to_come, 1)
    links[0].left, links[0].untried, links[0].gain = left, options, 0
    depth, tried, opening, best, most = 0, 0, NOWHERE, NOWHERE, -np.inf
    while depth >= 0:
        link = links[depth]
        if not link.untried or (depth and tried >= _MOST_TRIES and best != NOWHERE):
            depth -= 1
            continue
        place = first(link.untried)
        link.untried &= link.untried - 1
        opening, tried = opening if depth else place, tried + 1
        rest = link.left ^ 1 << place
        if not rest:
            return opening
        rank = 1
        while not mind.places[rank] >> place & 1:
            rank += 1
        free = uncovered(rest)
        shown = popcount(free & ~seen)
        chance = 1 - (1 - _supply(mind, rank) / to_come) ** shown
        gain = link.gain + weights.card
        if place >= _THIRD_ROW:
            gain += weights.last_row if place >= LAST_ROW else weights.third_row
        depth += 1
        link = links[depth]
        link.left, link.untried = rest, free & _followers(mind, rank)
        link.gain = gain + weights.branches * chance
        # Only a streak that has run out is judged, since this player never stops one early.
        if link.untried:
            continue
        value = gain + weights.runs_on * chance + _judge(mind, weights, rest, to_come)
        value += noise * (mix(mix(seed + left) + opening) & 1023) / 1024
        if value > most:
            best, most = opening, value
    return best


@step
def _see(mind: Mind, row: Records, places: int) -> None:
    while places:
        place = first(places)
        places &= places - 1
        mind.places[row[place]] |= 1 << place
        mind.to_come[row[place]] -= 1


@kernel
def play(
    rows: Records,
    start: int,
    known: int,
    waste: int,
    weights: Weights,
    noises: Records,
    openings: Records,
    results: Records,
) -> None:
    """Play each row, and note the first choice and how many cards are left on the peaks."""
    mind = Mind(
        np.empty(KING + 1, np.int64), np.empty(KING + 1, np.int64), np.empty(PLACES + 1, _LINK)
    )
    for game, row in enumerate(rows):
        mind.places[:], mind.to_come[:] = 0, 0
        for slot, rank in enumerate(row):
            mind.to_come[rank] += slot < PLACES or slot >= PLACES + waste
        left, seen, turned = start, known, PLACES + waste
        top = row[turned - 1]
        _see(mind, row, known)
        while left:
            _see(mind, row, uncovered(left) & ~seen)
            seen |= uncovered(left)
            place = _choose(mind, weights, left, top, noises[game], game << PLACES)
            if left == start and turned == PLACES + waste:
                openings[game] = place
            if place != NOWHERE:
                left, top = left ^ 1 << place, row[place]
            elif turned < len(row):
                top, turned = row[turned], turned + 1
                mind.to_come[top] -= 1
            else:
                break
        results[game] = popcount(left)
