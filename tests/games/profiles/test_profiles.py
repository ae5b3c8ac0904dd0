"""What was special about a win, trophies, and the profile that shows them."""

from datetime import UTC, datetime

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Player, User
from games.play.models import Game
from games.profiles.feats import feats_of
from games.profiles.trophies import Month, months, wins_of
from tests.support.challenges import member
from tests.support.daily import make_board, record_result
from tests.support.games import make_game
from tests.support.puzzles import OURS, attempt_at


@pytest.fixture
def finish(guest, time):
    def finished(number, seconds=100, moves=100, status="won", player=guest, **fields):
        time.passes(minutes=10)
        times = {"started_at": time.now, "finished_at": time.now}
        result = {"status": status, "clock_ms": seconds * 1000, "move_count": moves}
        return make_game(player, number=number, **times, **result, **fields)

    return finished


def test_a_win_says_what_was_special_and_goes_on_saying_so(finish, client):
    finish(1, status="abandoned")
    first = finish(1)
    for player in [Player.objects.create()] * 2 + [Player.objects.create()]:
        finish(2, player=player)
    finish(2, seconds=130, moves=120)
    best = finish(2, seconds=90, moves=80)
    finish(3, status="abandoned")
    plain = finish(4, seconds=200)
    assert feats_of(first) == [
        "Your first win at Number Ten.",
        "You had given this deal up before.",
        "Nobody else has won this deal yet.",
    ]
    assert feats_of(best) == [
        "Your best time. It was 1:40.",
        "Your fewest moves. It was 100.",
        "3 wins in a row.",
        "You had won this deal before, in 2:10 and 120 moves.",
        "2 other players have won this deal.",
    ]
    assert feats_of(plain) == ["Nobody else has won this deal yet."]
    assert feats_of(finish(5, seconds=1, origin="practice")) == []
    assert "<li>3 wins in a row.</li>" in client.get(best.get_absolute_url()).text


@pytest.mark.parametrize(
    ("days", "metal"), [(4, None), (5, "bronze"), (14, "bronze"), (15, "silver"), (25, "gold")]
)
def test_the_days_that_a_trophy_takes(days, metal):
    assert Month(None, days).metal == metal


def test_a_trophy_counts_days_and_its_win_says_so(db, time):
    time.now = datetime(2020, 5, 31, 12, tzinfo=UTC)
    player, earning = member("Ann").player, []
    for day in range(7):
        for slug in ("four-by-ten", "freecell"):
            time.passes(minutes=1)
            record_result(player, make_board(slug), 60)
            feats = feats_of(Game.objects.latest("created_at"))
            earning += [(day, slug) for feat in feats if "bronze" in feat]
        time.passes(days=1)
    assert earning == [(5, "four-by-ten")]
    assert "Daily boards won 7 days running." in feats
    assert [(each.days, each.metal) for each in months(wins_of(player))] == [
        (6, "bronze"),
        (1, None),
    ]


def test_a_profile_is_private_until_opened_and_then_leaderboards_link_to_it(db):
    ann, board = member("Ann"), make_board()
    record_result(ann.player, board, 60)
    attempt_at(ann.player, OURS)
    profile = reverse("profiles:profile", args=[ann.player.user_id])

    def is_public():
        linked = f'href="{profile}"' in Client().get(board.get_absolute_url()).text
        assert Client().get(profile).status_code == (200 if linked else 404)
        return linked

    assert ann.get("/profile/", follow=True).context["rating"].value > 1500
    assert not is_public()
    ann.post("/profile/", {"open": "yes"})
    assert is_public()
    User.objects.update(name_hidden=True)
    assert not is_public()
    User.objects.update(name_hidden=False)
    ann.post("/profile/", {"open": "no"})
    assert not is_public()
