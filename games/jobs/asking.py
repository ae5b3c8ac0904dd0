"""The site's side of a job: asking for it, and learning whether an answer is coming."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec
from celery import current_app
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError

from accounts.models import Player

from .models import ACTIVE, Job, Queue, Receipt, State
from .pulses import is_alive

logger = logging.getLogger(__name__)

#: A waiting job's message is sent again this often, in case the broker lost it.
RESEND_AFTER = timedelta(seconds=3)
#: A failure is reported for this long; after it, asking again tries again.
FAILURE_STANDS = timedelta(seconds=30)


#: Counts a new search against the visitor's limits, and returns a pseudonym for their address.
Charge = Callable[[], str]


def no_charge() -> str:
    return ""


Q = TypeVar("Q", bound=msgspec.Struct)
R = TypeVar("R", bound=msgspec.Struct)


class OfGame(msgspec.Struct, frozen=True):
    """A question that names a variant. Stored jobs outlive an upgrade: new fields need defaults."""

    game: str


@dataclass(frozen=True)
class Waiting:
    """The answer so far to a question that no worker has finished."""

    #: False if no worker will get to it soon. A page must then stop waiting, and say so.
    coming: bool


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[Q, R]):
    """A sort of work. `solver/jobs/__init__.py` names the function that does each."""

    name: str
    queue: Queue
    priority: int
    question: type[Q]
    result: type[R]
    #: How many of one visitor's jobs may wait. A visitor with no player is known by their address.
    most_waiting: int = 3

    @property
    def jobs(self) -> QuerySet[Job]:
        return Job.objects.filter(kind=self.name)

    def question_of(self, job: Job) -> Q:
        return msgspec.convert(job.payload, self.question)

    def result_of(self, job: Job) -> R:
        return msgspec.convert(job.result, self.result)

    def submit(self, key: str, question: Q, **fields: Any) -> Job:
        """Have the work done, unless it is already waiting or running."""
        payload = msgspec.to_builtins(question)
        fields |= {"queue": self.queue, "priority": self.priority, "payload": payload}
        active = self.jobs.filter(ACTIVE)
        try:
            job, created = active.get_or_create(kind=self.name, key=key, defaults=fields)
        except IntegrityError:
            # A rival's job got in first, and has finished already.
            return self.jobs.filter(key=key).latest("pk")
        if created:
            transaction.on_commit(partial(send, job), robust=True)
        return job

    def ask(
        self, key: str, question: Q, *, player: Player | None = None, charge: Charge = no_charge
    ) -> R | Waiting:
        """The result, for which the same key shares one job. Pages poll by asking again."""
        job = self._job_for(key, question, player, charge)
        return self.result_of(job) if job.done else Waiting(coming=is_coming(job))

    def _job_for(self, key: str, question: Q, player: Player | None, charge: Charge) -> Job:
        """A question is charged once. If it is one too many for its visitor, it pushes out their
        oldest. That one comes back when it is asked again and there is room; until then the
        unfinished job that it waits behind is returned in its place.
        """
        if job := self._standing_job(key):
            return job
        if receipt := Receipt.objects.filter(kind=self.name, key=key).first():
            waiting = list(self._waiting(player, receipt.address))
            if len(waiting) >= self.most_waiting:
                return waiting[-1]
        # Of tabs that ask at the same moment, one makes the receipt and the others wait for it.
        with transaction.atomic():
            receipt, is_new = Receipt.objects.get_or_create(kind=self.name, key=key)
            if job := self._standing_job(key):
                return job
            if is_new:
                receipt.address = charge()
                receipt.save(update_fields=["address"])
            address = receipt.address
            surplus = list(self._waiting(player, address))[self.most_waiting - 1 :]
            if surplus and not is_new:
                return surplus[-1]
            self.jobs.filter(pk__in=[each.pk for each in surplus], state=State.QUEUED).delete()
            # Each address's first job goes before anyone's second.
            turn = self.jobs.filter(ACTIVE, address=address).count() if address else 0
            return self.submit(key, question, player=player, address=address, turn=turn)

    def _standing_job(self, key: str) -> Job | None:
        job = self.jobs.filter(key=key).order_by("pk").last()
        return None if job is None or _failed_long_ago(job) else job

    def _waiting(self, player: Player | None, address: str) -> QuerySet[Job]:
        """A visitor's jobs that no worker has taken yet, the newest first."""
        theirs = self.jobs.filter(state=State.QUEUED, player=player).order_by("-pk")
        if player:
            return theirs
        return theirs.filter(address=address) if address else theirs.none()


def is_coming(job: Job) -> bool:
    """Whether an unfinished job will be done soon. A page that is told no must stop waiting."""
    if not job.active or not is_alive(job.queue):
        return False
    now = timezone.now()
    if job.lease_until and job.lease_until > now:
        return True
    return bool(job.sent_at and now - job.sent_at < RESEND_AFTER) or send(job)


def send(job: Job) -> bool:
    sent = wake(job.queue)
    # While the broker is away, pages that poll write nothing.
    if sent or job.sent_at:
        job.sent_at = timezone.now() if sent else None
        Job.objects.filter(pk=job.pk).update(sent_at=job.sent_at)
    return sent


def wake(queue: str) -> bool:
    """Tell a worker that its queue has work. The task goes by name: it lives with the kernels."""
    try:
        current_app.send_task("solver.tasks.work", args=[queue], queue=queue)
    except (OperationalError, OSError) as error:
        logger.warning("The broker did not take a message for %s: %s", queue, error)
        return False
    return True


def _failed_long_ago(job: Job) -> bool:
    cutoff = timezone.now() - FAILURE_STANDS
    return job.state == State.FAILED and job.finished_at is not None and job.finished_at < cutoff
