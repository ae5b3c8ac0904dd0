"""The worker's side of a job. A lease that is not renewed runs out, and the work is done again."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from .models import Job, State

LEASE = timedelta(seconds=10)
MAX_ATTEMPTS = 3


def unclaimed(queue: str) -> QuerySet[Job]:
    lapsed = Q(state=State.RUNNING, lease_until__lt=timezone.now())
    return Job.objects.filter(Q(state=State.QUEUED) | lapsed, queue=queue)


def claim(queue: str, kind: str | None = None, *, without: Collection[str] = ()) -> Job | None:
    """The most urgent job of a queue, or of one kind in it, now leased to the caller alone."""
    only = Q(kind=kind) if kind else ~Q(kind__in=without)
    while job := unclaimed(queue).filter(only).order_by("priority", "turn", "pk").first():
        mine = unclaimed(queue).filter(pk=job.pk, attempts=job.attempts)
        if job.attempts >= MAX_ATTEMPTS:
            _close(mine, State.FAILED, error=f"Its worker died {MAX_ATTEMPTS} times.")
            continue
        job.state, job.attempts = State.RUNNING, job.attempts + 1
        if mine.update(state=job.state, attempts=job.attempts, lease_until=timezone.now() + LEASE):
            return job
    return None


def renew(job: Job) -> None:
    _leased(job).update(lease_until=timezone.now() + LEASE)


def report(job: Job, progress: float) -> None:
    _leased(job).update(progress=progress)


def finish(job: Job, result: dict[str, Any]) -> None:
    _close(_leased(job), State.DONE, result=result, progress=1, error="")


def fail(job: Job, error: str) -> None:
    if job.attempts < MAX_ATTEMPTS:
        _leased(job).update(state=State.QUEUED, lease_until=None, error=error)
    else:
        _close(_leased(job), State.FAILED, error=error)


def _leased(job: Job) -> QuerySet[Job]:
    """The row, unless another worker has taken it over since."""
    return Job.objects.filter(pk=job.pk, state=State.RUNNING, attempts=job.attempts)


def _close(rows: QuerySet[Job], state: State, **fields: Any) -> None:
    rows.update(state=state, lease_until=None, finished_at=timezone.now(), **fields)
