"""A month's trophy, for the days on which a player won a ranked daily board of any game."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from django.db import models
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.daily.models import LISTED, Attempt


class Metal(models.TextChoices):
    BRONZE = "bronze", _("Bronze")
    SILVER = "silver", _("Silver")
    GOLD = "gold", _("Gold")


DAYS_FOR = {Metal.BRONZE: 5, Metal.SILVER: 15, Metal.GOLD: 25}


class Month(NamedTuple):
    first: date
    days: int

    @property
    def metal(self) -> Metal | None:
        return next((each for each in reversed(DAYS_FOR) if self.days >= DAYS_FOR[each]), None)

    @property
    def next_metal(self) -> Metal | None:
        return next((each for each in DAYS_FOR if self.days < DAYS_FOR[each]), None)

    @property
    def days_to_go(self) -> int:
        return DAYS_FOR[self.next_metal] - self.days if self.next_metal else 0


def wins_of(player: Player) -> QuerySet[Attempt]:
    return player.attempts.filter(LISTED)


def months(wins: QuerySet[Attempt]) -> list[Month]:
    """Every month that has a win, the newest first."""
    days = wins.values_list("board__day", flat=True).distinct()
    return sorted(map(Month._make, Counter(day.replace(day=1) for day in days).items()))[::-1]
