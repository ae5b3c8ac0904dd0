"""Stores the times of the days that have begun, which until now were worked out from the zone.

The zone may have changed since. Each daily game holds the closing time that applied when it was
begun, and that is believed unless there is a sign that the board's solution has been open.
"""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Any

from django.conf import settings
from django.db import migrations
from django.db.models import Max, Min
from django.utils.timezone import localdate, now

GRACE = timedelta(hours=2)
DAY = timedelta(days=1)


def midnight_after(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day + DAY, time(), zone).astimezone(UTC)


def zone_of_latest(games: Any) -> tzinfo:
    """The zone in which the newest game was begun, as near as its closing time tells."""
    latest = games.order_by("created_at").values_list("attempt__board__day", "closes_at").last()
    if latest:
        day, end = latest[0], latest[1] - GRACE
        offset = midnight_after(day, UTC) - end
        if end != midnight_after(day, settings.DAILY_ZONE) and abs(offset) < DAY:
            return timezone(offset)
    return settings.DAILY_ZONE


def furthest_today(apps: Any) -> date:
    """The latest day that the site has taken for today, judged by the boards that it asked for."""
    made = apps.get_model("daily", "Board").objects.aggregate(last=Max("day"))["last"]
    jobs = apps.get_model("jobs", "Job").objects.filter(kind="daily")
    asked = [date.fromisoformat(each["day"]) for each in jobs.values_list("payload", flat=True)]
    last: date = max([made, *asked])
    return last - settings.DAILY_DAYS_AHEAD * DAY


def ends_of_days(apps: Any, games: Any, first: date, moment: datetime) -> dict[date, datetime]:
    """When each day ends, from the first to the one that is running."""
    told = dict(games.values_list("attempt__board__day").annotate(Min("closes_at")).order_by())
    last_played = max(told, default=first)
    latest_zone, reached = zone_of_latest(games), furthest_today(apps)
    ends: dict[date, datetime] = {}
    day = first
    while day <= last_played or ends[day - DAY] <= moment:
        by_latest, by_settings = (
            midnight_after(day, z) for z in (latest_zone, settings.DAILY_ZONE)
        )
        if day in told:
            # The zone in the settings may have come only with this upgrade, and opened nothing.
            used = [by_latest, by_settings] if day < reached else [by_latest]
            ends[day] = min([told[day] - GRACE, *(end for end in used if end + GRACE <= moment)])
        else:
            ends[day] = min(by_latest, by_settings)
        if day > last_played:
            ends[day] = max(ends[day], ends[day - DAY])
        day += DAY
    # A day is over once a later one has been played, and ends no later than the next.
    for day in sorted(ends, reverse=True)[1:]:
        ends[day] = min(ends[day], ends[day + DAY], moment)
    return ends


def store_past_days(apps: Any, _schema_editor: Any) -> None:
    period_model = apps.get_model("daily", "Period")
    first = apps.get_model("daily", "Board").objects.aggregate(first=Min("day"))["first"]
    if first is None:
        return
    moment = now()
    first = min(first, localdate(moment, settings.DAILY_ZONE))
    games = apps.get_model("play", "Game").objects.filter(
        attempt__isnull=False, closes_at__isnull=False
    )
    ends = ends_of_days(apps, games, first, moment)
    periods = [
        period_model(
            day=day,
            opens_at=ends.get(day - DAY, min(end - DAY, moment)),
            ends_at=end,
            closes_at=end + GRACE,
        )
        for day, end in ends.items()
    ]
    period_model.objects.all().delete()
    period_model.objects.bulk_create(periods)

    # No game may stay ranked for longer than its board stays sealed.
    closings = {period.day: period.closes_at for period in periods}
    sealed = games.filter(closes_at__gt=moment)
    for day in set(sealed.values_list("attempt__board__day", flat=True)):
        late = sealed.filter(attempt__board__day=day, closes_at__gt=closings[day])
        late.update(closes_at=closings[day])


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0002_period"),
        ("jobs", "0001_initial"),
        ("play", "0001_initial"),
    ]

    operations = [migrations.RunPython(store_past_days, migrations.RunPython.noop)]
