"""What the coach keeps about a game. Every row goes wherever the game goes."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.play.models import Game

from .ratings import Grade, grade_of, percent
from .reasons import Reason, Why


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
    #: A `ratings.Rating`. Until the review is rated, it has only the graph so far.
    rating = models.JSONField(default=dict, blank=True)
    #: Whether the rating is done. The first release stored findings without one.
    rated = models.BooleanField(default=False)
    #: From 0 to 100; empty if the game had too few choices.
    accuracy = models.FloatField(null=True, blank=True)
    #: Asked for with several others, which are made one after another.
    in_batch = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Review of {self.game}"


class Mistake(models.Model):
    """A costly choice that fresh redeals confirmed, or that the solver proved.

    It holds all that is needed to set the position again as an exercise.
    """

    review = models.ForeignKey(Review, models.CASCADE, related_name="mistakes", db_index=False)
    after_moves = models.PositiveIntegerField()
    #: As `rules.encode` writes it, with the unseen cards in order of rank.
    position = models.TextField()
    #: A `rules.Unseen`.
    unseen = models.JSONField()
    #: Both are lines: the player's move with its relay, and the better moves up to a new card.
    played = models.TextField()
    better = models.TextField()
    played_chance = models.FloatField()
    better_chance = models.FloatField()
    #: How many redeals gave those chances, and which. A proved mistake has none.
    redeals = models.PositiveIntegerField(default=0)
    sample = models.PositiveIntegerField(default=0)
    #: With its card and its pile, as in `reasons.Why`.
    reason = models.CharField(max_length=24)
    card = models.CharField(max_length=2, blank=True)
    pile = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["after_moves"]
        constraints = [
            models.UniqueConstraint(fields=["review", "after_moves"], name="one_mistake_a_move")
        ]

    def __str__(self) -> str:
        return f"Move {self.move_number} of {self.review_id}"

    @property
    def move_number(self) -> int:
        return self.after_moves + 1

    @property
    def moves(self) -> int:
        """How many the player's choice took."""
        return len(self.played.split())

    @property
    def proved(self) -> bool:
        return not self.redeals

    @property
    def cost(self) -> float:
        return self.better_chance - self.played_chance

    @property
    def before(self) -> int:
        return percent(self.better_chance, proved=self.proved)

    @property
    def after(self) -> int:
        return percent(self.played_chance, proved=self.proved)

    @property
    def grade(self) -> Grade:
        return grade_of(self.better_chance, self.played_chance)

    @property
    def why(self) -> str:
        return Why(Reason(self.reason), self.card, self.pile).sentence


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
