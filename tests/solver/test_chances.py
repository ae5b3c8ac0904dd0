"""The fair chance, and the strong player who gives the no-peek hints."""

from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import numpy as np
import pytest

from games.rules import (
    TURN,
    VARIANTS,
    Unseen,
    apply,
    deal,
    legal_moves,
    parse_line,
    play,
    replay,
)
from solver.search import Verdict, hint
from solver.search.chances import advise, analyse, chance, compare
from solver.search.chances.sampling import play_out
from solver.search.chances.selfplay import hinted_moves
from solver.search.chances.styles import style_for
from solver.search.chances.views import View
from solver.search.playouts import entries, records
from solver.search.playouts.plans import plans
from solver.search.playouts.player import Effort, player_for, set_table
from tests.support.chances import quick_game

HIDDEN = [slug for slug, rules in VARIANTS.items() if not rules.is_open]
NUMBER_TEN, FOUR_BY_TEN, KLONDIKE = (VARIANTS[s] for s in ("number-ten", "four-by-ten", "klondike"))


def nothing_unseen(position):
    return Unseen((0,) * len(position.tableau), 0)


@pytest.mark.parametrize("slug", HIDDEN)
def test_through_a_whole_game_no_answer_depends_on_how_the_unseen_cards_lie(slug):
    rng = Random(1)
    game = list(quick_game(deal(VARIANTS[slug], 2), rng=rng, careless=0.05))
    assert len(game) > 15
    for at, (position, unseen) in enumerate(game):
        if unseen.cards < 2:
            continue
        other = unseen.redealt(position, rng)
        assert chance(position, unseen, redeals=8) == chance(other, unseen, redeals=8)
        assert advise(position, unseen, quick=True) == advise(other, unseen, quick=True)
        if at % 8 == 0:
            assert analyse(position, unseen, redeals=4) == analyse(other, unseen, redeals=4)
            assert advise(position, unseen) == advise(other, unseen)


@pytest.mark.parametrize("slug", [slug for slug in HIDDEN if style_for(VARIANTS[slug])])
def test_the_kernel_wins_the_games_that_its_moves_win_in_the_rules_core(slug):
    """A play-out is never replayed, so this holds its count of wins to the real rules."""
    starts = [deal(VARIANTS[slug], number) for number in range(1, 17)]
    counted = [compare(s, [()], nothing_unseen(s), redeals=1) == [[1]] for s in starts]
    replayed = [list(quick_game(s, nothing_unseen(s)))[-1][0].won for s in starts]
    assert any(replayed)
    # Rounding can break a tie between two plans in the other way, and change a game.
    assert sum(a != b for a, b in zip(counted, replayed, strict=True)) <= 3


def test_a_card_once_seen_stays_known():
    starts = [deal(NUMBER_TEN, number) for number in range(1, 4)]
    stock_seen = [Unseen.of(start)._replace(stock=0) for start in starts]
    knowing = [chance(s, seen, redeals=64) for s, seen in zip(starts, stock_seen, strict=True)]
    assert knowing != [chance(start, redeals=64) for start in starts]


def test_every_unseen_card_is_equally_often_in_every_unseen_place():
    start = deal(KLONDIKE, 1)
    unseen = Unseen.of(start)
    player, table = player_for(KLONDIKE, Effort(1, 0)), set_table(apply(start, TURN), unseen)
    faces = unseen.faces(start)
    places = [(records.WASTE, 0), (records.STOCK, 0), (records.STOCK, 22), (1, 0), (6, 5)]
    counts = np.zeros((len(places), 64))
    for sample in range(len(faces) * 100):
        entries.play_outs(player, table, sample << 24, 1, np.empty(1))
        for row, place in zip(counts, places, strict=True):
            row[table["cards"][0][place]] += 1
    assert 60 < counts[:, faces].min() <= counts[:, faces].max() < 140
    assert counts[:, faces].sum() == counts.sum()


def test_lines_share_their_redeals_and_another_sample_has_fresh_ones():
    start = deal(VARIANTS["deauville"], 1)
    first, second = compare(start, [(TURN,), (TURN,)], redeals=40)
    assert first == second
    assert 0 < fmean(first) < 1
    assert compare(start, [(TURN,)], redeals=40, sample=1) != [first]


def test_a_line_may_not_go_on_past_an_unseen_card():
    with pytest.raises(ValueError, match="Only the last move"):
        compare(deal(NUMBER_TEN, 1), [(TURN, TURN)], redeals=1)


def test_turning_the_stock_without_a_move_throws_the_game_away():
    start = deal(NUMBER_TEN, 1)
    assert chance(start).chance > 0.6
    assert chance(replay(start, (TURN,) * 50)).chance < 0.1


def test_every_legal_move_is_rated_best_first():
    position, unseen = next(islice(quick_game(deal(NUMBER_TEN, 3)), 20, None))
    found = analyse(position, unseen)
    assert sorted(str(rated.move) for rated in found.moves) == sorted(
        map(str, legal_moves(position))
    )
    chances = [rated.chance for rated in found.moves]
    assert chances == sorted(chances, reverse=True)
    assert (found.verdict, found.ease) == (Verdict.UNKNOWN, None)
    assert found.redeals >= 64
    for rated in found.moves:
        assert rated.line[0] == rated.move
        assert replay(position, rated.line) != position


def test_an_open_game_gets_the_proved_verdict_and_its_ease():
    easy, lost = chance(deal(FOUR_BY_TEN, 2)), chance(deal(FOUR_BY_TEN, 9))
    assert (easy.chance, easy.verdict, easy.redeals) == (1, Verdict.WON, 0)
    assert (lost.chance, lost.verdict, lost.ease) == (0, Verdict.LOST, 0)
    eases = {chance(deal(FOUR_BY_TEN, number)).ease for number in range(1, 9)}
    assert min(eases) < 0.2 < 0.5 < max(eases)


def test_in_an_open_game_the_moves_that_lose_come_last():
    parked = replay(deal(FOUR_BY_TEN, 1), parse_line("t1-c1 t1-c2 t1-c3 t1-c4 t1-c5 t1-c6"))
    found = analyse(parked)
    assert found.verdict is Verdict.WON
    assert (found.moves[0].verdict, found.moves[-1].verdict) == (Verdict.WON, Verdict.LOST)


def test_in_an_open_game_the_advice_is_the_proved_hint():
    start = deal(FOUR_BY_TEN, 97847280)
    assert advise(start) == hint(start).moves
    assert replay(start, tuple(hinted_moves(start))).won


def test_play_outs_overrule_the_first_plan_and_fresh_ones_bear_them_out():
    rules = VARIANTS["forty-thieves"]
    style, gains = style_for(rules), []
    for position, unseen in islice(quick_game(deal(rules, 1003)), 70):
        view = View.of(position, unseen)
        found, line = plans(view.position, style.careful), advise(position, unseen)
        if found and found[0].line != line:
            ends = [view.end_of(line), found[0].end]
            chosen, first = play_out(view, ends, style.quick, redeals=200, sample=99, decisions=6)
            gains.append(chosen.mean() - first.mean())
    assert len(gains) >= 3
    assert fmean(gains) > 0


@pytest.mark.parametrize(("slug", "deals", "least"), [("number-ten", 6, 5), ("klondike", 20, 9)])
def test_the_strong_player_wins(slug, deals, least):
    starts = [deal(VARIANTS[slug], number) for number in range(1, deals + 1)]
    assert sum(replay(s, tuple(hinted_moves(s))).won for s in starts) >= least


@pytest.mark.parametrize("slug", HIDDEN)
def test_from_any_position_the_hints_come_to_an_end(slug):
    position, rng = deal(VARIANTS[slug], 5), Random(5)
    for _ in range(120):
        if moves := legal_moves(position):
            position = play(position, rng.choice(moves))
    assert len(list(islice(hinted_moves(position), 2000))) < 2000


def test_a_game_without_trained_weights_is_still_rated_without_peeking():
    rules = replace(NUMBER_TEN, slug="with-cells", cells=2)
    start = deal(rules, 1)
    other = Unseen.of(start).redealt(start, Random(1))
    assert style_for(rules) is None
    assert chance(start, redeals=16).chance > 0.5
    assert analyse(start, redeals=2) == analyse(other, redeals=2)
    assert advise(start) == advise(other) != ()
