"""Solver work, and the processes that do it."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player


class Queue(models.TextChoices):
    HINTS = "hints"
    POOLS = "pools"


class State(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


ACTIVE = Q(state__in=[State.QUEUED, State.RUNNING])


class Job(models.Model):
    """The row is the work; a Celery message only tells a worker to look at its queue."""

    #: The name of a `Kind`.
    kind = models.CharField(max_length=24)
    #: What it is about. Asking for the same thing twice finds the same job.
    key = models.CharField(max_length=120)
    queue = models.CharField(max_length=12, choices=Queue)
    #: Lower goes first.
    priority = models.SmallIntegerField()
    #: Within a priority, lower goes first: how many jobs the same address had waiting.
    turn = models.PositiveIntegerField(default=0)
    address = models.CharField(max_length=40, blank=True)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True)
    payload = models.JSONField(default=dict)

    state = models.CharField(max_length=12, choices=State, default=State.QUEUED)
    attempts = models.PositiveSmallIntegerField(default=0)
    lease_until = models.DateTimeField(null=True, blank=True)
    #: From 0 to 1.
    progress = models.FloatField(default=0)
    result = models.JSONField(default=dict, blank=True)
    error = models.TextField(blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    #: When a message for it last reached the broker; empty if the broker refused the last one.
    sent_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["kind", "key"], condition=ACTIVE, name="one_active_job")
        ]
        indexes = [
            models.Index(fields=["kind", "key"], name="job_by_subject"),
            models.Index(fields=["state", "queue", "priority", "id"], name="job_by_turn"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    @property
    def done(self) -> bool:
        return self.state == State.DONE

    @property
    def active(self) -> bool:
        return self.state in (State.QUEUED, State.RUNNING)


class Receipt(models.Model):
    """A question that has been charged for. It outlasts a job that is pushed out of the queue."""

    kind = models.CharField(max_length=24)
    key = models.CharField(max_length=120)
    #: The pseudonym of the address that was charged.
    address = models.CharField(max_length=40, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="one_charge_each")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"


class Pulse(models.Model):
    """A sign of life from a worker or from beat."""

    #: A queue's name, or "beat".
    role = models.CharField(max_length=12)
    process = models.CharField(max_length=300)
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["role", "process"], name="one_pulse_each")]

    def __str__(self) -> str:
        return f"{self.role} on {self.process}"
