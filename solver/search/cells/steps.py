"""Steps: one card moves, from and to any depth of a run, and what is in the way goes to the cells.

Why steps between packed boards miss no win. Say that a board *extends* a position if it is that
position with some cards moved from the cells onto piles (or home, where they can come back). Take
any single move from the position. On the board, all that lies in the way of that move is in the
position's cells, so there is room to park it; and after the step, and after packing, the board
extends the new position. A move into a cell needs no step at all, unless the card cannot go back.
So steps can shadow any winning line, and the many ways to spread the same cards over cells and
piles are never stored.
"""

from ..jit import inlined, step
from ..parts.sets import ALL_CARDS, first, last, popcount
from .board import decode, encode, free_cells, move, wanted
from .colours import exchange, in_doubt, partner, place_of
from .records import CELL, HOME, HOME_BY_EXCHANGE, RUN, SPACE, Board, Game, Words
from .sets import ONE_SUIT, RANK, lowest
from .settling import safe, settle


@inlined
def _within_reach(game: Game, board: Board, slot: int) -> int:
    """The cards of a run that can be uncovered without setting off a move home."""
    run = board.piles[slot] & RUN
    return int(run & lowest(run & wanted(board)) - 1 if game.eager else run)


@inlined
def _add_builds(
    game: Game, board: Board, card: int, source: int, room: int, steps: Words, size: int
) -> int:
    parents = game.parents[card]
    for slot in range(game.piles):
        if board.piles[slot] & parents and slot != source:
            parent = _within_reach(game, board, slot) & parents
            if parent and popcount(board.piles[slot] & parent - 1) <= room:
                steps[size] = encode(card, source, slot)
                size += 1
    return size


@inlined
def _add_spaces(
    game: Game, board: Board, card: int, source: int, room: int, steps: Words, size: int
) -> int:
    """Steps to the bottom of the piles that have no floor."""
    if not game.fill_space >> card & 1:
        return size
    if source < game.piles and board.piles[source] >> card == 1:
        # It has a pile to itself already, and one pile is as good as another.
        return size
    start = size
    for slot in range(game.piles):
        pile = board.piles[slot]
        if not pile:
            # Piles are alike, so an empty one can stand for any that could be emptied.
            steps[start] = encode(card, source, SPACE + slot)
            return start + 1
        if pile <= RUN and pile == _within_reach(game, board, slot):
            in_the_way = pile >> card if slot == source else pile
            if popcount(in_the_way) <= room:
                steps[size] = encode(card, source, SPACE + slot)
                size += 1
    return size


@step
def _add_landings(
    game: Game, board: Board, card: int, source: int, room: int, steps: Words, size: int
) -> int:
    size = _add_builds(game, board, card, source, room, steps, size)
    return _add_spaces(game, board, card, source, room, steps, size)


@inlined
def _is_anchor(game: Game, pile: int, card: int) -> bool:
    """Whether this is the base of a run, in a place that it could not move back to."""
    return bool((pile & RUN) >> card == 1 and (pile > RUN or not game.fill_space >> card & 1))


@inlined
def _add_homes(board: Board, ready: int, source: int, room: int, steps: Words, size: int) -> int:
    while ready and (source == CELL or popcount(board.piles[source] & lowest(ready) - 1) <= room):
        steps[size] = encode(first(ready), source, HOME)
        size += 1
        ready ^= lowest(ready)
    return size


@step
def _add_exchanges(game: Game, board: Board, steps: Words, size: int) -> int:
    ready = wanted(board) & in_doubt(board)
    while ready:
        card = first(ready)
        ready ^= lowest(ready)
        source = place_of(game, board, partner(card))
        in_the_way = 0 if source == CELL else board.piles[source] & (1 << partner(card)) - 1
        if popcount(in_the_way) <= free_cells(game, board):
            steps[size] = encode(card, source, HOME_BY_EXCHANGE)
            size += 1
    return size


@inlined
def _free_anchor(game: Game, board: Board, slot: int) -> tuple[int, int]:
    """A pile's anchor, and the cells left once it is uncovered: negative if that is impossible."""
    run = board.piles[slot] & RUN
    reachable = run != 0 and run == _within_reach(game, board, slot)
    if reachable and _is_anchor(game, board.piles[slot], last(run)):
        return last(run), free_cells(game, board) - popcount(run) + 1
    return 0, -1


@inlined
def _add_shuffles(game: Game, board: Board, slot: int, steps: Words, size: int) -> int:
    cards, room = _within_reach(game, board, slot), free_cells(game, board)
    while cards and room >= 0 and not _is_anchor(game, board.piles[slot], first(cards)):
        size = _add_landings(game, board, first(cards), slot, room, steps, size)
        cards ^= lowest(cards)
        room -= 1
    return size


@inlined
def _home_above(board: Board, card: int) -> int:
    """The cards that cover this one on the lowest foundation that holds it."""
    foundations = board.home if board.home >> card & 1 else board.half_home
    return int(foundations & ONE_SUIT << card + RANK & ALL_CARDS)


@step
def _add_from_home(game: Game, board: Board, steps: Words, size: int) -> int:
    # A safe card, were it taken back, could go home again at no loss.
    cards = (board.half_home if game.decks > 1 else board.home) & ~safe(game, board)
    while cards:
        card = first(cards)
        cards ^= lowest(cards)
        room = free_cells(game, board) - popcount(_home_above(board, card))
        if room >= 0:
            size = _add_landings(game, board, card, HOME, room, steps, size)
    return size


@inlined
def list_builds(game: Game, board: Board, steps: Words) -> int:
    """Fill `steps` with those that send a card home or build an anchor on a pile."""
    next_home, room = wanted(board), free_cells(game, board)
    size = _add_homes(board, board.parked & next_home, CELL, room, steps, 0)
    for slot in range(game.piles):
        ready = board.piles[slot] & next_home
        size = _add_homes(board, lowest(ready) if game.eager else ready, slot, room, steps, size)
        anchor, left = _free_anchor(game, board, slot)
        if left >= 0:
            size = _add_builds(game, board, anchor, slot, left, steps, size)
    return _add_exchanges(game, board, steps, size) if board.swappable else size


@inlined
def list_lifts(game: Game, board: Board, steps: Words) -> int:
    """Fill `steps` with those that set an anchor aside, in a cell or a pile of its own."""
    size = 0
    for slot in range(game.piles):
        anchor, left = _free_anchor(game, board, slot)
        if left >= 0:
            size = _add_spaces(game, board, anchor, slot, left, steps, size)
        if left > 0:
            steps[size] = encode(anchor, slot, CELL)
            size += 1
    return size


@step
def list_shuffles(game: Game, board: Board, steps: Words) -> int:
    """Fill `steps` with all the others, which only rearrange cards. Returns how many."""
    size, parked, room = 0, board.parked, free_cells(game, board)
    while parked:
        size = _add_landings(game, board, first(parked), CELL, room, steps, size)
        parked ^= lowest(parked)
    for slot in range(game.piles):
        size = _add_shuffles(game, board, slot, steps, size)
    if game.take_back and not game.eager:
        size = _add_from_home(game, board, steps, size)
    return size


@inlined
def _park(game: Game, board: Board, cards: int, slot: int) -> None:
    while cards:
        move(game, board, lowest(cards), slot, CELL)
        cards ^= lowest(cards)


@step
def _park_from_home(game: Game, board: Board, card: int) -> None:
    for ranks_above in range(popcount(_home_above(board, card)), 0, -1):
        move(game, board, 1 << card + RANK * ranks_above, HOME, CELL)


@inlined
def take_step(game: Game, board: Board, code: int) -> None:
    card, source, target = decode(code)
    if target == HOME_BY_EXCHANGE:
        exchange(game, board, card)
        target = HOME
    if source == HOME:
        _park_from_home(game, board, card)
    elif source != CELL:
        _park(game, board, board.piles[source] & (1 << card) - 1, source)
    if target >= SPACE:
        target -= SPACE
        _park(game, board, board.piles[target], target)
        if source == target:
            source = CELL
    elif target < game.piles:
        pile = board.piles[target]
        _park(game, board, pile & (pile & game.parents[card]) - 1, target)
    move(game, board, 1 << card, source, target)
    settle(game, board, target)
