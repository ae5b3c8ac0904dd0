"""What the coach keeps about a game. Both rows go wherever the game goes."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.play.models import Game


class Review(models.Model):
    """A game's review. It is made in short rounds, between which the queue does other work."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    rounds = models.PositiveIntegerField(default=0)
    #: From 0 to 1.
    progress = models.FloatField(default=0)
    #: The searches made so far, until the review is done.
    notes = models.JSONField(default=dict, blank=True)
    #: A `reports.Findings`, once it is done.
    findings = models.JSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return f"Review of {self.game}"


class Subject(models.TextChoices):
    """Which of a game's lines a replay shows."""

    PLAYED = "played"
    #: The solver's, from the deal.
    SOLUTION = "solution"
    #: The solver's, from the last position that is proved winnable.
    RESCUE = "rescue"


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Share(models.Model):
    """A link by which anyone can watch a replay, until the row is deleted."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="shares", db_index=False)
    subject = models.CharField(max_length=12, choices=Subject)
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "subject"], name="one_link_each")]

    def __str__(self) -> str:
        return f"Link to {self.game}"

    def get_absolute_url(self) -> str:
        return reverse("coach:shared", args=[self.token])
