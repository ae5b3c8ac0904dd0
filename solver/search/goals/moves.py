"""Listing moves, and making them on the one table."""

from ..jit import inlined, step
from ..parts.keys import mix
from ..parts.records import NOWHERE, Record, Records
from .records import ANY, CLICKS, FOUNDATION, PARKING, UNKNOWN, WASTE


@inlined
def takes(table: Record, parent: int, card: int) -> bool:
    return bool(table.takes[parent] >> card & 1)


@inlined
def _key(table: Record, place: int, depth: int, card: int) -> int:
    """It makes no difference which cell a card is in."""
    return mix((min(place, table.piles) * 32 + depth) * 64 + card)


@step
def shift(table: Record, source: int, target: int, count: int) -> None:
    """Move cards, legally or not. The same call with the ends swapped takes the move back."""
    for index in range(count):
        if source >= FOUNDATION:
            slot = source - FOUNDATION
            card = table.homes[slot] * 4 + slot % 4
            table.homes[slot] -= 1
        else:
            depth = table.heights[source] - count + index
            card = table.cards[source, depth]
            table.key -= _key(table, source, depth, card) + (source == WASTE)
        if target >= FOUNDATION:
            table.homes[target - FOUNDATION] += 1
        else:
            table.key += _key(table, target, table.heights[target], card) + (target == WASTE)
            table.cards[target, table.heights[target]] = card
            table.heights[target] += 1
    if source < FOUNDATION:
        table.heights[source] -= count


@inlined
def empty_places(table: Record, first: int, end: int) -> int:
    count = 0
    for place in range(first, end):
        count += table.heights[place] == 0
    return count


@inlined
def _first_empty(table: Record, first: int, end: int) -> int:
    for place in range(first, end):
        if not table.heights[place]:
            return place
    return NOWHERE


@inlined
def _add(found: Records, listed: int, source: int, target: int, count: int) -> int:
    if target == NOWHERE or listed == len(found):
        return listed
    move = found[listed]
    move.source, move.target, move.count, move.cost = source, target, count, 1
    return listed + 1


@step
def _add_targets(
    table: Record, found: Records, listed: int, source: int, card: int, count: int, which: int
) -> int:
    """In the order that a click prefers them. One empty pile or cell stands for all."""
    first = listed
    if count == 1 and source < FOUNDATION:
        for slot in range(card % 4, table.foundations, 4):
            if table.homes[slot] == card // 4 - 1 and listed == first:
                listed = _add(found, listed, source, FOUNDATION + slot, count)
    for pile in range(0 if which == PARKING else table.piles):
        height = table.heights[pile]
        if height and takes(table, table.cards[pile, height - 1], card):
            listed = _add(found, listed, source, pile, count)
    if count == 1 and not table.piles <= source < table.places:
        listed = _add(found, listed, source, _first_empty(table, table.piles, table.places), count)
    # Moving a whole pile to an empty one changes only where later clicks go.
    if which == CLICKS or source >= table.piles or table.heights[source] > count:
        listed = _add(found, listed, source, _first_empty(table, 0, table.piles), count)
    return min(listed, first + 1) if which == CLICKS else listed


@inlined
def _has_room(table: Record, target: int, count: int) -> bool:
    spares = empty_places(table, 0, table.piles) - (table.heights[target] == 0)
    return bool(count <= empty_places(table, table.piles, table.places) + 1 << spares)


@step
def list_moves(table: Record, found: Records, which: int) -> int:
    """Write the moves of one sort, and return how many there are."""
    listed = 0
    for source in range(WASTE + 1):
        height = table.heights[source]
        carries = source < table.piles and (table.moves_runs or which == CLICKS)
        for count in range(1, (height if carries else min(height, 1)) + 1):
            card = table.cards[source, height - count]
            if card == UNKNOWN:
                break
            if count > 1 and not takes(table, card, table.cards[source, height - count + 1]):
                break
            before, listed = listed, _add_targets(table, found, listed, source, card, count, which)
            if listed > before and count > 1 and not table.moves_runs:
                # A click relays the run. This is the least that it can cost.
                found[before].cost = 2 * count - 1
                listed -= not _has_room(table, found[before].target, count)
    for slot in range(table.foundations if table.take_back and which == ANY else 0):
        if table.homes[slot]:
            card = table.homes[slot] * 4 + slot % 4
            listed = _add_targets(table, found, listed, FOUNDATION + slot, card, 1, which)
    return listed
