"""Seeing that a full table will never have an empty pile again."""

from ...jit import step
from ...parts.records import Record
from ...parts.sets import last
from .room import RANK, covered, piles_needed, with_card, within_reach_of_home


@step
def _finds_place(layout: Record, state: Record, hope: Record, card: int) -> bool:
    """Whether a card fits beside the loose cards of `state`, given all that `hope` has freed."""
    if (hope.parents_twice >> RANK | hope.parents >> RANK & ~state.loose) >> card & 1:
        return True
    if not hope.near_home >> card & 1:
        return False
    needed = piles_needed(
        with_card(state.loose, state.loose_twice, card),
        with_card(hope.parents, hope.parents_twice, card),
        with_card(hope.loose, hope.loose_twice, card),
    )
    return bool(state.floors + needed <= layout.piles)


@step
def _free(hope: Record, card: int, parent: int) -> None:
    hope.loose, hope.loose_twice = with_card(hope.loose, hope.loose_twice, card)
    hope.parents, hope.parents_twice = with_card(hope.parents, hope.parents_twice, parent)
    hope.near_home = within_reach_of_home(hope.loose)


@step
def is_jammed(layout: Record, state: Record, hope: Record) -> bool:
    """Whether no pile empties even if the cards that are freed from now on take up no place.

    Then no move can harm, so `hope`, a copy of the state, makes every one that it can.
    """
    while True:
        before = hope.loose + hope.loose_twice
        for pile in range(layout.piles):
            height, floor = hope.heights[pile], layout.floors[pile]
            pinned = covered(state.loose, hope.near_home, hope.parents_twice)
            if not height or pinned >> floor[height - 1] & 1:
                continue
            if _finds_place(layout, state, hope, floor[height - 1]):
                if height == 1:
                    return False
                hope.heights[pile] -= 1
                _free(hope, floor[height - 1], floor[height - 2])
        needed = piles_needed(
            (state.loose, state.loose_twice),
            (hope.parents, hope.parents_twice),
            (hope.loose, hope.loose_twice),
        )
        if state.floors + needed < layout.piles:
            return False
        if before != hope.loose + hope.loose_twice:
            continue
        while not (
            hope.waste and _finds_place(layout, state, hope, layout.talon[last(hope.waste)])
        ):
            if hope.turned == layout.talon_size:
                return True
            hope.waste |= 1 << hope.turned
            hope.turned += 1
        top = last(hope.waste)
        hope.waste ^= 1 << top
        _free(hope, layout.talon[top], layout.talon[top])
