from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from accounts import hooks
from games.coach.models import Share
from games.coach.replays import Replay
from games.play import actions
from games.rules import VARIANTS, deal, parse_line
from solver.search.fair import redeal_unseen
from tests.support.coach import play, reviewed
from tests.support.daily import make_board, win
from tests.support.games import make_game
from tests.support.play import now


def url(name, game, subject="played"):
    return reverse(f"coach:{name}", args=[game.pk, subject])


def test_a_replay_has_the_moves_that_stand(client, guest):
    game = play(make_game(guest, "freecell"), "t1-c1 t2-c2")
    actions.undo(game, now(game))
    page = client.get(url("replay", play(game, "t3-c2")))
    assert page.context["replay"].notation == "t1-c1 t3-c2"


def test_nothing_in_a_replay_depends_on_cards_that_are_still_hidden():
    start = deal(VARIANTS["number-ten"], 1)
    other = redeal_unseen(start._replace(stock=start.stock[:-2]), Random(1))
    other = other._replace(stock=other.stock + start.stock[-2:])
    real, redealt = (Replay(each, parse_line("s-w s-w")) for each in (start, other))
    assert (real.board, real.script) == (redealt.board, redealt.script)
    assert real.script["changes"] == [
        {"s": (63, []), "w": (0, [str(start.stock[-1])])},
        {"s": (62, []), "w": (1, [str(start.stock[-2])])},
    ]


def test_a_link_works_from_sharing_until_it_is_withdrawn(client, lost):
    client.get(url("replay", lost))
    assert not Share.objects.exists()
    for _ in range(2):
        client.post(url("share", lost))
    link = Share.objects.get().get_absolute_url()
    assert [each["link"] for each in hooks.exporters["shared_replays"](lost.player)] == [link]

    page = Client().get(link)
    assert len(page.context["replay"].moves) == 10
    assert str(lost.pk) not in page.text

    client.post(url("unshare", lost))
    client.post(url("share", lost))
    assert Client().get(link).status_code == 404


@pytest.mark.slow
def test_the_solvers_lines_can_be_watched_and_shared_after_a_review(client, lost):
    assert client.post(url("share", lost, "rescue")).status_code == 404
    assert client.get(url("replay", lost, "nonsense")).status_code == 404
    reviewed(lost)
    for subject in ("solution", "rescue"):
        client.post(url("share", lost, subject))
        replay = (
            Client().get(Share.objects.get(subject=subject).get_absolute_url()).context["replay"]
        )
        assert replay.script["won"]
        assert len(replay.script["purposes"]) == len(replay.moves)


def test_a_ranked_attempt_is_replayed_only_once_marked_as_assisted(client, ranked):
    assert "data-card" not in client.get(url("replay", ranked)).text
    client.post(reverse("coach:agree", args=[ranked.pk]))
    assert "data-card" in client.get(url("replay", ranked)).text
    ranked.refresh_from_db()
    assert ranked.helped


def test_a_daily_is_shared_only_once_its_ranking_has_closed(client, ranked, time):
    win(ranked)
    solution = reverse("daily:solution", args=["number-ten", ranked.attempt.board.day])
    time.passes(hours=13, minutes=59)
    assert client.post(url("share", ranked)).status_code == 403
    assert client.get(solution).status_code == 403

    time.passes(minutes=1)
    assert client.post(url("share", ranked)).status_code == 302
    assert Client().get(solution).context["replay"].notation == ranked.attempt.board.line


def test_a_future_board_has_no_solution_page(client, db):
    day = make_board(days_ahead=1).day
    assert client.get(reverse("daily:solution", args=["four-by-ten", day])).status_code == 404
