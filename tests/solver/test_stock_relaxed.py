"""The relaxed game must admit every real win. RELAXED_SAMPLE multiplies the samples."""

import os
from dataclasses import replace
from itertools import accumulate, islice
from random import Random

import pytest

from games.rules import VARIANTS, Build, apply, deal, format_board, legal_moves, replay
from solver.search import Verdict, solve
from solver.search.choosing import ready
from solver.search.stock import rescue, search
from solver.search.stock.relaxed import covers, search_relaxed
from tests.solver.oracle import decided_positions, endgame, narrowed

SAMPLE = int(os.environ.get("RELAXED_SAMPLE", 1))
FORTY_THIEVES = VARIANTS["forty-thieves"]
TABLES = {
    "plain": FORTY_THIEVES,
    "cards come back": replace(FORTY_THIEVES, take_back=True),
    "kings only": replace(FORTY_THIEVES, kings_only=True),
    "face down": replace(VARIANTS["deauville"], build=Build.SUIT),
}
#: Too few positions for the search to look at the relaxed game.
EXACT = 20_000

pytestmark = pytest.mark.slow


def is_lost(position, room=5_000):
    return search_relaxed(position, room).verdict is Verdict.LOST


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_no_position_that_the_exhaustive_search_wins_is_lost(rules):
    proved = 0
    for position, won in islice(decided_positions(rules, seed=2, limit=200), 100 * SAMPLE):
        lost = is_lost(position)
        assert not (lost and won), format_board(position)
        proved += lost
    assert proved >= 5


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_no_narrow_win_is_lost(rules):
    """On few piles the relaxed game is searched to its end, so a wrong pruning shows."""
    rng, wins = Random(1), 0
    for _ in range(500 * SAMPLE):
        position = endgame(narrowed(rules, rng), rng)
        turns = rng.randrange(len(position.tableau[0]) + 1)
        first, *others = position.tableau
        position = position._replace(
            tableau=(first[turns:], *others),
            hidden=(0, *position.hidden[1:]),
            stock=position.stock + first[:turns],
        )
        if search(position, positions=EXACT).verdict is Verdict.WON:
            wins += 1
            assert not is_lost(position), format_board(position)
    assert wins >= 20


def test_no_position_on_a_winning_line_is_lost():
    """Careless moves first, for as long as the deal is still won, so that the wins are narrow."""
    rng, lines = Random(1), 0
    for number in range(300_001, 300_001 + 20 * SAMPLE):
        position, line = deal(FORTY_THIEVES, number), ()
        trial = position
        while not trial.won and (found := search(trial, positions=EXACT).moves):
            position, line = trial, found
            for _ in range(3):
                trial = apply(trial, rng.choice(moves)) if (moves := legal_moves(trial)) else trial
        lines += bool(line)
        for stop in accumulate(line, apply, initial=position) if line else ():
            assert not is_lost(stop, 500), format_board(stop)
    assert lines >= 4


def test_the_relaxed_game_is_used_only_where_it_is_argued():
    assert covers(deal(FORTY_THIEVES, 1))
    assert not covers(deal(VARIANTS["deauville"], 1))
    assert not covers(deal(replace(FORTY_THIEVES, moves_runs=True), 1))
    assert not covers(deal(replace(FORTY_THIEVES, pile_sizes=(3,) * 10), 1))


@pytest.mark.parametrize("room", [0, 1, 2, 3, 100])
def test_it_stores_no_more_than_its_room(room):
    assert search_relaxed(deal(FORTY_THIEVES, 200_001), room) == (Verdict.UNKNOWN, room)


@pytest.mark.parametrize("number", [200_015, 200_018, 200_081])
def test_a_deal_too_large_for_a_complete_pass_is_proved_lost(number):
    result = solve(deal(FORTY_THIEVES, number))
    assert result.verdict is Verdict.LOST
    assert result.positions < 250_000


def test_warming_up_compiles_the_relaxed_search(monkeypatch):
    asked = []
    monkeypatch.setattr(
        rescue, "search_relaxed", lambda *args: asked.append(args) or search_relaxed(*args)
    )
    ready.__wrapped__(FORTY_THIEVES)
    assert asked


def test_shaken_passes_win_a_deal_that_wide_ones_miss_and_always_alike():
    position = deal(VARIANTS["number-ten"], 211_209)
    result = solve(position)
    assert replay(position, result.moves).won
    assert solve(position).moves == result.moves


@pytest.mark.parametrize("budget", [30_001, 61_000, 100_001, 150_000, 220_000])
@pytest.mark.parametrize(("slug", "number"), [("forty-thieves", 200_007), ("number-ten", 206_911)])
def test_every_attempt_keeps_within_the_budget(slug, number, budget):
    assert solve(deal(VARIANTS[slug], number), positions=budget).positions <= budget
