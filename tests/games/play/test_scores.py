"""A game's score, through all that can happen to its record."""

import re

import pytest

from games.play import actions
from games.play.models import Action, Game
from games.play.record import Record
from games.rules import parse_line
from tests.support.games import make_game
from tests.support.play import click, now

#: Klondike 1, turning three: 0, 5, 15 and 30 points.
OPENING = "s-w w-t6 w-f t5-f"


def play(game, line):
    for move in parse_line(line):
        actions.play_move(game, now(game), move)
    return game


def score(game):
    """As another window would find it."""
    return Record(Game.objects.get(pk=game.pk)).score


def forget_tallies(game):
    Action.objects.update(tally="")
    Game.objects.update(tally="")
    game.refresh_from_db()


@pytest.fixture
def game(guest):
    return play(make_game(guest, "klondike-three"), OPENING)


def test_the_score_follows_undo_redo_restart_and_a_new_branch(game):
    found = [score(game)]
    for act in (actions.undo, actions.redo, actions.restart_at_table, *[actions.undo] * 3):
        act(game, now(game))
        found.append(score(game))
    assert found == [30, 15, 30, 0, 30, 15, 5]
    assert score(play(game, "t5-f")) == 20


def test_undo_gives_a_tripeaks_streak_back(guest):
    game = play(make_game(guest, "tripeaks", number=2), "t25-w t19-w s-w")
    actions.undo(game, now(game))
    assert score(play(game, "t26-w")) == 1 + 2 + 3


def test_spider_counts_undone_moves_and_stores_nothing(guest):
    game = play(make_game(guest, "spider-one-suit"), "t9-t5 s-t")
    actions.undo(game, now(game))
    assert score(game) == 498
    actions.redo(game, now(game))
    assert (score(game), set(game.actions.values_list("tally", flat=True))) == (497, {""})


def test_cards_that_go_home_by_themselves_score(guest):
    guest.prefer(send_home={"klondike-three": "every"})
    game = play(make_game(guest, "klondike-three"), "s-w")
    click(game, "w")
    assert score(game) == 30


@pytest.mark.parametrize("is_old", [False, True])
def test_a_compacted_game_keeps_its_score(game, is_old):
    actions.undo(game, now(game))
    actions.give_up(game, now(game))
    assert Record(game).compact()
    if is_old:
        forget_tallies(game)
    assert score(game) == 15


def test_a_game_from_before_scores_is_counted_once(game, django_assert_num_queries):
    forget_tallies(game)
    assert score(game) == 30
    game.refresh_from_db()
    for expected in (30, 15, 5):
        with django_assert_num_queries(0):
            assert Record(game).score == expected
        actions.undo(game, now(game))


def test_a_move_by_the_release_before_is_counted(game):
    copy = game.tally
    play(game, "t1-t3")
    actions.undo(game, now(game))
    actions.undo(game, now(game))
    Game.objects.update(tally=copy)
    game.refresh_from_db()
    assert score(play(game, "t5-f")) == 30


def test_an_old_game_that_does_not_replay_has_no_score_and_still_plays(game):
    forget_tallies(game)
    game.actions.filter(number=2).update(moves="t1-t2")
    assert score(play(game, "s-w")) is None


def test_the_table_its_answers_the_win_and_the_api_agree(client, game):
    assert '<dd id="score">30<' in client.get(game.get_absolute_url()).text
    answer = client.post(f"/games/{game.pk}/undo/", {"version": game.version})
    assert 'data-score="15"' in answer.text
    assert client.get(f"/api/v1/games/{game.pk}/").json()["score"] == 15
    Game.objects.update(status="won")
    assert "<dt>Score</dt><dd>15<" in client.get(game.get_absolute_url()).text


def test_other_games_have_none(client, guest):
    game = play(make_game(guest, "pyramid"), "s-w")
    assert not re.search('(id|data)[-=]"?score', client.get(game.get_absolute_url()).text)
    assert client.get(f"/api/v1/games/{game.pk}/").json()["score"] is None


@pytest.mark.parametrize(
    ("slug", "offered"),
    [
        ("klondike", {"show_score", "auto_complete", "send_home_klondike"}),
        ("freecell", {"auto_complete", "send_home_freecell"}),
        ("tripeaks", {"show_score"}),
        ("pyramid", set()),
    ],
)
def test_the_dialog_offers_only_settings_that_the_game_has(client, guest, slug, offered):
    page = client.get(make_game(guest, slug).get_absolute_url()).text
    assert set(re.findall(r'name="(show_score|auto_complete|send_home_[^"]+)"', page)) == offered
