"""One best-first search that drops nothing: if it runs dry within its room, the game is lost."""

import numpy as np
from numpy.typing import NDArray

from ..jit import kernel, step, word
from ..parts import heap
from ..parts.heap import Keys
from ..parts.records import Record, Records
from ..parts.sets import first, last, popcount
from .borrowing import next_loan
from .moves import (
    IMPOSSIBLE,
    candidate,
    forks,
    ladder_of,
    make_move,
    rungs_for,
    send_safe_cards,
)
from .records import CROWDS, HOMEWARD, State
from .sets import ACES, KINGS, children
from .steps import is_won, on_top

Table = NDArray[np.int32]

FIRST_TABLE = 1024
_FIRST_SLOTS, _NONE = word(FIRST_TABLE), word(0)
_FREE = -1
_INDEX_MASK = 2**32 - 1
_MIX = 0x2545F4914F6CDD1D


@kernel
def run(games: Records, start: State, nodes: Records, table: Table, queue: Keys) -> None:
    """Leaves the winning node, or else the most promising one, in `game.best`."""
    game = games[0]
    game.nodes = game.queued = game.step_count = 0
    game.full = game.won = False
    _rebuild(game, nodes, table, _FIRST_SLOTS)
    _add(game, nodes, table, queue, send_safe_cards(game, start), _NONE, _NONE, _NONE)
    while game.queued and not game.won and not game.full:
        parent = _INDEX_MASK - (queue[0] & _INDEX_MASK)
        game.queued = heap.pop(queue, game.queued)
        if game.turns == 1:
            _expand(game, nodes, table, queue, parent)
        else:
            _expand_with_loans(game, nodes, table, queue, parent)


@step
def state_at(node: Record) -> State:
    return State(node.talon, node.anchors, node.buried, node.home, node.reach)


@step
def _expand(game: Record, nodes: Records, table: Table, queue: Keys, parent: int) -> None:
    state = state_at(nodes[parent])
    for index in range(8 + popcount(state.anchors)):
        action = candidate(game, state, index)
        rungs = rungs_for(game, state, action) if action else IMPOSSIBLE
        if rungs == IMPOSSIBLE:
            continue
        chosen = forks(rungs)
        for _ in range(1 << popcount(chosen)):
            ladder = ladder_of(rungs, chosen)
            after = make_move(game, state, action, ladder)
            _add(game, nodes, table, queue, after, parent, action, ladder)
            chosen = (chosen - 1) & forks(rungs)


@step
def _expand_with_loans(
    game: Record, nodes: Records, table: Table, queue: Keys, parent: int
) -> None:
    state = state_at(nodes[parent])
    homeward = (state.home << 4 | ACES) & (state.reach | on_top(state))
    others = (state.reach | state.anchors) & (children(on_top(state) | state.home) | KINGS)
    while homeward | others:
        if homeward:
            action, homeward = first(homeward) + HOMEWARD, homeward & homeward - 1
        else:
            action, others = first(others), others & others - 1
        game.loans[0], game.loan_count = 0, 1
        while game.loan_count:
            loan = next_loan(game, state, action)
            if loan != IMPOSSIBLE:
                after = make_move(game, state, action, loan)
                _add(game, nodes, table, queue, after, parent, action, loan)


@step
def _add(
    game: Record,
    nodes: Records,
    table: Table,
    queue: Keys,
    state: State,
    parent: int,
    action: int,
    ladder: int,
) -> None:
    slot, index, reach = _first_slot(game, state), game.nodes, state.reach
    # Whole states are compared, so no two are ever confused. What follows from playing a talon
    # card does not depend on how it was reached, so one node for each such card is enough.
    while table[slot] != _FREE:
        other = state_at(nodes[table[slot]])
        if other[:4] == state[:4]:
            reach &= ~other.reach
            if not reach:
                return
        slot = (slot + 1) & game.table_mask
    if index == len(nodes):
        game.full = True
        return
    node = nodes[index]
    node.talon, node.anchors, node.buried, node.home = state[:4]
    node.reach = reach
    node.parent, node.step, node.ladder = parent, action, ladder
    node.moves = nodes[parent].moves + 1 if index else 0
    table[slot] = index
    game.nodes += 1
    cost = cost_of(game, state)
    if not index or (not game.won and (cost < game.best_cost or is_won(game, state))):
        game.best, game.best_cost, game.won = index, cost, is_won(game, state)
    if game.crowd:
        cost += game.crowd * (_join_crowd(game, state.buried) + _join_crowd(game, ~state.talon))
    # Among equals the newest comes first.
    key = (cost + game.move * node.moves) << 32 | _INDEX_MASK - index
    game.queued = heap.push(queue, game.queued, key)
    if 2 * game.nodes > game.table_mask + 1:
        _rebuild(game, nodes, table, 2 * (game.table_mask + 1))


@step
def _join_crowd(game: Record, cards: int) -> int:
    """How often their count has doubled. It keeps the search from sinking into one dead corner."""
    slot = (cards * _MIX) >> 40 & CROWDS - 1
    game.crowds[slot] += 1
    return last(game.crowds[slot] + _NONE)


@step
def cost_of(game: Record, state: State) -> int:
    cost: int = game.talon * popcount(state.talon) + game.home * popcount(state.home)
    cost += game.anchor * popcount(state.anchors) + game.reach * popcount(state.reach)
    buried = state.buried
    while buried:
        cost += game.buried_cost[first(buried)]
        buried &= buried - 1
    return cost


@step
def _first_slot(game: Record, state: State) -> int:
    mixed = (state.talon | state.anchors | state.buried) * _MIX
    mixed = (mixed ^ mixed >> 29 ^ state.home) * _MIX
    slot: int = ((mixed ^ mixed >> 32) * _MIX) >> 31 & game.table_mask
    return slot


@step
def _rebuild(game: Record, nodes: Records, table: Table, slots: int) -> None:
    """The table grows with the search, so that a small search touches little memory."""
    game.table_mask = slots - 1
    for slot in range(slots):
        table[slot] = _FREE
    for index in range(game.nodes):
        slot = _first_slot(game, state_at(nodes[index]))
        while table[slot] != _FREE:
            slot = (slot + 1) & game.table_mask
        table[slot] = index
