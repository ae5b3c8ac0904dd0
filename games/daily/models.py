"""Daily boards, and who has played them."""

from datetime import datetime

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.deals.models import Proof
from games.play.models import Game
from games.rules import Position, lay_out, parse_card

from . import days

#: The attempts that stand on a leaderboard.
LISTED = Q(won_at__isnull=False, hidden=False)


class Board(Proof):
    day = models.DateField()
    #: The order in which the cards go out. It has no deal number, which would give them away.
    cards = models.TextField()

    class Meta:
        verbose_name = "daily board"
        constraints = [models.UniqueConstraint(fields=["day", "variant"], name="one_board_a_day")]

    def __str__(self) -> str:
        return f"{self.rules.name}, {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily:day", args=[self.variant, self.day])

    @property
    def position(self) -> Position:
        return lay_out(self.rules, [parse_card(code) for code in self.cards.split()])

    @property
    def is_future(self) -> bool:
        return self.day > days.today()

    @property
    def period(self) -> days.Period:
        return days.period_of(self.day)

    @property
    def closes_at(self) -> datetime:
        return self.period.closes_at

    @property
    def is_closed(self) -> bool:
        """Whether ranking is over, and the solution may be shown."""
        return not self.is_future and timezone.now() >= self.closes_at


class Attempt(models.Model):
    """A game of a daily board. The result is filled in only for a ranked win."""

    board = models.ForeignKey(Board, models.PROTECT, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    game = models.OneToOneField(Game, models.CASCADE, related_name="attempt")
    #: Begun on the board's own day, which each player can do once.
    on_the_day = models.BooleanField()

    won_at = models.DateTimeField(null=True, blank=True)
    clock_ms = models.PositiveBigIntegerField(null=True, blank=True)
    moves = models.PositiveIntegerField(null=True, blank=True)
    assisted = models.BooleanField(default=False)
    hidden = models.BooleanField("hidden from the leaderboards", default=False)
    #: Each leaderboard's whole order in one number, so that a rank is a count along an index.
    by_time = models.BigIntegerField(null=True, editable=False)
    by_moves = models.BigIntegerField(null=True, editable=False)

    class Meta:
        verbose_name = "result"
        constraints = [
            models.UniqueConstraint(
                fields=["board", "player"], condition=Q(on_the_day=True), name="one_ranked_attempt"
            )
        ]
        indexes = [
            models.Index(fields=["board", "by_time", "id"], condition=LISTED, name="fastest"),
            models.Index(fields=["board", "by_moves", "id"], condition=LISTED, name="shortest"),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.board}"
