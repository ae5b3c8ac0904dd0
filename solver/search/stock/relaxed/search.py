"""A depth-first search of the whole relaxed game."""

from ...jit import inlined, kernel
from ...parts.heap import Keys
from ...parts.keys import is_new
from ...parts.records import NOWHERE, Record, Records
from ...parts.sets import ALL_CARDS
from .freeing import free, free_safe_cards, is_safe, top_card
from .jams import is_jammed
from .room import survey

LOST, WON, OUT_OF_ROOM = range(3)


@inlined
def _next_source(layout: Record, state: Record) -> int:
    """Where the next card to try lies: on a floor, or on the waste as the stock turns."""
    while state.source != NOWHERE:
        source = min(state.source, layout.piles)
        if state.source > layout.piles:
            if state.turned == layout.talon_size:
                break
            state.waste |= 1 << state.turned
            state.turned += 1
            if is_safe(layout, state, source):
                # Every later card is reached as well with this one out of the way.
                state.source = NOWHERE
                return int(source)
        else:
            state.source += 1
        card = top_card(layout, state, source)
        if card and state.movable >> card & 1:
            return int(source)
    return NOWHERE


@kernel
def explore(layouts: Records, path: Records, table: Keys, room: int) -> int:
    """Search from the first state of the path, and store at most `room` keys."""
    layout, depth = layouts[0], 0
    survey(layout, path[0])
    while True:
        state = path[depth]
        hopeless = state.spaces < 0
        if not hopeless:
            free_safe_cards(layout, state)
            if state.loose_twice == ALL_CARDS:
                return WON
        if state.spaces == 0:
            path[depth + 1] = state
            hopeless = is_jammed(layout, state, path[depth + 1])
        if hopeless or not is_new(table, len(table) - 1, state.key):
            depth -= 1
        elif layout.stored == room:
            return OUT_OF_ROOM
        else:
            layout.stored += 1
            state.source = 0
        source = NOWHERE
        while source == NOWHERE:
            if depth < 0:
                return LOST
            source = _next_source(layout, path[depth])
            depth -= source == NOWHERE
        path[depth + 1] = path[depth]
        depth += 1
        free(layout, path[depth], source)
