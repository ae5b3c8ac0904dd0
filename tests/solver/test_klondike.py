"""The Klondike kernel's view of the rules, held to the rules core."""

from dataclasses import replace
from random import Random

import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import (
    DECK,
    FOUNDATION,
    STOCK,
    VARIANTS,
    apply,
    deal,
    is_safe,
    legal_moves,
    replay,
)
from solver.search import Verdict, solve
from solver.search.klondike import moves, steps
from solver.search.klondike.records import HOMEWARD, Weights
from solver.search.klondike.translation import game_of, moves_of, state_of
from tests.solver.oracle import endgame, shape

KLONDIKE = VARIANTS["klondike"]
ACTIONS = [card + way for card in DECK for way in (0, HOMEWARD)]


@numba.njit
def after_step(games, state, action):
    return steps.can_play(games[0], state, action), steps.play(games[0], state, action)


@numba.njit
def kernel_calls_safe(state, card):
    return moves.is_safe(state, card)


@st.composite
def positions(draw):
    """Deals after random play, and pasted boards, whose face-up cards need not be runs."""
    rng = Random(draw(st.integers(0, 2**32)))
    position = deal(KLONDIKE, rng.randint(1, 10**9))
    if draw(st.booleans()):
        position = endgame(KLONDIKE, rng)
    for _ in range(rng.randrange(120)):
        options = legal_moves(position)
        position = apply(position, rng.choice(options)) if options else position
    return position


def states_one_step_away(position):
    """By the rules core, after any number of moves that leave the kernel's state as it is."""
    start, found = state_of(position), set()
    seen, pending = {shape(position)}, [position]
    while pending:
        current = pending.pop()
        for move in legal_moves(current):
            after = apply(current, move)
            if state_of(after) != start:
                found.add(state_of(after))
            # Turning the stock and moving runs do not interact, so neither follows the other.
            elif shape(after) not in seen and (
                current.tableau == position.tableau
                if STOCK in move[:2]
                else current.stock == position.stock
            ):
                seen.add(shape(after))
                pending.append(after)
    return found


@given(positions())
@pytest.mark.slow
def test_the_kernels_steps_are_the_moves_of_the_rules_core(position):
    games, state, reached = game_of(position, Weights()), state_of(position), set()
    for action in ACTIONS if not position.won else []:
        legal, after = after_step(games, state, action)
        if legal:
            assert state_of(replay(position, moves_of(position, [action]))) == after
            reached.add(after)
    assert reached == states_one_step_away(position)


@given(positions())
@pytest.mark.slow
def test_the_kernel_and_the_table_agree_on_safe_cards(position):
    for card in DECK:
        if position.homes(card):
            assert kernel_calls_safe(state_of(position), card) == is_safe(position, card)


def test_some_deals_are_won_only_by_taking_a_card_back():
    assert solve(deal(replace(KLONDIKE, take_back=False), 312)).verdict is Verdict.LOST
    assert any(move.source.kind == FOUNDATION for move in solve(deal(KLONDIKE, 312)).moves)


@pytest.mark.slow
def test_the_share_of_winnable_deals_agrees_with_the_published_one():
    """Blake and Gent give 90.48%; three standard deviations of 300 deals are 15 deals."""
    verdicts = [solve(deal(KLONDIKE, number)).verdict for number in range(1, 301)]
    assert verdicts.count(Verdict.UNKNOWN) <= 3
    assert abs(verdicts.count(Verdict.WON) - 0.9048 * 300) < 15
