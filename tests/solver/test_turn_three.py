"""Klondike turning three: its search against plainer ones, and its fair player."""

from dataclasses import replace
from itertools import islice, takewhile
from random import Random

import numba
import pytest

from games.rules import (
    DECK,
    FOUNDATION,
    REDEAL,
    TURN,
    VARIANTS,
    WASTE,
    Move,
    Unseen,
    apply,
    deal,
    is_safe,
    legal_moves,
    replay,
    stock_move,
)
from games.rules.building.endings import is_stuck
from solver.search import Verdict, solve
from solver.search.chances import advise, analyse, compare
from solver.search.chances.selfplay import hinted_moves
from solver.search.chances.views import View
from solver.search.klondike import steps
from solver.search.klondike.fair_player import QUICK
from solver.search.klondike.fair_table import Table
from solver.search.klondike.records import HOMEWARD, TURNING_THREE, State
from solver.search.klondike.translation import bits, game_of, moves_of, state_of
from tests.solver.oracle import endgame, narrowed
from tests.support.chances import quick_game

pytestmark = pytest.mark.slow

THREE = VARIANTS["klondike-three"]


def played_at_random(rng):
    position = deal(THREE, rng.randint(1, 10**9))
    for _ in range(rng.randrange(150)):
        position = apply(position, rng.choice(legal_moves(position)))
        if not position.stock + position.waste:
            break
    return position


def turned(position):
    """Every position that the stock alone leads to, by the rules core."""
    found = []
    while position not in found:
        found.append(position)
        position = apply(position, move) if (move := stock_move(position)) else position
    return found


@numba.njit
def next_states(games, state):
    """After each single step, with no pruning at all."""
    actions = [card + way for card in range(4, 56) for way in (0, HOMEWARD)]
    game = games[0]
    return [(a, steps.play(game, state, a)) for a in actions if steps.can_play(game, state, a)]


def winnable_step_by_step(position, limit):
    """It decides far larger positions than the search over the rules core can."""
    games, pending = game_of(position, TURNING_THREE), [state_of(position)]
    seen = set(pending)
    while pending and len(seen) < limit:
        state = State(*pending.pop())
        if state.home == bits(DECK):
            return True
        fresh = {after for _, after in next_states(games, state)} - seen
        seen |= fresh
        pending += sorted(fresh, key=lambda after: (after.home.bit_count(), after))
    return None if pending else False


def test_the_kernel_reaches_the_cards_that_the_rules_core_turns_up():
    rng = Random(1)
    for position in (played_at_random(rng) for _ in range(100)):
        state, ways = state_of(position), turned(position)
        assert state.reach == bits({card for each in ways for card in each.waste[-1:]})
        found = next_states(game_of(position, TURNING_THREE), state)
        for action, after in found:
            assert state_of(replay(position, moves_of(position, [action]))) == after
        from_waste = {
            state_of(apply(each, move))
            for each in ways
            for move in legal_moves(each)
            if move.source == WASTE and move != REDEAL
        }
        assert from_waste <= {after for _, after in found}


def test_it_is_stuck_just_when_no_turning_lets_a_card_move():
    rng, verdicts = Random(2), []
    for _ in range(600):
        position = endgame(replace(narrowed(THREE, rng), take_back=False), rng)
        moves = {move for each in turned(position) for move in legal_moves(each)}
        verdicts.append(is_stuck(position))
        assert verdicts[-1] == (moves <= {TURN, REDEAL})
    assert 10 < sum(verdicts) < 590


def test_even_an_ace_from_the_waste_can_cost_the_win_so_it_is_not_sent_home():
    position = replay(deal(THREE, 1207), [TURN] * 2)
    ace = position.waste[-1]
    sent = apply(position, Move(WASTE, position.homes(ace)[0]))
    assert (solve(position).verdict, solve(sent).verdict) == (Verdict.WON, Verdict.LOST)
    assert ace.rank == 1
    assert not is_safe(position, ace)


def test_no_verdict_differs_from_that_of_single_steps():
    """On either side of the move that loses a real game, where cards can come back from home."""
    rng, decided = Random(4), []
    for number in range(1, 31):
        position = deal(THREE, number)
        line = solve(position, positions=20_000).moves
        position = before = replay(position, line[: len(line) // 3])
        for _ in range(60):
            if solve(position, positions=20_000).verdict is not Verdict.WON or position.won:
                break
            moves = legal_moves(position)
            homeward = [move for move in moves if move.target.kind == FOUNDATION]
            before, position = position, apply(position, rng.choice(homeward or moves))
        for each in (before, position):
            if (won := winnable_step_by_step(each, 3000)) is not None:
                assert solve(each).verdict is (Verdict.WON if won else Verdict.LOST)
                decided.append(won)
    assert min(decided.count(True), decided.count(False)) >= 10


def test_some_deals_are_won_only_by_taking_a_card_back():
    assert solve(deal(replace(THREE, take_back=False), 1212)).verdict is Verdict.LOST
    assert any(move.source.kind == FOUNDATION for move in solve(deal(THREE, 1212)).moves)


def test_the_share_of_winnable_deals_agrees_with_the_published_one():
    """Blake and Gent give 81.945%; three standard deviations of 200 deals are 16 deals."""
    verdicts = [solve(deal(THREE, number), positions=50_000).verdict for number in range(1, 201)]
    assert abs(verdicts.count(Verdict.WON) - 0.81945 * 200) < 16


def test_a_look_through_the_stock_is_free_only_if_it_loses_no_card_and_no_pass():
    start = deal(THREE, 1)
    in_step = apply(start, TURN)
    out_of_step = in_step._replace(waste=in_step.waste[:2])
    positions = (start, in_step, out_of_step, deal(VARIANTS["pyramid"], 1))
    free = [View.of(each, None).can_look_through_stock for each in positions]
    assert free == [True, True, False, False]


def test_the_player_looks_through_the_stock_before_it_chooses():
    line = list(islice(hinted_moves(deal(THREE, 2)), 12))
    assert [move for move in line if move.target.kind != FOUNDATION][:8] == [TURN] * 8


def test_it_takes_a_card_first_that_the_next_pass_would_not_reach():
    rng, taken = Random(5), 0
    for number in range(1, 60):
        position = replay(deal(THREE, number), [TURN])
        for move in [each for each in legal_moves(position) if each.source == WASTE][:1]:
            after = apply(position, move)
            assert advise(Unseen.of(after).redealt(after, rng)) == advise(after) != ()
            before_turning = takewhile(lambda each: each != TURN, hinted_moves(after))
            taken += any(each.source == WASTE for each in before_turning)
    assert taken


def test_the_card_that_a_move_turns_up_is_redealt_too():
    rng, turned_up = Random(6), 0
    for position, unseen in islice(quick_game(deal(THREE, 3)), 8, 14):
        line, other = advise(position, unseen, quick=True), unseen.redealt(position, rng)
        rows = [
            Table(replay(each, line), unseen).play_out(QUICK, 30, 0) for each in (position, other)
        ]
        assert (
            rows[0].tolist() == rows[1].tolist() == compare(position, [line], unseen, redeals=30)[0]
        )
        turned_up += unseen.after(replay(position, line)).piles != unseen.piles
    assert turned_up >= 3


def test_the_kernel_wins_the_real_games_that_its_hints_win():
    starts = [deal(THREE, number) for number in range(1, 61)]
    counted = [Table(s, Unseen.of(s)).varied_play(QUICK, 0, 0) == 1 for s in starts]
    replayed = [list(quick_game(start))[-1][0].won for start in starts]
    assert sum(replayed) >= 18
    # The hints also think of more ways to take cards back, and end with the solver.
    assert sum(a != b for a, b in zip(counted, replayed, strict=True)) <= 6


def test_the_analysis_puts_a_plan_behind_each_move_so_that_turning_is_no_end_in_itself():
    position, unseen = next(islice(quick_game(deal(THREE, 3)), 10, None))
    for rated in analyse(position, unseen).moves[:2]:
        assert unseen.after(replay(position, rated.line)) != unseen
