"""No visitor, and no kind of job, can keep a queue to itself."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier
from unittest.mock import Mock

import pytest
from django.db import connection
from django.test import Client

from accounts.limits import LimitError
from accounts.models import Tally
from games.coach import reviews
from games.coach.reviews import REVIEW
from games.coach.solving import SOLVE
from games.deals.filling import TOP_UP
from games.jobs import leases, shares, tasks
from games.jobs.models import Job, Queue, Receipt, State
from games.jobs.shares import Shares
from games.play.hints import HINT
from solver import jobs
from solver.jobs import review as review_job
from solver.tasks import work
from tests.support.coach import PARKING, given_up
from tests.support.games import make_user, sit_down

pytestmark = pytest.mark.django_db

NO_WIN = {"verdict": "unknown", "moves": "", "positions": 1}


def poll(client, deal, **extra):
    """As an open solver tab does. True once it has its answer."""
    url = f"/solver/freecell/?deal={deal}"
    answer = client.get(url, headers={"HX-Request": "true"}, **extra)
    assert answer.status_code == 200
    assert "HX-Refresh" in answer.headers or "is searching" in answer.text
    return "HX-Refresh" in answer.headers


def waiting():
    return set(Job.objects.filter(state=State.QUEUED).values_list("pk", flat=True))


@pytest.mark.parametrize("has_player", [True, False])
@pytest.mark.slow
def test_sixteen_tabs_are_charged_once_each_and_all_are_answered(client, workers, time, has_player):
    if has_player:
        sit_down(client)
    tabs = range(1, 17)
    assert not any(poll(client, deal) for deal in tabs)
    first = waiting()
    assert not any(poll(client, deal) for deal in tabs)
    assert waiting() == first
    assert len(first) == 3

    for _ in range(6):
        while job := leases.claim(Queue.POOLS):
            leases.finish(job, NO_WIN)
        tabs = [deal for deal in tabs if not poll(client, deal)]
        assert len(waiting()) <= 3
    assert tabs == []
    assert set(Tally.objects.values_list("count", flat=True)) == {16}


def test_a_visitor_with_no_player_pushes_out_only_their_own_jobs(client, workers):
    neighbour = Client()
    sit_down(neighbour)
    poll(neighbour, 1)
    poll(Client(), 2, REMOTE_ADDR="192.0.2.1")
    others = waiting()
    for deal in range(3, 9):
        poll(client, deal)
    assert others < waiting()
    assert len(waiting()) == 5


def test_a_refused_question_is_not_taken_for_paid():
    with pytest.raises(LimitError):
        SOLVE.ask("a", {}, charge=Mock(side_effect=LimitError("No.", retry_after=1)))
    SOLVE.ask("a", {}, charge=(charge := Mock(return_value="here")))
    charge.assert_called_once()


def test_receipts_are_cleared_after_an_hour(time):
    SOLVE.ask("old", {})
    time.passes(minutes=61)
    SOLVE.ask("new", {})
    tasks.sweep()
    assert Receipt.objects.get().key == "new"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("question", ["solve", "review"])
def test_tabs_that_ask_at_the_same_moment_are_charged_once(question):
    game, together = given_up(make_user().player, "freecell", "t1-c1"), Barrier(6)
    charge = Mock(return_value="here")

    def ask(_):
        connection.ensure_connection()
        together.wait()
        try:
            if question == "solve":
                SOLVE.ask("a", {}, player=game.player, charge=charge)
            else:
                reviews.ask(game, charge=charge)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as tabs:
        list(tabs.map(ask, range(6)))
    assert (charge.call_count, Job.objects.count()) == (1, 1)


def test_a_review_keeps_its_place_behind_other_addresses_in_every_round(guest, monkeypatch):
    monkeypatch.setattr(review_job, "ROUND_SECONDS", 0)
    for number in (1, 2):
        game = given_up(guest, "four-by-ten", " ".join(PARKING), number=number)
        reviews.ask(game, charge=lambda: "greedy")
    second = Job.objects.latest("pk")
    assert jobs.run(second) == {"done": False}
    assert Job.objects.values_list("address", "turn").latest("pk") == ("greedy", 1)


def served(lengths, jobs):
    """The kinds in the order that a worker takes them, if each always has more work."""
    worker, keys, order = Shares(), map(str, count()), []
    kinds = {kind.name: kind for kind in lengths}
    for kind in lengths:
        kind.submit(next(keys), {})
    for _ in range(jobs):
        job = worker.claim(Queue.POOLS)
        order.append(kind := kinds[job.kind])
        leases.finish(job, {})
        worker.record(job, seconds=lengths[kind])
        kind.submit(next(keys), {})
    return order


@pytest.mark.slow
def test_endless_solves_leave_reviews_and_pools_their_shares_of_the_time():
    lengths = {SOLVE: 1, REVIEW: 0.4, TOP_UP: 2}
    order = served(lengths, 120)
    spent = {kind: times * lengths[kind] for kind, times in Counter(order).items()}
    assert order[:3] == [SOLVE, SOLVE, REVIEW]
    assert spent[REVIEW] == pytest.approx(spent[SOLVE] / 3, abs=1)
    assert spent[TOP_UP] == pytest.approx((spent[SOLVE] + spent[REVIEW]) / 10, abs=2)


def test_a_short_rush_of_urgent_jobs_is_not_interrupted():
    assert served({SOLVE: 0.1, TOP_UP: 0.5}, 40) == [SOLVE] * 40


def test_the_worker_gives_a_review_its_turn_and_keeps_hints_to_themselves(guest, monkeypatch):
    monkeypatch.setattr(shares, "DUE_SECONDS", 1e-9)
    monkeypatch.setattr("solver.tasks.shares", Shares())
    monkeypatch.setattr(jobs, "run", lambda job: {})
    for kind, key in [(SOLVE, "a"), (SOLVE, "b"), (REVIEW, "a"), (HINT, "a")]:
        kind.submit(key, {})
    for queue in (Queue.POOLS, Queue.HINTS, Queue.POOLS):
        work(queue)
    done = Job.objects.filter(state=State.DONE).order_by("finished_at")
    assert [job.kind for job in done] == ["solve", "hint", "review"]
