"""The cells kernel's steps against the rules core, on positions met in random play."""

from dataclasses import replace
from random import Random

import numba
import numpy as np
import pytest

from games.deals.seeds import read_seeds
from games.rules import (
    CELL,
    DECK,
    FOUNDATION,
    TABLEAU,
    VARIANTS,
    apply,
    is_safe,
    legal_moves,
    replay,
)
from solver.search.cells import records, search
from solver.search.cells.layout import lay_out
from solver.search.cells.lines import SWEEPS, single_moves, write_line
from solver.search.cells.settling import safe, settle
from solver.search.cells.state import copy
from solver.search.cells.steps import list_builds, list_lifts, list_shuffles
from solver.search.cells.weights import style_for

TABLES = {slug: rules for slug, rules in VARIANTS.items() if rules.cells}
TABLES["two decks, cards come back"] = replace(TABLES["big-freecell"], take_back=True)
NO_STEPS = np.empty(0, np.int64)

pytestmark = pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)


@numba.njit
def inspect(games, boards, steps):
    """The safe cards at the start, and how many steps of each kind follow once it is settled."""
    game, board = games[0], boards[0]
    copy(game, game.start, board)
    safe_cards = safe(game, board)
    settle(game, board, records.CELL)
    sizes = (
        list_builds(game, board, steps[0]),
        list_lifts(game, board, steps[1]),
        list_shuffles(game, board, steps[2]),
    )
    return safe_cards, sizes


def kernel_view(position):
    games = lay_out(position, style_for(position.rules).to_win, eager=False)
    steps = np.empty((3, records.MAX_STEPS), np.int64)
    safe_cards, sizes = inspect(games, np.empty(1, records.STATE), steps)
    codes = [code for kind, size in zip(steps, sizes, strict=True) for code in kind[:size]]
    return games, safe_cards, codes


def after(position, games, steps, sweeps=0):
    return replay(position, write_line(position, single_moves(games, steps, sweeps)))


def played(rules):
    """Positions from every stage of a win, each with some careless moves on top."""
    rng = Random(rules.slug)
    for seed in read_seeds(rules)[:6]:
        line = search(seed.position, positions=100_000).moves
        for done in rng.sample(range(len(line) - 20), 8):
            position = replay(seed.position, line[:done])
            for _ in range(rng.randrange(12)):
                moves = legal_moves(position)
                position = apply(position, rng.choice(moves)) if moves else position
            yield position


def extends(board, position):
    """Whether the board is the position with cards moved from the cells, as `steps` defines it."""

    def heights(each):
        return [height for suit in range(4) for height in sorted(each.foundations[suit::4])]

    spare = list(board.tableau)
    for pile in sorted(position.tableau, key=len, reverse=True):
        fitting = [other for other in spare if other[: len(pile)] == pile]
        if not fitting:
            return False
        spare.remove(min(fitting, key=len))
    return all(map(int.__ge__, heights(board), heights(position)))


@pytest.mark.slow
def test_every_step_is_a_series_of_legal_moves_and_straightening_keeps_its_end(rules):
    tried = 0
    for position in played(rules):
        games, _, codes = kernel_view(position)
        for code in codes:
            steps = np.array([code])
            plain, straight = after(position, games, steps), after(position, games, steps, SWEEPS)
            assert plain.tableau == straight.tableau
            assert sorted(plain.foundations) == sorted(straight.foundations)
            tried += 1
    assert tried > 100


@pytest.mark.slow
def test_every_legal_move_is_shadowed_by_a_step(rules):
    tried = 0
    for position in played(rules):
        games, _, codes = kernel_view(position)
        settled = after(position, games, NO_STEPS)
        if settled.won or not extends(settled, position):
            continue  # A safe card has left a pile, and the argument starts afresh from there.
        boards = [settled, *(before_sending(position, games, code) for code in codes)]
        for move in legal_moves(position):
            card = position.cards(move.source)[-1]
            if move.source.kind == FOUNDATION and is_safe(settled, card):
                continue
            if move.source.kind == CELL and card not in settled.cells and is_safe(settled, card):
                continue
            assert any(extends(board, apply(position, move)) for board in boards), move
            tried += 1
    assert tried > 100


def before_sending(position, games, code):
    """The position just after a step's own card has moved, when nothing has settled yet."""
    settling = len(single_moves(games, NO_STEPS, 0))
    line = write_line(position, single_moves(games, np.array([code]), 0))
    card, target = code & 0xFF, code >> 16
    kind = {records.CELL: CELL, records.HOME: FOUNDATION}.get(target, TABLEAU)
    position = replay(position, line[:settling])
    for move in line[settling:]:
        position = apply(position, move)
        if move.target.kind == kind and position.cards(move.target)[-1] == card:
            return position
    raise AssertionError("The step did not move its card.")


@pytest.mark.slow
def test_the_kernel_and_the_table_agree_on_safe_cards(rules):
    for position in played(rules):
        _, safe_cards, _ = kernel_view(position)
        for card in filter(position.homes, DECK):
            assert bool(safe_cards >> card & 1) == is_safe(position, card)
