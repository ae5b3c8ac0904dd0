"""Having boards made, and finding them."""

from datetime import date

import msgspec
from django.conf import settings
from django.db.models import QuerySet

from games.groups import featured_slugs
from games.jobs.asking import Kind, OfGame, is_coming
from games.jobs.models import Job, Queue
from games.rules import VARIANTS, Rules

from .days import DAY, still_ranked, today
from .models import Board


class OfDay(OfGame, frozen=True):
    day: date


class Shuffled(msgspec.Struct, frozen=True):
    #: How many boards were tried before one was proved winnable.
    shuffles: int


DAILY = Kind(name="daily", queue=Queue.POOLS, priority=6, question=OfDay, result=Shuffled)
_EARLY_PRIORITY = 5
_AWAITED_PRIORITY = 0


def published() -> QuerySet[Board]:
    """The only way to a board for a player: one of a future day does not exist yet."""
    return Board.objects.filter(day__lte=today())


def sealed() -> QuerySet[Board]:
    """The published boards whose ranking is still open."""
    return Board.objects.filter(day__in=[period.day for period in still_ranked()])


def prepare_ahead() -> int:
    """Ask for each missing board from today on, and say how many there were."""
    first = today()
    ready = set(Board.objects.filter(day__gte=first).values_list("day", "variant"))
    wanted = [first + ahead * DAY for ahead in range(settings.DAILY_DAYS_AHEAD + 1)]
    missing = [(day, slug) for day in wanted for slug in VARIANTS if (day, slug) not in ready]
    # On a first start, the main games' boards must not wait for other games' kernels to compile.
    main = featured_slugs()
    for day, slug in sorted(missing, key=lambda board: board[1] not in main):
        _ask(slug, day, _EARLY_PRIORITY if day == first or slug in main else DAILY.priority)
    return len(missing)


def make_now(rules: Rules) -> bool:
    """Have today's board made ahead of all other work. False if no worker will."""
    return is_coming(_ask(rules.slug, today(), _AWAITED_PRIORITY))


def days_ready() -> dict[str, int]:
    """For each game, how many days from today on have a board, without a gap."""
    first, counts = today(), dict.fromkeys(VARIANTS, 0)
    ahead = Board.objects.filter(day__gte=first, variant__in=VARIANTS).order_by("day")
    for day, slug in ahead.values_list("day", "variant"):
        counts[slug] += day == first + counts[slug] * DAY
    return counts


def redeal(board: Board) -> bool:
    """Have a future board made again. One that a player could have seen never changes."""
    deleted, _ = Board.objects.filter(pk=board.pk, day__gt=today(), attempts=None).delete()
    if deleted:
        _ask(board.variant, board.day, DAILY.priority)
    return bool(deleted)


def _ask(slug: str, day: date, priority: int) -> Job:
    job = DAILY.submit(f"{slug} {day}", OfDay(slug, day))
    if priority < job.priority:
        DAILY.jobs.filter(pk=job.pk).update(priority=priority)
    return job
