"""The one Celery task that runs the solver, and a worker's life around it."""

import logging
import os
import threading
import time
import traceback
from types import ModuleType
from typing import Any

from celery import shared_task, signals

from games.jobs import leases, pulses
from games.jobs.asking import wake
from games.jobs.models import Queue
from games.jobs.shares import Shares
from games.play.hints import FAIR_HINT

from . import search
from .heartbeat import Heartbeat

logger = logging.getLogger(__name__)

heartbeat = Heartbeat()
shares = Shares()
warming = threading.Event()


@shared_task
def work(queue: str) -> None:
    """Do the next job of a queue. The order is kept in the rows, not in the broker."""
    # The kernel of a no-peek hint is compiled late, and every other hint would wait behind it.
    job = shares.claim(queue, without=[FAIR_HINT.name] if warming.is_set() else [])
    if job is None:
        return
    started = time.monotonic()
    try:
        with heartbeat.renewing(job):
            result = _load_jobs().run(job)
    except Exception:
        logger.exception("Job %s (%s) failed.", job.pk, job.kind)
        leases.fail(job, traceback.format_exc())
        wake(queue)
    else:
        leases.finish(job, result)
        facts = {"job": job.pk, "ms": round((time.monotonic() - started) * 1000)}
        logger.info("Finished a %s job.", job.kind, extra=facts)
    finally:
        shares.record(job, seconds=time.monotonic() - started)


@signals.worker_ready.connect
def start_worker(sender: Any, **_: Any) -> None:
    queues = list(sender.app.amqp.queues.consume_from)
    heartbeat.start(queues)
    # On a shared host, moves come before hints, and hints before background work.
    os.nice(6 if Queue.HINTS in queues else 12)
    if Queue.HINTS in queues:
        # Two threads that import Numba at once can leave it broken for the life of the process.
        _load_jobs()
        warming.set()
        threading.Thread(target=_warm_up, daemon=True).start()
    for queue in queues:
        wake(queue)


@signals.beat_init.connect
def start_beat(**_: Any) -> None:
    heartbeat.start([pulses.BEAT])


@signals.worker_shutdown.connect
def stop_worker(**_: Any) -> None:
    heartbeat.stop()


def _warm_up() -> None:
    try:
        search.warm_up(_take_every_hint)
    finally:
        _take_every_hint()


def _take_every_hint() -> None:
    warming.clear()
    wake(Queue.HINTS)


def _load_jobs() -> ModuleType:
    """They import Numba. Beat imports this module too, and has no need of that."""
    from . import jobs

    return jobs
