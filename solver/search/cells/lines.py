"""From the search's steps to a line of single moves that a person could follow."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.rules import CELL as CELL_KIND
from games.rules import FOUNDATION, TABLEAU, Line, Move, Pile, Position

from ..jit import kernel, step, word
from ..parts.sets import first
from .records import CELL, HOME, MAX_PILES, MAX_STEP_MOVES, STATE, Game, Records, State, Words
from .sets import RANK, lowest
from .settling import settle
from .state import copy, decode, encode, free_cells, move, uncovered, wanted
from .steps import take_step

#: A sweep removes detours from a line. No line has been seen to need this many.
SWEEPS = 100
_DROPPED = 0
_ZERO, _ONE, _SUITS = word(0), word(1), word(RANK)


@kernel
def single_moves(games: Records, steps: Words, sweeps: int) -> Words:
    """The moves that the steps stand for, with so many sweeps to cut the detours of packing."""
    game, states = games[0], np.empty(3, STATE)
    state = states[0]
    line, size = np.empty((len(steps) + 1) * MAX_STEP_MOVES, np.int64), 0
    copy(game, game.start, state)
    game.tracing = True
    for at in range(-1, len(steps)):
        game.trail_size = 0
        if at < 0:
            settle(game, state, CELL)
        else:
            take_step(game, state, steps[at])
        for made in range(game.trail_size):
            line[size + made] = game.trail[made]
        size += game.trail_size
    game.tracing = False
    for _ in range(sweeps):
        before, size = size, _straighten(game, states, line, size)
        if size == before:
            break
    return line[:size]


@step
def _is_legal(game: Game, state: State, card: int, source: int, target: int) -> bool:
    """For a move of a line that was legal before other moves were changed."""
    one = 1 << card
    if source == CELL:
        there = state.parked & one
    elif source == HOME:
        there = (state.home & ~(state.home >> 4) | state.half_home & ~(state.half_home >> 4)) & one
    else:
        there = lowest(state.piles[source]) & one
    if not there:
        return False
    if target == HOME:
        return bool(wanted(state) & one)
    if game.eager and wanted(state) & uncovered(game, state):
        return False
    if target == CELL:
        return free_cells(game, state) > 0
    pile = state.piles[target]
    return bool((game.children[first(pile)] if pile else game.fill_space) & one)


@step
def _play(game: Game, state: State, line: Words, start: int, stop: int) -> bool:
    """Play part of a line, as far as it is legal."""
    for at in range(start, stop):
        if line[at] != _DROPPED:
            card, source, target = decode(line[at])
            if not _is_legal(game, state, card, source, target):
                return False
            move(game, state, 1 << card, source, target)
    return True


@step
def _next_move_of(line: Words, at: int, size: int) -> int:
    """Where the card of this move is moved next; `size` if it stays, or is built on first."""
    card, _, place = decode(line[at])
    for later in range(at + 1, size):
        other, source, target = decode(line[later])
        if other == card and source == place:
            return later
        if other and target == place and place < MAX_PILES:
            break
    return size


@step
def _merge(game: Game, states: Records, line: Words, early: int, late: int) -> bool:
    """Make one move of a card's two, at the time of either, if the moves between allow it."""
    first_move, second_move = line[early], line[late]
    card, source, _ = decode(first_move)
    _, _, target = decode(second_move)
    direct = encode(card, source, target) if source != target else _DROPPED
    for at in (late, early):
        line[early] = line[late] = _DROPPED
        line[at] = direct
        copy(game, states[0], states[1])
        if _play(game, states[1], line, early, late + 1):
            return True
    line[early], line[late] = first_move, second_move
    return False


@step
def _straighten(game: Game, states: Records, line: Words, size: int) -> int:
    """One sweep that spares cards a stop on their way. Returns the new size."""
    copy(game, game.start, states[0])
    kept = 0
    for at in range(size):
        while line[at] != _DROPPED:
            late = _next_move_of(line, at, size)
            if late == size or not _merge(game, states, line, at, late):
                card, source, target = decode(line[at])
                move(game, states[0], 1 << card, source, target)
                line[kept] = line[at]
                kept += 1
                break
    return kept


def write_line(position: Position, moves: Words) -> Line:
    """The moves in the position's own numbers of piles, cells and foundations."""
    rules = position.rules
    cells = np.array([card or 0 for card in position.cells], np.int64)
    numbers = _number_places(moves, rules.piles, cells, np.array(position.foundations, np.int64))
    return tuple(_all_moves(rules.piles, rules.cells, rules.foundations)[numbers].tolist())


@cache
def _all_moves(piles: int, cells: int, foundations: int) -> NDArray[np.object_]:
    kinds = {TABLEAU: piles, CELL_KIND: cells, FOUNDATION: foundations}
    places = [Pile(kind, slot) for kind, slots in kinds.items() for slot in range(slots)]
    return np.fromiter((Move(source, target) for source in places for target in places), object)


@step
def _replace(values: Words, start: int, stride: int, old: int, new: int) -> int:
    """Change the first `old` among every so many values, and return where it was."""
    while values[start] != old:
        start += stride
    values[start] = new
    return start


@kernel
def _number_places(moves: Words, piles: int, cells: Words, heights: Words) -> Words:
    """For each move, its index in `_all_moves`."""
    numbers, first_home = np.empty(len(moves), np.int64), piles + len(cells)
    for at in range(len(moves)):
        card, source, target = decode(moves[at])
        rank, suit = card // RANK, card % RANK
        if source == CELL:
            source = piles + _replace(cells, _ZERO, _ONE, card, _ZERO)
        elif source == HOME:
            source = first_home + _replace(heights, suit, _SUITS, rank, rank - 1)
        if target == CELL:
            target = piles + _replace(cells, _ZERO, _ONE, _ZERO, card)
        elif target == HOME:
            target = first_home + _replace(heights, suit, _SUITS, rank - 1, rank)
        numbers[at] = source * (first_home + len(heights)) + target
    return numbers
