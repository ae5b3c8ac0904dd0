"""Streaks: consecutive boards of one game, each won in the ranked attempt, assisted or not."""

from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from accounts.models import Player
from games.play.models import Status

from .boards import published
from .days import Period, today

#: Only a change of zone makes a day shorter than this. A change of clocks takes an hour or two.
_FULL_DAY = timedelta(hours=22)


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


def streaks(player: Player) -> defaultdict[str, Streak]:
    """The streaks by variant.

    None is broken by a day that had no board or was cut short, or by a game that is still ranked.
    """
    found = defaultdict[str, Streak](Streak)
    won = dict(player.attempts.exclude(won_at=None).values_list("board", "board__day"))
    if not won:
        return found
    under_way = player.attempts.filter(
        game__ranked=True, game__status=Status.PLAYING, game__closes_at__gt=timezone.now()
    )
    still_open, latest = set(under_way.values_list("board", flat=True)), today()
    since = min(won.values())
    short = Period.objects.filter(day__gte=since, ends_at__lt=F("opens_at") + _FULL_DAY)
    excused = {latest, *short.values_list("day", flat=True)}
    boards = published().filter(day__range=(since, latest)).order_by("day")
    for board, slug, day in boards.values_list("pk", "variant", "day"):
        current, best = found[slug]
        if board in won:
            found[slug] = Streak(current + 1, max(best, current + 1))
        elif day not in excused and board not in still_open:
            found[slug] = Streak(0, best)
    return found
