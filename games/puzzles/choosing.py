"""Which puzzle comes next, for a player or for a day."""

import random
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Max, QuerySet

from accounts.models import Player
from games.daily.days import today
from games.groups import featured_slugs

from . import supply
from .glicko import PROVISIONAL
from .models import GAMES, IN_SERVICE, DailyPuzzle, Puzzle
from .ratings import rating_of

#: How far, as a standard deviation, the rating that is aimed at strays from the player's.
_VARIETY = 60
#: A player whose nearest new puzzle is further off than this is running short.
_TOO_FAR = 200
_DAILY_RATINGS = (1250, 1650)


class Wanted(NamedTuple):
    #: With none, the main games.
    games: tuple[str, ...] = ()
    theme: str = ""

    @property
    def slugs(self) -> tuple[str, ...]:
        return self.games or tuple(featured_slugs())


def offered(wanted: Wanted) -> QuerySet[Puzzle]:
    return supply.in_service(*wanted.slugs).filter(themes__contains=wanted.theme)


def next_for(player: Player, wanted: Wanted) -> Puzzle | None:
    """A new one near the player's rating, or else the one that they tried longest ago."""
    # While a rating is unsure it aims lower, so that a newcomer begins with puzzles they can do.
    own = rating_of(player)
    rating = own.value - max(own.deviation - PROVISIONAL, 0)
    aim = random.gauss(rating, _VARIETY)
    tried = player.puzzles.exclude(puzzle=None).values("puzzle")
    new = offered(wanted).exclude(pk__in=tried).order_by("rating", "pk")
    either_side = [new.filter(rating__gte=aim).first(), new.filter(rating__lt=aim).last()]
    nearest = min(filter(None, either_side), key=lambda each: abs(each.rating - aim), default=None)
    is_short = nearest is None or abs(nearest.rating - rating) > _TOO_FAR
    # A game that has never shown a theme may be unable to.
    if is_short and (not wanted.theme or (nearest is None and offered(wanted).exists())):
        for slug in wanted.slugs:
            supply.ask_for_more(slug)
    if nearest:
        return nearest
    old = offered(wanted).filter(attempts__player=player)
    return old.annotate(last_tried=Max("attempts__created_at")).order_by("last_tried").first()


def daily_puzzle() -> Puzzle | None:
    """The first visitor of a day settles it. One that staff retire gives way to another."""
    day = today()
    if chosen := Puzzle.objects.filter(IN_SERVICE, days__day=day).first():
        return chosen
    if (puzzle := _pick_for(day)) is None:
        return None
    DailyPuzzle.objects.filter(day=day, puzzle__retired_at__isnull=False).delete()
    return DailyPuzzle.objects.get_or_create(day=day, defaults={"puzzle": puzzle})[0].puzzle


def _pick_for(day: date) -> Puzzle | None:
    """The main games take turns, with a puzzle of middling rating that few have seen."""
    main = featured_slugs()
    of_the_day = supply.in_service(main[day.toordinal() % len(main)])
    for puzzles in (of_the_day.filter(rating__range=_DAILY_RATINGS), supply.in_service(*GAMES)):
        if puzzle := puzzles.annotate(uses=Count("days")).order_by("uses", "tried", "deal").first():
            return puzzle
    return None
