"""The fair players of Pyramid and TriPeaks."""

from collections import Counter
from random import Random
from statistics import fmean

import numpy as np
import pytest

from games.rules import TURN, VARIANTS, Unseen, apply, deal, legal_moves, replay
from solver.search import Verdict, hint, solve
from solver.search.chances import advise, analyse, chance, compare
from solver.search.chances.selfplay import hinted_moves
from solver.search.choosing import own_player
from solver.search.covering.rows import PLACES, redealt_rows, row_of
from solver.search.fair import fair_move
from tests.support.chances import quick_game

PYRAMID, TRIPEAKS = VARIANTS["pyramid"], VARIANTS["tripeaks"]

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("covering")]
both_games = pytest.mark.parametrize("rules", [PYRAMID, TRIPEAKS], ids=lambda rules: rules.slug)


def moments(rules, number):
    """Those of a slightly careless game at which there is something to shuffle."""
    game = quick_game(deal(rules, number), rng=Random(number), careless=0.1)
    return [(position, unseen) for position, unseen in game if unseen.cards > 1]


@both_games
def test_reshuffling_the_unseen_cards_changes_no_advice_and_no_chance(rules):
    rng, game = Random(1), moments(rules, 3)
    assert len(game) > 15
    for position, unseen in game:
        other = unseen.redealt(position, rng)
        assert advise(position, unseen) == advise(other, unseen)
        assert analyse(position, unseen, redeals=16) == analyse(other, unseen, redeals=16)


@both_games
def test_the_player_itself_reads_no_unseen_card_even_when_they_are_not_masked(rules):
    player, rng = own_player(rules).PLAYER, Random(2)
    for position, unseen in (each for number in range(1, 9) for each in moments(rules, number)):
        if legal_moves(position):
            pair = (position, unseen.redealt(position, rng))
            assert len({player.quick_move(each, unseen) for each in pair}) == 1
            first, second = player.results(pair, unseen, redeals=8, sample=0)
            assert first.tolist() == second.tolist()


@pytest.mark.parametrize(("rules", "slips"), [(PYRAMID, 2), (TRIPEAKS, 1)], ids=["pyr", "tri"])
def test_a_play_out_ends_as_the_game_of_a_player_who_is_shown_only_what_is_in_view(rules, slips):
    """They can differ at the very end, where the solver takes over a card or two apart."""
    player, counted, played = own_player(rules).PLAYER, [], []
    for start in (deal(rules, number) for number in range(1, 61)):
        [left] = player.play_outs(start, Unseen.of(start), row_of(start)[np.newaxis])
        counted.append(left == 0)
        played.append(list(quick_game(start))[-1][0].won)
    assert 20 < sum(counted) < 50
    assert sum(a != b for a, b in zip(counted, played, strict=True)) <= slips


@both_games
def test_every_unseen_card_lies_equally_often_in_every_unseen_slot_and_no_other_moves(rules):
    start = deal(rules, 1)
    unseen, turned = Unseen.of(start), apply(start, TURN)
    rows = redealt_rows(turned, unseen, 2 * unseen.cards, sample=0)
    ranks = Counter(card.rank for card in 2 * unseen.faces(start))
    hidden = [*map(bool, start.hidden), *[False] * len(start.waste), *[True] * len(start.stock)]
    for column, rank, is_hidden in zip(rows.T, row_of(turned), hidden, strict=True):
        assert Counter(column.tolist()) == (ranks if is_hidden else {rank: len(rows)})
    assert (np.sort(rows) == np.sort(row_of(turned))).all()


def test_with_no_stock_left_the_fair_move_is_the_proved_hint():
    turned = replay(deal(PYRAMID, 1), (TURN,) * 24)
    assert fair_move(turned) == hint(turned).moves[0]


def test_cards_seen_before_an_undo_are_not_redealt():
    start = deal(TRIPEAKS, 1)
    unseen = Unseen.of(start).after(replay(start, (TURN,) * 5))
    talon = redealt_rows(start, unseen, 50, sample=0)[:, PLACES:]
    assert (talon == row_of(start)[PLACES:]).all(axis=0).tolist() == [True] * 6 + [False] * 18


def test_a_pyramid_that_no_order_of_the_stock_can_clear_has_no_chance():
    start, rng = deal(PYRAMID, 12), Random(1)
    redeals = (Unseen.of(start).redealt(start, rng) for _ in range(20))
    assert {solve(each).verdict for each in redeals} == {Verdict.LOST}
    assert chance(start).chance == 0


def test_wasting_the_stock_throws_tripeaks_away():
    start = deal(TRIPEAKS, 1)
    assert chance(start).chance > 0.3
    assert chance(replay(start, (TURN,) * 18)).chance < 0.05


def test_play_outs_overrule_the_quick_player_and_fresh_ones_bear_them_out():
    gains = []
    for position, unseen in (each for number in range(1, 5) for each in moments(TRIPEAKS, number)):
        lines = [advise(position, unseen, quick=quick)[:1] for quick in (False, True)]
        if lines[0] != lines[1]:
            chosen, own = compare(position, lines, unseen, redeals=1000, sample=99)
            gains.append(fmean(chosen) - fmean(own))
    assert len(gains) >= 5
    assert fmean(gains) > 0


@pytest.mark.parametrize(
    ("rules", "deals", "least"), [(PYRAMID, 12, 6), (TRIPEAKS, 6, 3)], ids=["pyr", "tri"]
)
def test_following_the_hints_wins(rules, deals, least):
    starts = [deal(rules, number) for number in range(1, deals + 1)]
    assert sum(replay(start, tuple(hinted_moves(start))).won for start in starts) >= least
