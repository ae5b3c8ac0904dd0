"""Spider's fair player."""

from itertools import islice
from random import Random

import pytest

from games.rules import DEAL_ROW, Unseen, apply, deal, play, replay
from solver.search.chances import advise, analyse, compare
from solver.search.chances.selfplay import hinted_moves
from solver.search.chances.views import View
from solver.search.choosing import own_player
from solver.search.fair import fair_move
from solver.search.spider import player
from solver.search.spider.weights import PLAYER
from tests.games.rules.test_spider import KING_TO_TWO, spider
from tests.solver.spider_endgames import endgame
from tests.solver.test_spider_search import GAMES, every_game, with_suits_left
from tests.support.chances import quick_game

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("spider")]


@every_game
def test_no_answer_depends_on_how_the_unseen_cards_lie(rules):
    """The player is given the real cards here, so the mask cannot hide a peek."""
    own, rng = own_player(rules), Random(1)
    game = list(quick_game(deal(rules, 2), rng=rng, careless=0.05))
    assert len(game) > 15
    for at, (position, unseen) in enumerate(game):
        if unseen.cards < 2:
            continue
        other, quick = unseen.redealt(position, rng), at % 5 > 0
        assert own.advise(position, unseen, quick=quick) == own.advise(other, unseen, quick=quick)
        ours, theirs = (
            player.scores(each, unseen, PLAYER[rules.suits], 50, 3, at).tolist()
            for each in (position, other)
        )
        assert ours == theirs
        if at % 20 == 0:
            assert analyse(position, unseen, redeals=2) == analyse(other, unseen, redeals=2)


@every_game
def test_a_play_out_ends_as_its_plans_do_in_the_rules_core(rules):
    """A play-out is never replayed, so this holds its wins to the real rules."""
    weights, (look, room) = PLAYER[rules.suits], player.QUICK
    for number in range(1, 13):
        start = position = deal(rules, number)
        while not position.won and (line := player.plan(position, weights, look, room)):
            position = replay(position, line)
        [score] = player.scores(start, Unseen((), 0), weights, look, 1, 0)
        assert score == pytest.approx(1 - runs_left(position) / 104)


def runs_left(position):
    return len(position.stock) + sum(
        depth <= down or pile[depth - 1] != card + 4
        for pile, down in zip(position.tableau, position.hidden, strict=True)
        for depth, card in enumerate(pile)
    )


@every_game
def test_following_single_hints_ends_and_never_revisits_a_position(rules):
    rng = Random(5)
    for position in (deal(rules, 1), *(endgame(rules, rng) for _ in range(10))):
        seen = {position}
        while move := fair_move(position):
            position = play(position, move)
            assert position not in seen
            seen.add(position)


@pytest.mark.parametrize(("slug", "least"), [("spider-one-suit", 7), ("spider-two-suits", 4)])
def test_following_the_hints_wins(slug, least):
    starts = [deal(GAMES[slug], number) for number in range(1, 9)]
    lines = [tuple(islice(hinted_moves(start), 2_000)) for start in starts]
    assert max(map(len, lines)) < 2_000
    assert sum(replay(*game).won for game in zip(starts, lines, strict=True)) >= least


def test_an_empty_pile_is_filled_for_a_row():
    position = spider("KS QS", "", stock="2C 3C 4C 5C 6C 7C 8C 9C TC JC")
    assert [str(move) for move in advise(position)] == ["t1-t2", str(DEAL_ROW)]


def before_the_last_row():
    """The mask deals the lowest card last, and there the Ace of clubs would finish a suit."""
    hearts = ("KH QH JH TH 9H", "8H 7H", "6H 5H", "4H 3H", "2H AH", "KS", "QS", "JS", "TS")
    clubs = KING_TO_TWO.replace("S", "C")
    return with_suits_left(3, spider(*hearts, clubs, stock="AC AS 2S 3S 4S 5S 6S 7S 8S 9S"))


def test_an_unseen_row_finishes_no_suit_before_it_is_redealt():
    position = before_the_last_row()
    view = View.of(position, None)
    assert apply(view.position, DEAL_ROW).foundations != position.foundations
    assert view.end_of((DEAL_ROW,)).foundations == position.foundations
    [results] = compare(position, [(DEAL_ROW,)], redeals=20)
    assert sum(results) > 10


def test_a_row_that_was_seen_before_does_finish_its_suit():
    position = before_the_last_row()
    end = View.of(position, Unseen((0,) * 10, 0)).end_of((DEAL_ROW,))
    assert end.foundations != position.foundations


@every_game
def test_a_line_meets_the_same_redeals_as_the_position_before_it(rules):
    """So to be told the player's own plan changes no result, whether or not it deals a row."""
    lines = []
    for position, unseen in list(quick_game(deal(rules, 3)))[:-1]:
        line = player.plan(position, PLAYER[rules.suits], *player.QUICK)
        view = View.of(position, unseen)
        if line and not view.is_open:
            before, after = (
                player.scores(view.end_of(each), unseen, PLAYER[rules.suits], 200, 2, 7).tolist()
                for each in ((), line)
            )
            assert before == after
            lines.append(line)
    assert {line[-1] == DEAL_ROW for line in lines} == {False, True}
