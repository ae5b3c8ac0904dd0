"""The days that boards and streaks share.

A day's times are stored when it begins, and never change. The zone in the settings decides only
the days to come, so neither a new zone nor two hosts that disagree can reopen or cut short a day.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from itertools import takewhile
from typing import ClassVar

from django.conf import settings
from django.db import IntegrityError, models, transaction
from django.utils import timezone

#: A game begun before the boundary is still ranked if it is finished within this time after it.
GRACE = timedelta(hours=2)
DAY = timedelta(days=1)
#: When the zone moves east, days are shortened to this until they have caught up with it.
SHORTEST_DAY = timedelta(hours=12)


class Period(models.Model):
    """The times of the boards of a day that has begun. Each opens as the one before it ends."""

    day = models.DateField(primary_key=True)
    opens_at = models.DateTimeField()
    ends_at = models.DateTimeField(db_index=True)
    #: When ranking closes and the solutions open.
    closes_at = models.DateTimeField(db_index=True)

    objects: ClassVar[models.Manager["Period"]] = models.Manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.day)


def current() -> Period:
    """The day that is running. Whoever first asks for a new day stores it."""
    now = timezone.now()
    while not (running := Period.objects.filter(ends_at__gt=now).order_by("ends_at").first()):
        # If another process stores the same day first, its times stand.
        with suppress(IntegrityError), transaction.atomic():
            Period.objects.bulk_create(_not_yet_stored(now))
    return running


def today() -> date:
    return current().day


def period_of(day: date) -> Period:
    """The stored times of a day, or for a day to come the times that are expected."""
    running = current()
    if stored := running if day == running.day else Period.objects.filter(day=day).first():
        return stored
    if day > running.day:
        return next(each for each in _following(running) if each.day == day)
    # A day from before the first that was stored is over, whatever the zone says.
    end = min(_midnight_after(day), Period.objects.earliest("day").opens_at)
    return _period(day, end - DAY, end)


def ends_at(day: date) -> datetime:
    return period_of(day).ends_at


def closes_at(day: date) -> datetime:
    return period_of(day).closes_at


def is_over(day: date) -> bool:
    """Whether this day has run on this site, and has ended."""
    return day < today() and Period.objects.filter(day=day).exists()


def still_ranked() -> list[Period]:
    """Today, and any earlier day whose ranking has not closed yet."""
    begun = Period.objects.filter(day__lte=today())
    return list(begun.filter(closes_at__gt=timezone.now()).order_by("day"))


def next_change() -> datetime:
    """When today ends or an earlier day's ranking closes, whichever comes first."""
    *earlier, running = still_ranked()
    return min([running.ends_at, *(each.closes_at for each in earlier)])


def _not_yet_stored(now: datetime) -> list[Period]:
    if last := Period.objects.order_by("day").last():
        return list(takewhile(lambda each: each.opens_at <= now, _following(last)))
    day = timezone.localdate(now, settings.DAILY_ZONE)
    return [_period(day, _midnight_after(day - DAY), _midnight_after(day))]


def _following(period: Period) -> Iterator[Period]:
    while True:
        day, start = period.day + DAY, period.ends_at
        period = _period(day, start, max(_midnight_after(day), start + SHORTEST_DAY))
        yield period


def _period(day: date, start: datetime, end: datetime) -> Period:
    return Period(day=day, opens_at=start, ends_at=end, closes_at=end + GRACE)


def _midnight_after(day: date) -> datetime:
    # In UTC, so that adding hours is not bent by a change of clocks.
    return datetime.combine(day + DAY, time(), settings.DAILY_ZONE).astimezone(UTC)
