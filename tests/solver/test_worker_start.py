"""Loading Numba in a worker, which two threads must never begin at once."""

import subprocess
import sys
from contextlib import suppress
from threading import Event

import pytest

from games.jobs.models import Job, State
from games.play.hints import FAIR_HINT, HINT
from games.rules import VARIANTS, deal
from solver import tasks


@pytest.mark.slow
def test_numba_is_loaded_before_a_second_thread_needs_it():
    program = """
import sys
from unittest.mock import Mock

import django

django.setup()
from solver import tasks

assert "numba" not in sys.modules, "Beat would load it too."
loaded = []
tasks.heartbeat = tasks.wake = tasks.os = tasks.threading = Mock()
tasks.threading.Thread.side_effect = lambda **_: loaded.append("numba" in sys.modules) or Mock()
tasks.start_worker(Mock(**{"app.amqp.queues.consume_from": ["hints"]}))
assert loaded == [True]
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_worker_that_cannot_load_the_solver_fails_the_job(db, monkeypatch):
    """Otherwise the job would wait for ever, and its page would say that an answer is coming."""
    HINT.search(deal(VARIANTS["freecell"], 1))
    monkeypatch.delattr("solver.jobs", raising=False)
    monkeypatch.setitem(sys.modules, "solver.jobs", None)
    for _ in range(3):
        tasks.work(HINT.queue)
    assert Job.objects.get().state == State.FAILED


@pytest.mark.parametrize("warm_up", [lambda _: None, lambda _: 1 / 0], ids=["ends", "fails"])
def test_no_hint_waits_behind_a_no_peek_one_while_kernels_compile(workers, monkeypatch, warm_up):
    monkeypatch.setattr(tasks, "warming", Event())
    monkeypatch.setattr(tasks.search, "warm_up", warm_up)
    tasks.warming.set()
    start = deal(VARIANTS["number-ten"], 1)
    FAIR_HINT.search(start)
    HINT.search(start)
    for _ in range(2):
        tasks.work(HINT.queue)
    assert HINT.search(start).verdict == "won"
    assert FAIR_HINT.search(start).verdict == "thinking"

    with suppress(ZeroDivisionError):
        tasks._warm_up()
    tasks.work(HINT.queue)
    assert FAIR_HINT.search(start).line
