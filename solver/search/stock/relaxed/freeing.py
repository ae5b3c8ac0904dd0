"""The one move of the relaxed game: the top card of a floor or of the waste comes loose."""

from ...jit import inlined, step
from ...parts.keys import mix
from ...parts.records import MAX_CARDS, Record
from ...parts.sets import last
from .room import RANK, survey, with_card


@inlined
def top_card(layout: Record, state: Record, source: int) -> int:
    """0 if there is none, or it is pinned. The source after the last pile is the waste."""
    if source == layout.piles:
        return int(layout.talon[last(state.waste)]) if state.waste else 0
    height = state.heights[source]
    card = int(layout.floors[source, height - 1]) if height else 0
    return 0 if state.pinned >> card & 1 else card


@inlined
def _lift(layout: Record, state: Record, source: int) -> None:
    if source == layout.piles:
        depth = last(state.waste)
        state.waste ^= 1 << depth
        card = layout.talon[depth]
    else:
        state.heights[source] -= 1
        depth = state.heights[source]
        card = layout.floors[source, depth]
    state.loose, state.loose_twice = with_card(state.loose, state.loose_twice, card)
    # The freed cards tell how far the stock is turned, since it turns only to free one.
    state.key += mix(1 + source * MAX_CARDS + depth)


@step
def free(layout: Record, state: Record, source: int) -> None:
    _lift(layout, state, source)
    # A card that is alone in its pile is as good as loose.
    if source < layout.piles and state.heights[source] == 1:
        _lift(layout, state, source)
    survey(layout, state)


@inlined
def is_safe(layout: Record, state: Record, source: int) -> bool:
    """Whether the top card has a place that its twin can never need."""
    card = top_card(layout, state, source)
    if not card or not (state.safe | state.safe_before_twin) >> card & 1:
        return False
    if state.safe >> card & 1:
        return True
    if source == layout.piles:
        return bool(state.waste & layout.twins[last(state.waste)])
    # On a floor it is a parent for free, which at home it would not be.
    if not state.loose >> card + RANK & 1:
        return False
    twins = 0
    for height in range(state.heights[source] - 1):
        twins += layout.floors[source, height] == card
    return twins > 0


@step
def free_safe_cards(layout: Record, state: Record) -> None:
    source = layout.piles
    while source >= 0:
        if is_safe(layout, state, source):
            free(layout, state, source)
            source = layout.piles
        else:
            source -= 1
