"""The bar of the fair chance, beside or in place of the live status."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse

from games.coach.analysis.ratings import CHANCE
from games.coach.views import live as views
from games.jobs.models import Job
from games.play import actions
from games.play.models import Game
from tests.support.analysis import SURE, lookalike
from tests.support.coach import play
from tests.support.games import make_game, run_jobs
from tests.support.play import now


def post(client, game, **fields):
    return client.post(reverse("coach:status", args=[game.pk]), {"version": game.version, **fields})


def strip(client, game):
    post(client, game)
    run_jobs()
    text = post(client, game).text
    assert 'data-then="rest"' in text
    return text


@pytest.mark.parametrize(
    ("prefer", "verdict", "chance"),
    [
        ({"live_status": True}, True, False),
        ({"live_chance": True}, False, True),
        ({"live_status": True, "live_chance": True}, True, True),
        ({"live_status": True, "no_peek": True}, False, True),
    ],
)
def test_the_settings_choose_what_it_says(client, guest, workers, prefer, verdict, chance):
    guest.prefer(**prefer)
    text = strip(client, make_game(guest, "klondike", board=SURE))
    assert ("Still winnable" in text, bool(re.search(r"about 9\d%", text))) == (verdict, chance)
    assert ("seeing every card" in text) == (verdict and chance)
    assert Job.objects.filter(kind="status").exists() == verdict
    assert Game.objects.get().helped


def test_in_an_open_game_the_verdict_does_not_peek_and_stays(client, guest, workers):
    guest.prefer(live_status=True, live_chance=True, no_peek=True)
    text = strip(
        client,
        make_game(guest, "freecell", board="Foundations: C-K D-K H-K S-J\n: QS KS" + "\n:" * 7),
    )
    assert ("Still winnable" in text, "Comfortable" in text, "%" in text) == (True, True, False)


def test_it_is_the_same_whatever_the_hidden_cards(client, guest, workers):
    guest.prefer(live_status=True, no_peek=True)
    game = play(make_game(guest, "klondike"), "s-w")
    assert strip(client, game) == post(client, lookalike(game, "s-w")).text


def test_only_the_latest_position_waits_and_undone_cards_stay_known(client, guest, workers):
    guest.prefer(live_chance=True)
    game = make_game(guest)
    for _ in range(3):
        post(client, play(game, "s-w"))
    actions.undo(game, now(game))
    assert "data-bar" not in post(client, game).text
    job = Job.objects.get()
    position, unseen = CHANCE.question_of(job).decoded()
    assert (job.queue, len(position.stock), unseen.stock) == ("pools", 62, 61)
    assert not Game.objects.get().helped


def test_a_ranked_attempt_gets_none_until_the_player_agrees(client, ranked):
    ranked.player.prefer(live_chance=True)
    assert "off in ranked play" in post(client, ranked).text
    assert not CHANCE.jobs.exists()


def test_new_positions_are_limited(client, guest, workers, monkeypatch, time):
    monkeypatch.setattr(views, "LIVE_CHANCES", replace(views.LIVE_CHANCES, per_player=1))
    guest.prefer(live_chance=True)
    game = make_game(guest)
    assert [post(client, game).status_code for _ in range(2)] == [200, 200]
    assert post(client, play(game, "s-w")).status_code == 429
