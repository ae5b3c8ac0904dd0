"""How many moves a goal still takes, at the least. It is 0 only if the goal is met."""

from ..jit import inlined, step
from ..parts.records import Record
from .moves import empty_places, takes
from .records import CELLS, HOME, NEVER, PLAY_WASTE, TURN_UP, UNKNOWN, WASTE


@step
def _to_clear(table: Record, pile: int, keep: int, going_home: int) -> int:
    """The moves that leave so many cards in a pile, without those of a set that goes home."""
    moves, is_counted = 0, False
    for depth in range(keep, table.heights[pile]):
        card = table.cards[pile, depth]
        joins = depth > keep and takes(table, table.cards[pile, depth - 1], card)
        is_counted &= joins and table.moves_runs
        if not is_counted and not going_home >> card & 1:
            moves, is_counted = moves + 1, True
    return moves


@step
def _to_home(table: Record) -> int:
    rank, suit = table.subject // 4, table.subject % 4
    copies = nearest = 0
    for slot in range(suit, table.foundations, 4):
        if table.homes[slot] >= rank:
            copies += 1
        else:
            nearest = max(nearest, table.homes[slot])
    if copies >= table.number:
        return 0
    needed = 0
    for each in range(nearest + 1, rank + 1):
        needed |= 1 << each * 4 + suit
    if table.foundations > 4:
        return int(rank - nearest + _to_bare_a_copy(table, needed, nearest * 4 + suit))
    moves, in_view = rank - nearest, 0
    for place in range(WASTE + 1):
        is_dug = False
        for depth in range(table.heights[place]):
            if needed >> table.cards[place, depth] & 1:
                in_view += 1
                moves += 0 if is_dug else _to_clear(table, place, depth, needed)
                is_dug = True
    return int(moves) if in_view == rank - nearest else NEVER


@step
def _to_bare_a_copy(table: Record, needed: int, on_top: int) -> int:
    """With two decks either copy will do, so only the hardest rank to reach is counted."""
    hardest = 0
    for card in range(on_top + 4, table.subject + 1, 4):
        easiest = NEVER
        for place in range(WASTE + 1):
            for depth in range(table.heights[place]):
                if table.cards[place, depth] == card:
                    easiest = min(easiest, _to_clear(table, place, depth + 1, needed))
        hardest = max(hardest, easiest)
    return hardest


@inlined
def _to_spaces(table: Record) -> int:
    missing = table.number - empty_places(table, 0, table.piles)
    easiest = NEVER
    for pile in range(table.piles):
        if table.heights[pile] and table.cards[pile, 0] != UNKNOWN:
            easiest = min(easiest, _to_clear(table, pile, 0, 0))
    return int(max(missing, 0) * easiest)


@step
def moves_needed(table: Record) -> int:
    if table.aim == HOME:
        return _to_home(table)
    if table.aim == TURN_UP:
        return _to_clear(table, table.subject, 1, 0)
    if table.aim == PLAY_WASTE:
        return int(table.heights[WASTE])
    if table.aim == CELLS:
        return int(max(table.number - empty_places(table, table.piles, table.places), 0))
    return _to_spaces(table)
