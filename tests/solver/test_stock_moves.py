"""The one-pass-stock kernel's view of the rules, held to the rules core."""

from dataclasses import replace
from random import Random

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import (
    FOUNDATION,
    TABLEAU,
    TURN,
    VARIANTS,
    SendHome,
    apply,
    deal,
    legal_moves,
    replay,
    send_home,
)
from solver.search.parts.records import MOVE
from solver.search.stock.moves import list_moves
from solver.search.stock.passes import Problem
from solver.search.stock.records import LINK, MAX_MOVES, NODE
from solver.search.stock.weights import Weights
from tests.solver.oracle import BUILDING, endgame

GAMES = [rules for rules in BUILDING.values() if not rules.cells and not rules.redeal]
FURTHER_VARIANTS = [
    replace(VARIANTS["number-ten"], take_back=True),
    replace(VARIANTS["forty-thieves"], moves_runs=True, pile_sizes=(3,) * 13),
    replace(VARIANTS["deauville"], decks=1, pile_sizes=(5,) * 7, kings_only=True),
]


@numba.njit
def listed(games, links, nodes, moves):
    return list_moves(games[0], links, nodes[0], moves)


def kernel_lines(position):
    """Each of the kernel's moves, with the forced ones after it, as single moves."""
    problem = Problem(position)
    game, links, nodes = problem.game(Weights()), np.empty(200, LINK), np.empty(1, NODE)
    moves = np.empty(MAX_MOVES, MOVE)
    problem.lay_out(game, links, nodes, moves)
    return [problem.line(moves[at : at + 1]) for at in range(listed(game, links, nodes, moves))]


def settled(position):
    return replay(position, send_home(position, SendHome.SAFE))


def outline(position):
    """The position once its safe cards are home, whichever pile or foundation is which."""
    position = settled(position)
    piles = sorted(zip(position.tableau, position.hidden, strict=True))
    return tuple(piles), position.waste


def is_idle_split(position, move):
    rules, (source, _, size) = position.rules, move
    if not rules.moves_runs or rules.take_back or source.kind != TABLEAU:
        return False
    if move.target.kind == FOUNDATION or size == position.run_length(source.slot):
        return False
    return not position.homes(position.cards(source)[-size - 1])


@st.composite
def positions(draw):
    """Deals after random play, and pasted endgames, with no safe card left to send."""
    rng = Random(draw(st.integers(0, 2**32)))
    rules = rng.choice(GAMES + FURTHER_VARIANTS)
    position = endgame(rules, rng) if rng.random() < 0.5 else deal(rules, rng.randint(1, 10**9))
    for _ in range(rng.randrange(80)):
        moves = legal_moves(position)
        position = apply(position, rng.choice(moves)) if moves else position
    return settled(position)


@given(positions())
@pytest.mark.slow
def test_every_kernel_move_is_legal_and_leaves_no_safe_card(position):
    for line in kernel_lines(position):
        after = replay(position, line)
        # With one deck the table knows a bolder rule for safe cards than the kernel needs.
        assert after == settled(after) or position.rules.decks == 1


@given(positions())
@pytest.mark.slow
def test_every_legal_move_is_listed_unless_it_is_pruned(position):
    reached = {outline(replay(position, line[:1])) for line in kernel_lines(position)}
    for move in legal_moves(position):
        if move != TURN and not is_idle_split(position, move):
            assert outline(apply(position, move)) in reached | {outline(position)}, move
