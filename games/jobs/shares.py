"""Dividing a worker's time among the kinds of job, so that urgent work cannot starve the rest.

The most urgent job goes first. But while it runs, each less urgent kind that waits is owed a share
of that time, and a kind that is owed enough goes next.
"""

from collections.abc import Collection

from django.db.models import Min

from . import leases
from .models import Job

#: From this priority on, nobody is waiting for the job.
BACKGROUND = 5
AWAITED_SHARE = 1 / 3
BACKGROUND_SHARE = 1 / 10
#: A short rush of urgent jobs is not interrupted, since it runs up less than this.
DUE_SECONDS = 0.5


class Shares:
    """One worker's account of the time that it owes."""

    def __init__(self) -> None:
        self._owed: dict[tuple[str, str], float] = {}
        #: The best priority of each kind that was waiting at the last claim.
        self._waiting: dict[str, int] = {}

    def claim(self, queue: str, *, without: Collection[str] = ()) -> Job | None:
        """Jobs of the kinds in `without` are left to wait."""
        jobs = leases.unclaimed(queue).exclude(kind__in=without)
        self._waiting = dict(jobs.values_list("kind").annotate(Min("priority")))
        # A kind with no work saves nothing up.
        self._owed = {
            (where, kind): seconds
            for (where, kind), seconds in self._owed.items()
            if where != queue or kind in self._waiting
        }
        if not self._waiting:
            return None
        seconds, kind = max((self._owed.get((queue, kind), 0), kind) for kind in self._waiting)
        due = leases.claim(queue, kind) if seconds >= DUE_SECONDS else None
        return due or leases.claim(queue, without=without)

    def record(self, job: Job, *, seconds: float) -> None:
        """Count the time that the last job claimed has taken."""
        for kind, priority in self._waiting.items():
            owed = self._owed.get((job.queue, kind), 0)
            if kind == job.kind:
                went_early = job.priority > min(self._waiting.values())
                owed = owed - seconds if went_early else 0
            elif priority > job.priority:
                owed += seconds * (BACKGROUND_SHARE if priority >= BACKGROUND else AWAITED_SHARE)
            self._owed[job.queue, kind] = owed
