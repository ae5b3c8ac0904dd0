"""One best-first search. It drops nothing, so running out of states is a proof of loss.

A state costs more for each one like it that was met before. That draws the search off the plateaus
where cards are only shuffled about, yet leaves every state in the queue.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import inlined, kernel, step, word
from ..parts.heap import pop, push
from ..parts.records import MAX_CARDS
from ..parts.sets import last
from .costs import cost_of
from .records import CELL, MAX_STEPS, STATE, Game, Records, State, Words
from .sets import scramble
from .settling import settle
from .state import copy, floor_of, free_cells, is_won
from .steps import list_builds, list_lifts, list_shuffles, take_step
from .store import HALF, LOW_HALF, Store, find, grown, hash_of, load, new_store, rehash, save

WON, EXHAUSTED, FULL = range(3)
_NO_NODE = word(-1)
_NO_TABLE = np.empty(0, np.int64)
_MAX_TALLY = 0xFFFF
# A heap key is a cost, then which kind of steps the state is to try next, then the state.
_NEXT_KIND = 1 << HALF - 2
_BUILDS, _LIFTS, _SHUFFLES = range(3)
_LAST_NODE = _NEXT_KIND - 1

_PROGRESS_FIELDS = ("stored", "queued", "short", "best_cost", "best_parent", "best_step")
_PROGRESS = np.dtype([(name, np.int64) for name in _PROGRESS_FIELDS])


class PassResult(NamedTuple):
    status: int
    stored: int
    #: The steps to the win, or else to the best state that was met.
    steps: Words


def best_first(games: Records, piles: int, limit: int, *, short: bool = False) -> PassResult:
    """Store at most `limit` states. With `short`, one that is reached sooner is stored again."""
    limit = min(limit, _LAST_NODE)
    progress, store, old_table = np.zeros(1, _PROGRESS), new_store(piles, limit), _NO_TABLE
    while True:
        status, stored = _advance(games, progress, short, old_table, *store)
        if status != FULL or stored == limit:
            return PassResult(status, stored, _best_steps(progress, store.nodes))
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
    """Search until it ends or the store is full. Returns the status and the states stored."""
    game, search, store = games[0], progress[0], Store(rows, nodes, heap, table, tallies)
    states, steps = np.empty(2, STATE), np.empty(MAX_STEPS, np.int64)
    rehash(old_table, table)
    if not search.stored:
        search.short, search.best_cost, search.best_parent = short, LOW_HALF, _NO_NODE
        copy(game, game.start, states[0])
        settle(game, states[0], CELL)
        _offer(game, search, store, states[0], _NO_NODE, _NO_NODE)
        if is_won(states[0]):
            return WON, search.stored
    return _work(game, search, store, states[0], states[1], steps), search.stored


@step
def _work(
    game: Game, search: Records, store: Store, state: State, child: State, steps: Words
) -> int:
    while search.queued:
        entry = store.heap[0]
        search.queued = pop(store.heap, search.queued)
        kind, parent = (entry & LOW_HALF) // _NEXT_KIND, _LAST_NODE - (entry & _LAST_NODE)
        load(game, state, store.rows, parent)
        state.moves = store.nodes[parent].moves
        for at in range(_list_steps(game, state, kind, steps)):
            copy(game, state, child)
            take_step(game, child, steps[at])
            if is_won(child):
                search.best_parent, search.best_step = parent, steps[at]
                return WON
            if not _offer(game, search, store, child, parent, steps[at]):
                search.queued = push(store.heap, search.queued, entry)
                return FULL
        if kind != _SHUFFLES:
            # The state waits its turn again for its less promising steps: most never need them.
            delay = game.weights.lift if kind == _BUILDS else game.weights.shuffle
            search.queued = push(store.heap, search.queued, entry + (delay << HALF) + _NEXT_KIND)
    return EXHAUSTED


@inlined
def _list_steps(game: Game, state: State, kind: int, steps: Words) -> int:
    if kind == _BUILDS:
        return list_builds(game, state, steps)
    if kind == _LIFTS:
        return list_lifts(game, state, steps)
    return list_shuffles(game, state, steps)


@inlined
def _offer(game: Game, search: Records, store: Store, state: State, parent: int, code: int) -> bool:
    """Queue a state unless it is known. False if there is no room for it."""
    key = hash_of(game, state)
    slot = find(game, state, key, store.rows, store.table)
    known = (store.table[slot] & LOW_HALF) - 1
    if known >= 0 and (not search.short or store.nodes[known].moves <= state.moves):
        return True
    cost, index = cost_of(game, state), search.stored
    if parent != _NO_NODE and cost < search.best_cost:
        search.best_cost, search.best_parent, search.best_step = cost, parent, code
    if index == len(store.nodes):
        return False
    search.stored += 1
    store.table[slot] = key | index + 1
    save(game, state, store.rows, index)
    node = store.nodes[index]
    node.parent, node.step, node.moves = parent, code, state.moves
    cost += game.weights.move * state.moves + _staleness(game, state, store.tallies)
    # Among equals the newest comes first.
    search.queued = push(store.heap, search.queued, cost << HALF | _LAST_NODE - index)
    return True


@inlined
def _staleness(game: Game, state: State, tallies: NDArray[np.uint16]) -> int:
    floors = unmoved = 0
    for slot in range(game.piles):
        floor = floor_of(state.piles[slot])
        floors = floors * (MAX_CARDS + 1) + floor
        unmoved += game.floors[floor].size
    floors = scramble(floors)
    outline = scramble(floors + state.home * 3 + state.half_home * 5 + free_cells(game, state))
    return int(
        game.weights.same_progress * _doublings(tallies, unmoved)
        + game.weights.same_floors * _doublings(tallies, floors)
        + game.weights.same_outline * _doublings(tallies, outline)
    )


@inlined
def _doublings(tallies: NDArray[np.uint16], key: int) -> int:
    """Count one more state under this key, and return the bit length of the count before."""
    slot = key & len(tallies) - 1
    tally = int(np.int64(tallies[slot]))
    tallies[slot] = min(tally + 1, _MAX_TALLY)
    return last(tally) + 1


@kernel
def _best_steps(progress: Records, nodes: Records) -> Words:
    search = progress[0]
    size, index = 0, search.best_parent
    while index != _NO_NODE:
        size, index = size + 1, nodes[index].parent
    steps = np.empty(size, np.int64)
    index, code = search.best_parent, search.best_step
    for at in range(size - 1, -1, -1):
        steps[at] = code
        index, code = nodes[index].parent, nodes[index].step
    return steps
