"""How a game's choices are rated: its graph, the grades of mistakes, and accuracy."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.jobs.searches import Answer

#: The least that a choice must cost to be named, as a share of the games that are won.
LEAST_COST = 0.05
#: A game with fewer choices, and no mistake, gets no accuracy.
_FEWEST_CHOICES = 5
#: Each point of chance that is lost in the average choice leaves this share of the accuracy.
_KEPT_PER_POINT = 0.7
#: A shorter game is averaged as if it had so many choices, or one slip would leave it nothing.
_SPREAD_OVER = 40


class Grade(models.TextChoices):
    INACCURACY = "inaccuracy", _("Inaccuracy")
    MISTAKE = "mistake", _("Mistake")
    BLUNDER = "blunder", _("Blunder")


class Point(msgspec.Struct, frozen=True, omit_defaults=True):
    """A point of the graph. Two may share a place: before a new card is seen, and after."""

    after_moves: int
    chance: float
    #: Won or lost only where it is proved with every card known. Anything else is an estimate.
    verdict: Answer = Answer.UNKNOWN
    #: How far off an estimate may be: about two standard errors.
    margin: float = 0
    #: Where it is proved won: the share of varied fair players who win from there.
    ease: float | None = None

    @property
    def proved(self) -> bool:
        return self.verdict is not Answer.UNKNOWN

    @property
    def percent(self) -> int:
        return percent(self.chance, proved=self.proved)


class Swing(msgspec.Struct, frozen=True):
    """A new card that changed the chance by more than noise explains."""

    #: The next move shows the card.
    after_moves: int
    #: Empty if it shows several.
    card: str
    before: float
    after: float


class Detour(msgspec.Struct, frozen=True):
    """Moves of a win that fewer would have done. They count from 1."""

    first: int
    last: int
    saved: int
    #: The card that the first and the last of them moved; empty if they all led round in a circle.
    card: str = ""


class Rating(msgspec.Struct, frozen=True):
    graph: Sequence[Point] = ()
    swings: Sequence[Swing] = ()
    detours: Sequence[Detour] = ()
    #: How many choices were made while there was something to lose.
    choices: int = 0
    #: Roughly what the choices that are not named cost together.
    slips: float = 0

    @classmethod
    def stored(cls, data: dict[str, Any]) -> "Rating":
        return msgspec.convert(data, cls)


def points(chance: float) -> int:
    return round(100 * chance)


def percent(chance: float, *, proved: bool = False) -> int:
    """A chance as it is shown. An estimate is never 0 or 100, which would claim a proof."""
    return points(chance) if proved else min(max(points(chance), 1), 99)


def grade_of(better: float, played: float) -> Grade:
    """By the figures as they are shown, so that a reader's own subtraction agrees."""
    cost = percent(better) - percent(played)
    return Grade.BLUNDER if cost >= 20 else Grade.MISTAKE if cost >= 10 else Grade.INACCURACY


def accuracy(costs: Sequence[float], choices: int, slips: float = 0) -> float | None:
    """From 0 to 100, given what each named mistake cost, and the other slips together."""
    if choices < _FEWEST_CHOICES and not costs:
        return None
    each = 100 * (sum(costs) + slips) / max(choices, _SPREAD_OVER)
    return round(float(100 * _KEPT_PER_POINT**each), 1)
