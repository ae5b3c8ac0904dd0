"""A board that several people play, and each one's result."""

import secrets
from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.names import LONGEST
from games.clubs.models import Club
from games.fields import Grade, OfVariant
from games.play.models import Game
from games.rules import Position, decode

ORIGIN = "challenge"
MOST_PLAYERS, MOST_RACERS = 50, 8
CHALLENGE_LASTS, RACE_LASTS = timedelta(days=7), timedelta(days=1)


def new_token() -> str:
    return secrets.token_urlsafe(12)


class Challenge(OfVariant):
    token = models.CharField(max_length=16, unique=True, default=new_token, editable=False)
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="challenges")
    #: Of the form that made it, so that sending that again makes no other.
    form_key = models.CharField(max_length=64, blank=True)
    #: Whether it is for a club's members alone. If the club is closed, it is for nobody.
    for_club = models.BooleanField(default=False)
    club = models.ForeignKey(Club, models.SET_NULL, null=True, related_name="challenges")
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")

    #: Whether its board was shuffled for it. If not, it is that of the maker's finished game.
    is_secret = models.BooleanField()
    #: A secret board has none, and no position until a worker has proved one.
    deal = models.PositiveIntegerField(null=True, blank=True)
    start = models.TextField(blank=True)
    line = models.TextField(blank=True)
    #: The one that was asked for, until there is a board.
    grade = models.CharField(max_length=8, choices=Grade, blank=True)

    is_race = models.BooleanField(default=False)
    #: When a race's countdown ends. Empty while its lobby is open.
    starts_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenges:challenge", args=[self.token])

    @property
    def position(self) -> Position:
        return decode(self.rules, self.start)

    @property
    def is_closed(self) -> bool:
        return timezone.now() >= self.closes_at

    @property
    def is_gathering(self) -> bool:
        return self.is_race and self.starts_at is None and not self.is_closed

    @property
    def seconds_to_start(self) -> float:
        return max((self.starts_at - timezone.now()).total_seconds(), 0) if self.starts_at else 0


class Stage(models.TextChoices):
    JOINED = "joined", _("Not begun")
    PLAYING = "playing", _("Playing")
    WON = "won", _("Won")
    GAVE_UP = "gave_up", _("Gave up")


class Entry(models.Model):
    """One player's counted attempt. Nothing in it changes once the challenge has closed."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries")
    #: What a guest gave. An account goes by its public name.
    name = models.CharField(_("guest's name"), max_length=LONGEST, blank=True)
    name_hidden = models.BooleanField(_("name hidden"), default=False)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="entries")
    #: Whether the challenge was made from this game, which was played before it.
    is_source = models.BooleanField(default=False)

    stage = models.CharField(max_length=8, choices=Stage, default=Stage.JOINED)
    #: The most cards that have been home, and when each such number was reached: `ms:cards`.
    home = models.PositiveSmallIntegerField(default=0)
    trail = models.TextField(blank=True)
    clock_ms = models.PositiveBigIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    assisted = models.BooleanField(default=False)

    joined_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    #: When the player last had the challenge's page in view.
    looked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = "player in a challenge", "players in challenges"
        constraints = [
            models.UniqueConstraint(fields=["challenge", "player"], name="one_counted_attempt")
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def is_guest(self) -> bool:
        return self.player.user is None

    @property
    def shown_name(self) -> str:
        if user := self.player.user:
            return user.shown_name
        return gettext("(name hidden)") if self.name_hidden else self.name

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.GAVE_UP)
