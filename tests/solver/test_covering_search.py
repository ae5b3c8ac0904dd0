"""The searches of Pyramid and TriPeaks. For a larger sample of endgames, set ORACLE_POSITIONS."""

import os
import tracemalloc
from dataclasses import replace
from functools import cache
from itertools import accumulate, islice
from random import Random

import pytest

from games.rules import HOME, REDEAL, STOCK, VARIANTS, apply, deal, legal_moves, replay
from solver.search import Verdict, hint, solve
from solver.search.choosing import bytes_needed
from tests.solver.covering_oracle import endgames, fewest_moves

PYRAMID, TRIPEAKS = VARIANTS["pyramid"], VARIANTS["tripeaks"]
SAMPLE = int(os.environ.get("ORACLE_POSITIONS", 150))

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("covering")]
both_games = pytest.mark.parametrize("rules", [PYRAMID, TRIPEAKS], ids=lambda rules: rules.slug)


@cache
def sample(rules):
    """Endgames, each with the length of its shortest win."""
    positions = islice(endgames(rules, most_cards=10), SAMPLE)
    return [(position, fewest_moves(position)) for position in positions]


@both_games
@pytest.mark.parametrize("short", [False, True])
def test_no_verdict_differs_from_the_exhaustive_search(rules, short):
    assert 0.2 < sum(fewest is None for _, fewest in sample(rules)) / SAMPLE < 0.8
    for position, fewest in sample(rules):
        result = solve(position, short=short)
        assert result.verdict is (Verdict.LOST if fewest is None else Verdict.WON), position
        assert replay(position, result.moves).won == (fewest is not None)


@both_games
def test_a_starved_search_says_unknown_and_never_the_wrong_thing(rules):
    rng, verdicts = Random(1), set()
    for position, fewest in sample(rules):
        budget = rng.choice([1, 2, 3, 5, 10, 30, 100])
        result = solve(position, positions=budget, short=rng.random() < 0.3)
        verdicts.add(result.verdict)
        assert result.verdict is not (Verdict.WON if fewest is None else Verdict.LOST), position
        assert result.positions <= budget
        if result.verdict is Verdict.UNKNOWN:
            assert result.best in legal_moves(position)
    assert verdicts == set(Verdict)


@pytest.mark.parametrize(
    ("rules", "lost"),
    [
        (PYRAMID, [8, 12, 16, 18, 20, 22, 23, 26, 29, 31]),
        (TRIPEAKS, [111, 142, 147, 158, 161, 178, 182, 190, 208, 278]),
    ],
    ids=["pyramid", "tripeaks"],
)
def test_the_first_lost_deals_are_those_that_a_plain_exhaustive_search_found(rules, lost):
    verdicts = {number: solve(deal(rules, number)).verdict for number in range(1, lost[-1] + 1)}
    not_won = {number: each for number, each in verdicts.items() if each is not Verdict.WON}
    assert not_won == dict.fromkeys(lost, Verdict.LOST)


@both_games
def test_a_cleared_table_is_won_on_any_budget(rules):
    start = deal(rules, 1)
    result = solve(replay(start, solve(start).moves), positions=1)
    assert (result.verdict, result.moves) == (Verdict.WON, ())


def test_a_tripeaks_hint_is_the_shortest_win():
    for position, fewest in sample(TRIPEAKS):
        assert len(hint(position).moves) == (fewest or 0), position


def test_a_pyramid_hint_needs_every_pass_that_it_takes():
    redealt = 0
    for position, _ in sample(PYRAMID):
        if redeals := hint(position).moves.count(REDEAL):
            assert fewest_moves(position._replace(foundations=(redeals - 1,))) is None, position
            redealt += 1
    assert redealt >= 10


def test_a_pyramid_hint_never_turns_past_a_king_or_a_pair_that_it_takes_later():
    def cards(position, move):
        return {position.cards(pile)[-1] for pile in (move.source, move.target) if pile != HOME}

    def takes(move):
        return STOCK not in (move.source, move.target)

    turns = 0
    for start in (deal(PYRAMID, number) for number in range(1, 21)):
        line = hint(start).moves
        stops = list(zip(accumulate(line, apply, initial=start), line, strict=False))
        taken = [cards(position, move) for position, move in stops if takes(move)]
        for position in (position for position, move in stops if not takes(move)):
            turns += 1
            for move in filter(takes, legal_moves(position)):
                assert move.target != HOME
                assert cards(position, move) not in taken
    assert turns > 300


def test_fewer_passes_win_fewer_pyramids():
    def won(passes):
        deals = (deal(replace(PYRAMID, passes=passes), number) for number in range(1, 41))
        return {at for at, each in enumerate(deals) if solve(each).verdict is Verdict.WON}

    assert won(1) < won(2) <= won(3)


@both_games
@pytest.mark.parametrize("budget", [30_000, 1_000_000])
def test_a_search_allocates_no_more_than_it_says(rules, budget):
    starts = [deal(rules, number) for number in (1, 8, 111)]
    solve(starts[0])
    tracemalloc.start()
    try:
        for start in starts:
            solve(start, positions=budget, short=True)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert bytes_needed(rules, budget) / 5 < peak <= bytes_needed(rules, budget)
