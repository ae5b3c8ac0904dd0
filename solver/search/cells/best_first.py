"""One best-first search. It drops nothing, so running out of boards is a proof of loss.

A board costs more for each one like it that was met before. That draws the search off the plateaus
where cards are only shuffled about, yet leaves every board in the queue.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import inlined, kernel, step, word
from ..parts.heap import pop, push
from ..parts.records import MAX_CARDS
from ..parts.sets import last
from .board import copy, floor_of, free_cells, is_won
from .costs import cost_of
from .records import BOARD, CELL, MAX_STEPS, Board, Game, Records, Words
from .sets import scramble
from .settling import settle
from .steps import list_builds, list_lifts, list_shuffles, take_step
from .store import HALF, LOW_HALF, Store, find, grown, hash_of, load, new_store, rehash, save

WON, EXHAUSTED, FULL = range(3)
_NO_NODE = word(-1)
_NO_TABLE = np.empty(0, np.int64)
_MAX_TALLY = 0xFFFF
# A heap key is a cost, then which kind of steps the board is to try next, then the board.
_NEXT_KIND = 1 << HALF - 2
_BUILDS, _LIFTS, _SHUFFLES = range(3)
_LAST_NODE = _NEXT_KIND - 1

_PROGRESS_FIELDS = ("stored", "queued", "short", "best_cost", "best_parent", "best_step")
_PROGRESS = np.dtype([(name, np.int64) for name in _PROGRESS_FIELDS])


class Outcome(NamedTuple):
    status: int
    stored: int
    #: The steps to the win, or else to the best board that was met.
    steps: Words


def best_first(games: Records, piles: int, limit: int, *, short: bool = False) -> Outcome:
    """Store at most `limit` boards. With `short`, one that is reached sooner is stored again."""
    limit = min(limit, _LAST_NODE)
    progress, store, old_table = np.zeros(1, _PROGRESS), new_store(piles, limit), _NO_TABLE
    while True:
        status, stored = _advance(games, progress, short, old_table, *store)
        if status != FULL or stored == limit:
            return Outcome(status, stored, _best_steps(progress, store.nodes))
        store, old_table = grown(store, limit), store.table


@kernel
def _advance(
    games: Records,
    progress: Records,
    short: bool,
    old_table: Words,
    rows: Words,
    nodes: Records,
    heap: Words,
    table: Words,
    tallies: NDArray[np.uint16],
) -> tuple[int, int]:
    """Search until it ends or the store is full. Returns the status and the boards stored."""
    game, state, store = games[0], progress[0], Store(rows, nodes, heap, table, tallies)
    boards, steps = np.empty(2, BOARD), np.empty(MAX_STEPS, np.int64)
    rehash(old_table, table)
    if not state.stored:
        state.short, state.best_cost, state.best_parent = short, LOW_HALF, _NO_NODE
        copy(game, game.start, boards[0])
        settle(game, boards[0], CELL)
        _offer(game, state, store, boards[0], _NO_NODE, _NO_NODE)
        if is_won(boards[0]):
            return WON, state.stored
    return _work(game, state, store, boards[0], boards[1], steps), state.stored


@step
def _work(
    game: Game, state: Records, store: Store, board: Board, child: Board, steps: Words
) -> int:
    while state.queued:
        entry = store.heap[0]
        state.queued = pop(store.heap, state.queued)
        kind, parent = (entry & LOW_HALF) // _NEXT_KIND, _LAST_NODE - (entry & _LAST_NODE)
        load(game, board, store.rows, parent)
        board.moves = store.nodes[parent].moves
        for at in range(_list_steps(game, board, kind, steps)):
            copy(game, board, child)
            take_step(game, child, steps[at])
            if is_won(child):
                state.best_parent, state.best_step = parent, steps[at]
                return WON
            if not _offer(game, state, store, child, parent, steps[at]):
                state.queued = push(store.heap, state.queued, entry)
                return FULL
        if kind != _SHUFFLES:
            # The board waits its turn again for its less promising steps: most never need them.
            delay = game.weights.lift if kind == _BUILDS else game.weights.shuffle
            state.queued = push(store.heap, state.queued, entry + (delay << HALF) + _NEXT_KIND)
    return EXHAUSTED


@inlined
def _list_steps(game: Game, board: Board, kind: int, steps: Words) -> int:
    if kind == _BUILDS:
        return list_builds(game, board, steps)
    if kind == _LIFTS:
        return list_lifts(game, board, steps)
    return list_shuffles(game, board, steps)


@inlined
def _offer(game: Game, state: Records, store: Store, board: Board, parent: int, code: int) -> bool:
    """Queue a board unless it is known. False if there is no room for it."""
    key = hash_of(game, board)
    slot = find(game, board, key, store.rows, store.table)
    known = (store.table[slot] & LOW_HALF) - 1
    if known >= 0 and (not state.short or store.nodes[known].moves <= board.moves):
        return True
    cost, index = cost_of(game, board), state.stored
    if parent != _NO_NODE and cost < state.best_cost:
        state.best_cost, state.best_parent, state.best_step = cost, parent, code
    if index == len(store.nodes):
        return False
    state.stored += 1
    store.table[slot] = key | index + 1
    save(game, board, store.rows, index)
    node = store.nodes[index]
    node.parent, node.step, node.moves = parent, code, board.moves
    cost += game.weights.move * board.moves + _staleness(game, board, store.tallies)
    # Among equals the newest comes first.
    state.queued = push(store.heap, state.queued, cost << HALF | _LAST_NODE - index)
    return True


@inlined
def _staleness(game: Game, board: Board, tallies: NDArray[np.uint16]) -> int:
    floors = unmoved = 0
    for slot in range(game.piles):
        floor = floor_of(board.piles[slot])
        floors = floors * (MAX_CARDS + 1) + floor
        unmoved += game.floors[floor].size
    floors = scramble(floors)
    outline = scramble(floors + board.home * 3 + board.half_home * 5 + free_cells(game, board))
    return int(
        game.weights.same_progress * _doublings(tallies, unmoved)
        + game.weights.same_floors * _doublings(tallies, floors)
        + game.weights.same_outline * _doublings(tallies, outline)
    )


@inlined
def _doublings(tallies: NDArray[np.uint16], key: int) -> int:
    """Count one more board under this key, and return the bit length of the count before."""
    slot = key & len(tallies) - 1
    tally = int(np.int64(tallies[slot]))
    tallies[slot] = min(tally + 1, _MAX_TALLY)
    return last(tally) + 1


@kernel
def _best_steps(progress: Records, nodes: Records) -> Words:
    state = progress[0]
    size, index = 0, state.best_parent
    while index != _NO_NODE:
        size, index = size + 1, nodes[index].parent
    steps = np.empty(size, np.int64)
    index, code = state.best_parent, state.best_step
    for at in range(size - 1, -1, -1):
        steps[at] = code
        index, code = nodes[index].parent, nodes[index].step
    return steps
