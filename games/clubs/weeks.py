"""A club's weekly table: points from its games' daily boards, Monday to Sunday."""

from collections import Counter, defaultdict
from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.daily import days
from games.daily.models import LISTED, Attempt

from .models import Club, Place, Week

WEEK = timedelta(days=7)
FOR_A_WIN, FOR_AN_ASSISTED_WIN = 3, 1
#: More for the club's fastest unassisted win of a board, and for the second.
FOR_SPEED = (2, 1)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def members(club: Club) -> QuerySet[Player]:
    return Player.objects.filter(memberships__club=club)


def table(club: Club, monday: date) -> list[Place]:
    """Those who have points, the best first. Equal points share a rank."""
    if monday < club.open_week:
        kept = Place.objects.filter(week__club=club, week__monday=monday)
        return list(kept.select_related("player__user").order_by("rank", "pk"))
    points, wins = _count(club, monday)
    players = members(club).select_related("user").in_bulk()
    order = sorted(points.values(), reverse=True)
    return [
        Place(player=players[pk], rank=order.index(total) + 1, points=total, wins=wins[pk])
        for pk, total in points.most_common()
        if pk in players
    ]


def _count(club: Club, monday: date) -> tuple[Counter[int], Counter[int]]:
    results = Attempt.objects.filter(
        LISTED,
        player__in=members(club),
        board__variant__in=club.games.split(),
        board__day__range=(monday, monday + WEEK - days.DAY),
    )
    points, wins, scores = Counter[int](), Counter[int](), defaultdict(list)
    rows = results.order_by("by_time", "pk").values_list("board", "player", "assisted", "by_time")
    for board, player, assisted, score in rows:
        scores[board].append(score)
        place = scores[board].index(score)
        bonus = sum(FOR_SPEED[place : place + 1])
        points[player] += FOR_AN_ASSISTED_WIN if assisted else FOR_A_WIN + bonus
        wins[player] += 1
    return points, wins


def keep_past_weeks(club: Club) -> None:
    """Store each week whose ranking has closed. Call it before members or games change."""
    if not _is_closed(club.open_week):
        return
    with transaction.atomic():
        club.refresh_from_db(from_queryset=Club.objects.select_for_update(no_key=True))
        while _is_closed(club.open_week):
            if places := table(club, club.open_week):
                week = Week.objects.create(club=club, monday=club.open_week)
                for place in places:
                    place.week = week
                Place.objects.bulk_create(places)
            club.open_week += WEEK
        club.save(update_fields=["open_week"])


def _is_closed(monday: date) -> bool:
    sunday = monday + WEEK - days.DAY
    return sunday < days.today() and days.closes_at(sunday) <= timezone.now()
