"""Clubs, their members, and their past weeks."""

import secrets

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.rules import VARIANTS, Rules

LONGEST_NAME = 40
MOST_MEMBERS = 100
MOST_CLUBS = 10


def new_token() -> str:
    return secrets.token_urlsafe(12)


class Club(models.Model):
    #: Names it in addresses, which therefore say nothing of how many clubs there are.
    key = models.CharField(max_length=16, unique=True, default=new_token, editable=False)
    invitation = models.CharField(max_length=16, unique=True, default=new_token, editable=False)
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    name_hidden = models.BooleanField(_("name hidden"), default=False)
    #: Slugs, with spaces between.
    games = models.TextField()
    #: The Monday of the first week that is not yet kept as a `Week`.
    open_week = models.DateField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return gettext("(name hidden)") if self.name_hidden else self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.key])

    @property
    def variants(self) -> list[Rules]:
        return [rules for slug, rules in VARIANTS.items() if slug in self.games.split()]


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    is_owner = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="one_membership_each"),
            models.UniqueConstraint(fields=["club"], condition=Q(is_owner=True), name="one_owner"),
        ]

    def __str__(self) -> str:
        return f"Membership {self.pk}"


class Week(models.Model):
    """A week that is over, as it stood with the members and games of that time."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="weeks", db_index=False)
    monday = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "monday"], name="one_table_a_week")]

    def __str__(self) -> str:
        return f"Week of {self.monday}"


class Place(models.Model):
    """A player's row in a week's table."""

    week = models.ForeignKey(Week, models.CASCADE, related_name="places")
    player = models.ForeignKey(Player, models.CASCADE, related_name="club_places")
    rank = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()
    wins = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"Place {self.rank}"
