"""“Find the better move”."""

from dataclasses import replace
from datetime import timedelta
from inspect import cleandoc

import pytest
from django.urls import reverse
from django.utils import timezone

from games.coach import limits
from games.coach.models import Mistake
from games.coach.views import review as review_views
from games.jobs.models import Job, Pulse
from games.rules import Unseen, parse_line
from solver.jobs import review as review_job
from tests.support.coach import (
    ONE_EMPTY_PILE,
    given_up,
    lucky_win,
    pile_wasted,
    reviewed,
    spades_left,
)
from tests.support.games import make_game, run_jobs

pytestmark = pytest.mark.usefixtures("workers")


@pytest.fixture
def game(guest, workers):
    game = pile_wasted(guest)
    reviewed(game)
    return game


def send(client, game, move, **fields):
    source, _, target = move.partition("-")
    fields = {"source": source, "target": target, "after_moves": 0, **fields}
    address = reverse("coach:judge-try", args=[game.pk])
    return client.post(address, fields, headers={"HX-Request": "true"})


def judged(client, game, move, **fields):
    while (answer := send(client, game, move, **fields)).status_code == 202:
        run_jobs()
    return answer.json()


@pytest.mark.parametrize(
    ("move", "found", "words"),
    [
        ("w-t10", True, "that is the move"),
        ("w", True, "that is the move"),
        ("t1-t10", False, "what you played"),
        ("t9-t10", False, "gains nothing"),
    ],
)
def test_some_tries_need_no_worker(client, game, move, found, words):
    answer = send(client, game, move).json()
    assert answer["found"] is found
    assert words in answer["detail"]


@pytest.mark.parametrize("move", ["s", "t3-t10"])
def test_another_bad_move_is_given_its_chance(client, game, move):
    answer = judged(client, game, move)
    assert not answer["found"]
    assert "There is a better move" in answer["detail"]


def test_a_move_that_is_only_taken_back_is_not_accepted(client, guest, monkeypatch):
    board = """Foundations: C-K D-K H-6 S-4 C-K D-K H-7 S-4
        Stock: 5S QS KS KS
        Waste: 5S
        : 7S 6S 6S
        : 8S 7H
        : 8S
        : KH KH 9S
        : QH QH 9S
        : JH JH TS
        : TH TH TS
        : 9H 9H JS
        : 8H 8H JS
        : 7S QS"""
    game = given_up(guest, "number-ten", "s-w", board=cleandoc(board))
    reviewed(game)
    Mistake.objects.all().delete()
    Mistake.objects.create(
        review_id=game.pk,
        after_moves=0,
        unseen=Unseen.of(game.start_position),
        played="s-w",
        better="w-f4",
        played_chance=0.2,
        better_chance=0.9,
        redeals=128,
        reason="other",
    )
    monkeypatch.setattr(review_job, "advise", lambda *_: parse_line("t3-t2 w-f4"))
    answer = judged(client, game, "t2-t3")
    assert (answer["found"], answer["detail"]) == (False, "That gains nothing. Try another move.")


def test_another_good_move_is_accepted(client, guest):
    piles = ["7S 7S 6S 6S", "QS 5S", *(f"{rank}S" for rank in "8899TTJJ")]
    board = spades_left(piles, stock="QS KS KS", waste="5S")
    game = given_up(guest, "number-ten", "s-w", board=board)
    reviewed(game)
    answers = [judged(client, game, move) for move in ("w", "t2")]
    assert all(answer["found"] for answer in answers)
    assert sum("about as well" in answer["detail"] for answer in answers) == 1


@pytest.mark.slow
def test_where_every_card_is_known_the_solver_judges(client, lost):
    (mistake,) = reviewed(lost).mistakes
    # Each of these wins, and at most one is the review's own.
    answers = [judged(client, lost, move, after_moves=6) for move in ("t2-c7", "t3-c7")]
    assert mistake.proved
    assert all(answer["found"] for answer in answers)
    assert any("the solver wins" in answer["detail"] for answer in answers)
    assert not any("%" in answer["detail"] for answer in answers)


def test_a_game_given_up_too_soon_asks_for_a_winning_move(client, guest):
    game = given_up(guest, "number-ten", "t9-t10", board=ONE_EMPTY_PILE)
    reviewed(game)
    assert judged(client, game, "w-t9", after_moves=1, at_fork="true")["found"]
    assert "proved lost" in judged(client, game, "s", after_moves=1, at_fork="true")["detail"]


@pytest.mark.parametrize(
    ("move", "fields", "status"),
    [
        ("t1-t2", {}, 400),
        ("t11-t10", {}, 400),
        ("t10", {}, 400),
        ("t1-t10", {"size": 9}, 400),
        ("t1-t10", {"size": 0}, 400),
        ("x", {}, 400),
        ("s", {"after_moves": -1}, 400),
        ("s", {"after_moves": 1}, 404),
        ("s", {"after_moves": 99, "at_fork": "true"}, 404),
    ],
)
def test_a_try_that_makes_no_sense_is_refused(client, game, move, fields, status):
    assert send(client, game, move, **fields).status_code == status
    assert not Job.objects.filter(kind="try").exists()


def test_there_is_nothing_to_try_before_the_review(client, guest):
    assert send(client, make_game(guest), "s").status_code == 400
    assert send(client, pile_wasted(guest), "s").status_code == 404


def test_a_sealed_game_judges_no_try(client, guest):
    game = lucky_win(guest, origin="daily", closes_at=timezone.now() + timedelta(hours=1))
    reviewed(game)
    assert send(client, game, "w").status_code == 403


def test_with_no_worker_the_player_is_told(client, game):
    Pulse.objects.all().delete()
    answer = send(client, game, "s")
    assert answer.status_code == 503
    assert "not running" in answer.text


def test_a_try_counts_once_and_keeps_off_the_hints_queue(client, game, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(review_views, "TRIES", replace(limits.TRIES, per_player=1))
    assert [send(client, game, "s").status_code for _ in range(2)] == [202, 202]
    assert Job.objects.get(kind="try").queue == "pools"
    answer = send(client, game, "t3-t10")
    assert answer.status_code == 429
    assert "1 try at a better move" in answer.text
