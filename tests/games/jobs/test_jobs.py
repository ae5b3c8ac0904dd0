from dataclasses import replace

import pytest

from games.coach.solving import SOLVE
from games.deals.filling import Added
from games.jobs import asking, leases, pulses, tasks
from games.jobs.asking import Kind, OfGame, Waiting, is_coming
from games.jobs.models import Job, Queue, State
from games.jobs.searches import Answer
from games.rules import VARIANTS, deal
from tests.support.games import run_jobs

pytestmark = pytest.mark.django_db

SLOW = Kind(name="slow", queue=Queue.POOLS, priority=9, question=OfGame, result=Added)
URGENT = replace(SLOW, name="urgent", priority=1)
ANY = OfGame("freecell")


def test_the_same_question_finds_the_same_job():
    assert SLOW.submit("a", ANY) == SLOW.submit("a", ANY) != SLOW.submit("b", ANY)


def test_the_most_urgent_job_is_claimed_first_and_once():
    slow, urgent = SLOW.submit("a", ANY), URGENT.submit("a", ANY)
    assert [leases.claim(Queue.POOLS) for _ in range(3)] == [urgent, slow, None]


def test_a_lapsed_lease_passes_the_job_on_and_the_late_result_is_dropped(time):
    SLOW.submit("a", ANY)
    first = leases.claim(Queue.POOLS)
    time.passes(seconds=9)
    leases.renew(first)
    time.passes(seconds=9)
    assert leases.claim(Queue.POOLS) is None

    time.passes(seconds=2)
    second = leases.claim(Queue.POOLS)
    leases.finish(first, {"by": "first"})
    leases.finish(second, {"by": "second"})
    assert Job.objects.get().result == {"by": "second"}


def test_a_job_that_kills_its_workers_is_given_up(time):
    SLOW.submit("a", ANY)
    for _ in range(leases.MAX_ATTEMPTS):
        assert leases.claim(Queue.POOLS)
        time.passes(minutes=1)
    assert leases.claim(Queue.POOLS) is None
    assert Job.objects.get().state == State.FAILED


def test_a_failure_is_recorded_and_can_be_asked_again_later(time, workers):
    assert SLOW.ask("a", ANY) == Waiting(coming=True)
    run_jobs()
    assert SLOW.ask("a", ANY) == Waiting(coming=False)
    failed = Job.objects.get()
    assert (failed.state, failed.attempts) == (State.FAILED, 3)
    assert "knows no job “slow”" in failed.error

    time.passes(minutes=1)
    assert SLOW.ask("a", ANY) == Waiting(coming=True)


def test_a_question_of_the_wrong_shape_fails_and_names_the_field():
    Job.objects.create(kind="hint", queue="hints", priority=0, payload={"game": "freecell"})
    run_jobs()
    assert "missing required field `position`" in Job.objects.get(state=State.FAILED).error


def test_an_answer_is_not_used_for_another_budget_or_by_another_solver(workers, settings):
    position = deal(VARIANTS["freecell"], 1)
    assert SOLVE.search(position).verdict is Answer.THINKING
    run_jobs()
    assert SOLVE.search(position).verdict is Answer.WON
    assert replace(SOLVE, budget=5).search(position).verdict is Answer.THINKING
    settings.SOLVER_VERSION = "later"
    assert SOLVE.search(position).verdict is Answer.THINKING


def test_no_answer_is_coming_from_a_silent_worker(time):
    job = SLOW.submit("a", ANY)
    pulses.record([Queue.POOLS])
    assert is_coming(job)
    time.passes(seconds=11)
    assert not is_coming(job)


def test_the_sweeper_sends_for_waiting_work(workers, monkeypatch):
    woken = []
    monkeypatch.setattr(asking, "wake", woken.append)
    tasks.sweep()
    SLOW.submit("a", ANY)
    tasks.sweep()
    assert woken == [Queue.POOLS]


def test_a_message_is_sent_only_after_the_commit(django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        replace(SLOW, queue=Queue.HINTS).submit("a", ANY)
        assert Job.objects.get().sent_at is None
    assert Job.objects.get().sent_at is not None
