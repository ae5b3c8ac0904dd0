"""Puzzles, and what players have made of them."""

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.coach.models import Mistake
from games.fields import OfVariant
from games.play.models import Game
from games.rules import Position, decode

from .glicko import Rating
from .themes import Theme

#: The games that have puzzles.
GAMES = ("number-ten", "four-by-ten", "freecell")
FIRST_SUPPLY, LARGEST_SUPPLY = 500, 10_000
#: A new puzzle's rating comes from programs, so people's first results move it far.
FIRST_DEVIATION = 200

IN_SERVICE = Q(retired_at=None)


class Rated(models.Model):
    rating = models.FloatField()
    deviation = models.FloatField(default=FIRST_DEVIATION)
    volatility = models.FloatField(default=Rating().volatility)

    class Meta:
        abstract = True

    @property
    def glicko(self) -> Rating:
        return Rating(self.rating, self.deviation, self.volatility)

    @glicko.setter
    def glicko(self, rating: Rating) -> None:
        self.rating, self.deviation, self.volatility = rating


class Puzzle(OfVariant, Rated):
    #: It would give the hidden cards away, so only staff see it.
    deal = models.PositiveIntegerField()
    start = models.TextField()
    goal = models.CharField(max_length=24)
    #: The lines from the deal to the puzzle, through it, and on to a win.
    before = models.TextField()
    solution = models.TextField()
    after = models.TextField()
    #: Values of `Theme`, with spaces between.
    themes = models.CharField(max_length=120)
    #: These two count rated attempts at the table.
    tried = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    retired_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["variant", "deal"], name="one_puzzle_a_deal")
        ]
        indexes = [models.Index(fields=["rating"], condition=IN_SERVICE, name="puzzle_by_rating")]

    def __str__(self) -> str:
        return f"Puzzle {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("puzzles:puzzle", args=[self.pk])

    @property
    def position(self) -> Position:
        return decode(self.rules, self.start)

    @property
    def theme_list(self) -> list[Theme]:
        return list(map(Theme, self.themes.split()))


class Supply(OfVariant):
    """How many puzzles of a game the workers keep in service."""

    target = models.PositiveIntegerField(
        default=FIRST_SUPPLY,
        validators=[MaxValueValidator(LARGEST_SUPPLY)],
        help_text=_("It rises by itself when a player runs short. Lowering it retires none."),
    )

    class Meta:
        verbose_name_plural = "supplies"
        constraints = [models.UniqueConstraint(fields=["variant"], name="one_supply_a_game")]

    def __str__(self) -> str:
        return self.rules.name


class DailyPuzzle(models.Model):
    day = models.DateField(primary_key=True)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="days")

    def __str__(self) -> str:
        return str(self.day)


class Source(models.TextChoices):
    """Where a task comes from. Each is the origin of a mode."""

    PUZZLE = "puzzle", _("Puzzle")
    LESSON = "lesson", _("Lesson")
    EXERCISE = "exercise", _("From your games")


class Outcome(models.TextChoices):
    OPEN = "open", _("Unfinished")
    #: The moves are made, and a worker is judging them.
    CHECKING = "checking", _("Being checked")
    SOLVED = "solved", _("Solved")
    OUT_OF_MOVES = "out_of_moves", _("Out of moves")
    LOSES_GAME = "loses_game", _("Loses the game")
    GAVE_UP = "gave_up", _("Given up")
    #: The last two are for exercises only.
    NO_BETTER = "no_better", _("Not the move")
    UNCHECKED = "unchecked", _("Not checked")


class Attempt(models.Model):
    """A game that has a task: one of `puzzle`, `lesson` and `mistake` says which."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="at_puzzle")
    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzles", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, null=True, related_name="attempts")
    lesson = models.CharField(max_length=40, blank=True)
    mistake = models.ForeignKey(Mistake, models.CASCADE, null=True, related_name="attempts")
    #: Copied, so that a move reads no other row. An exercise has no goal.
    goal = models.CharField(max_length=24, blank=True)
    solution = models.TextField()
    #: What the player had asked for, which Next asks for again: game slugs, and a theme.
    wanted_games = models.CharField(max_length=120, blank=True)
    wanted_theme = models.CharField(max_length=16, blank=True)

    #: Whether it has yet to count, for a rating or for an exercise's next day.
    at_stake = models.BooleanField(default=False)
    by_program = models.BooleanField(default=False)
    outcome = models.CharField(max_length=12, choices=Outcome, default=Outcome.OPEN)
    #: When a worker was first asked to check it, and for an exercise its `tries.Judged`.
    asked_at = models.DateTimeField(null=True, blank=True)
    judged = models.JSONField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["player", "puzzle"], name="attempt_of_puzzle"),
            models.Index(fields=["player", "-created_at"], name="attempt_by_age"),
            models.Index(
                fields=["created_at"], condition=Q(outcome="checking"), name="attempt_to_check"
            ),
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("play:game", args=[self.pk])

    @property
    def had_stake(self) -> bool:
        """Whether it began as one that counts."""
        return self.game.ranked

    @property
    def is_over(self) -> bool:
        """Whether its result is known, so that the solution may be shown."""
        return self.outcome not in (Outcome.OPEN, Outcome.CHECKING)


class Result(Rated):
    """A rated attempt, and the player's rating after it. Their latest one is their rating."""

    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="result")
    player = models.ForeignKey(Player, models.CASCADE, related_name="results", db_index=False)
    solved = models.BooleanField()
    #: The player's rating before it, and the puzzle's at that time.
    rating_before = models.FloatField()
    puzzle_rating = models.FloatField()
    puzzle_deviation = models.FloatField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "-id"], name="result_by_age")]

    def __str__(self) -> str:
        return f"Result of {self.attempt_id}"

    @property
    def change(self) -> int:
        return round(self.rating) - round(self.rating_before)

    @property
    def opponent(self) -> Rating:
        return Rating(self.puzzle_rating, self.puzzle_deviation)


class Exercise(models.Model):
    """How a player has done at one of their mistakes. A mistake that has no row is due."""

    mistake = models.OneToOneField(Mistake, models.CASCADE, primary_key=True)
    answers = models.PositiveSmallIntegerField(default=0)
    right_running = models.PositiveSmallIntegerField(default=0)
    #: Empty once it is learnt, or put away.
    due_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Exercise {self.pk}"
