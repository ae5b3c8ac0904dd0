"""Steps: one card moves, from and to any depth of a run, and what is in the way goes to the cells.

Why steps between packed states miss no win. Say that a state *extends* a position if it is that
position with some cards moved from the cells onto piles (or home, where they can come back). Take
any single move from the position. On the state, all that lies in the way of that move is in the
position's cells, so there is room to park it; and after the step, and after packing, the state
extends the new position. A move into a cell needs no step at all, unless the card cannot go back.
So steps can shadow any winning line, and the many ways to spread the same cards over cells and
piles are never stored.
"""

from ..jit import inlined, step
from ..parts.sets import ALL_CARDS, first, last, popcount
from .colours import exchange, in_doubt, partner, place_of
from .records import CELL, HOME, HOME_BY_EXCHANGE, RUN, SPACE, Game, State, Words
from .sets import ONE_SUIT, RANK, lowest
from .settling import safe, settle
from .state import decode, encode, free_cells, move, wanted


@inlined
def _within_reach(game: Game, state: State, slot: int) -> int:
    """The cards of a run that can be uncovered without setting off a move home."""
    run = state.piles[slot] & RUN
    return int(run & lowest(run & wanted(state)) - 1 if game.eager else run)


@inlined
def _add_builds(
    game: Game, state: State, card: int, source: int, room: int, steps: Words, size: int
) -> int:
    parents = game.parents[card]
    for slot in range(game.piles):
        if state.piles[slot] & parents and slot != source:
            parent = _within_reach(game, state, slot) & parents
            if parent and popcount(state.piles[slot] & parent - 1) <= room:
                steps[size] = encode(card, source, slot)
                size += 1
    return size


@inlined
def _add_spaces(
    game: Game, state: State, card: int, source: int, room: int, steps: Words, size: int
) -> int:
    """Steps to the bottom of the piles that have no floor."""
    if not game.fill_space >> card & 1:
        return size
    if source < game.piles and state.piles[source] >> card == 1:
        # It has a pile to itself already, and one pile is as good as another.
        return size
    start = size
    for slot in range(game.piles):
        pile = state.piles[slot]
        if not pile:
            # Piles are alike, so an empty one can stand for any that could be emptied.
            steps[start] = encode(card, source, SPACE + slot)
            return start + 1
        if pile <= RUN and pile == _within_reach(game, state, slot):
            in_the_way = pile >> card if slot == source else pile
            if popcount(in_the_way) <= room:
                steps[size] = encode(card, source, SPACE + slot)
                size += 1
    return size


@step
def _add_landings(
    game: Game, state: State, card: int, source: int, room: int, steps: Words, size: int
) -> int:
    size = _add_builds(game, state, card, source, room, steps, size)
    return _add_spaces(game, state, card, source, room, steps, size)


@inlined
def _is_anchor(game: Game, pile: int, card: int) -> bool:
    """Whether this is the base of a run, in a place that it could not move back to."""
    return bool((pile & RUN) >> card == 1 and (pile > RUN or not game.fill_space >> card & 1))


@inlined
def _add_homes(state: State, ready: int, source: int, room: int, steps: Words, size: int) -> int:
    while ready and (source == CELL or popcount(state.piles[source] & lowest(ready) - 1) <= room):
        steps[size] = encode(first(ready), source, HOME)
        size += 1
        ready ^= lowest(ready)
    return size


@step
def _add_exchanges(game: Game, state: State, steps: Words, size: int) -> int:
    ready = wanted(state) & in_doubt(state)
    while ready:
        card = first(ready)
        ready ^= lowest(ready)
        source = place_of(game, state, partner(card))
        in_the_way = 0 if source == CELL else state.piles[source] & (1 << partner(card)) - 1
        if popcount(in_the_way) <= free_cells(game, state):
            steps[size] = encode(card, source, HOME_BY_EXCHANGE)
            size += 1
    return size


@inlined
def _free_anchor(game: Game, state: State, slot: int) -> tuple[int, int]:
    """A pile's anchor, and the cells left once it is uncovered: negative if that is impossible."""
    run = state.piles[slot] & RUN
    reachable = run != 0 and run == _within_reach(game, state, slot)
    if reachable and _is_anchor(game, state.piles[slot], last(run)):
        return last(run), free_cells(game, state) - popcount(run) + 1
    return 0, -1


@inlined
def _add_shuffles(game: Game, state: State, slot: int, steps: Words, size: int) -> int:
    cards, room = _within_reach(game, state, slot), free_cells(game, state)
    while cards and room >= 0 and not _is_anchor(game, state.piles[slot], first(cards)):
        size = _add_landings(game, state, first(cards), slot, room, steps, size)
        cards ^= lowest(cards)
        room -= 1
    return size


@inlined
def _home_above(state: State, card: int) -> int:
    """The cards that cover this one on the lowest foundation that holds it."""
    foundations = state.home if state.home >> card & 1 else state.half_home
    return int(foundations & ONE_SUIT << card + RANK & ALL_CARDS)


@step
def _add_from_home(game: Game, state: State, steps: Words, size: int) -> int:
    # A safe card, were it taken back, could go home again at no loss.
    cards = (state.half_home if game.decks > 1 else state.home) & ~safe(game, state)
    while cards:
        card = first(cards)
        cards ^= lowest(cards)
        room = free_cells(game, state) - popcount(_home_above(state, card))
        if room >= 0:
            size = _add_landings(game, state, card, HOME, room, steps, size)
    return size


@inlined
def list_builds(game: Game, state: State, steps: Words) -> int:
    """Fill `steps` with those that send a card home or build an anchor on a pile."""
    next_home, room = wanted(state), free_cells(game, state)
    size = _add_homes(state, state.parked & next_home, CELL, room, steps, 0)
    for slot in range(game.piles):
        ready = state.piles[slot] & next_home
        size = _add_homes(state, lowest(ready) if game.eager else ready, slot, room, steps, size)
        anchor, left = _free_anchor(game, state, slot)
        if left >= 0:
            size = _add_builds(game, state, anchor, slot, left, steps, size)
    return _add_exchanges(game, state, steps, size) if state.swappable else size


@inlined
def list_lifts(game: Game, state: State, steps: Words) -> int:
    """Fill `steps` with those that set an anchor aside, in a cell or a pile of its own."""
    size = 0
    for slot in range(game.piles):
        anchor, left = _free_anchor(game, state, slot)
        if left >= 0:
            size = _add_spaces(game, state, anchor, slot, left, steps, size)
        if left > 0:
            steps[size] = encode(anchor, slot, CELL)
            size += 1
    return size


@step
def list_shuffles(game: Game, state: State, steps: Words) -> int:
    """Fill `steps` with all the others, which only rearrange cards. Returns how many."""
    size, parked, room = 0, state.parked, free_cells(game, state)
    while parked:
        size = _add_landings(game, state, first(parked), CELL, room, steps, size)
        parked ^= lowest(parked)
    for slot in range(game.piles):
        size = _add_shuffles(game, state, slot, steps, size)
    if game.take_back and not game.eager:
        size = _add_from_home(game, state, steps, size)
    return size


@inlined
def _park(game: Game, state: State, cards: int, slot: int) -> None:
    while cards:
        move(game, state, lowest(cards), slot, CELL)
        cards ^= lowest(cards)


@step
def _park_from_home(game: Game, state: State, card: int) -> None:
    for ranks_above in range(popcount(_home_above(state, card)), 0, -1):
        move(game, state, 1 << card + RANK * ranks_above, HOME, CELL)


@inlined
def take_step(game: Game, state: State, code: int) -> None:
    card, source, target = decode(code)
    if target == HOME_BY_EXCHANGE:
        exchange(game, state, card)
        target = HOME
    if source == HOME:
        _park_from_home(game, state, card)
    elif source != CELL:
        _park(game, state, state.piles[source] & (1 << card) - 1, source)
    if target >= SPACE:
        target -= SPACE
        _park(game, state, state.piles[target], target)
        if source == target:
            source = CELL
    elif target < game.piles:
        pile = state.piles[target]
        _park(game, state, pile & (pile & game.parents[card]) - 1, target)
    move(game, state, 1 << card, source, target)
    settle(game, state, target)
