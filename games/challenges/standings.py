"""A challenge's table, and the news of it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F, QuerySet

from accounts.models import Player

from .access import visible_to
from .models import Challenge, Entry, Stage


class Standing(NamedTuple):
    entry: Entry
    #: None for a player who has no result yet.
    rank: int | None


def entries_of(challenge: Challenge) -> list[Entry]:
    entries = challenge.entries.select_related("player__user").defer("trail")
    return list(entries.order_by("joined_at", "pk"))


def standings(challenge: Challenge, entries: Sequence[Entry]) -> list[Standing]:
    """Wins by time and then moves, and the rest by cards home. Help comes last among each."""
    # A game that is unfinished at the close is ranked as far as it came.
    unfinished = [Stage.JOINED] if challenge.is_closed else [Stage.JOINED, Stage.PLAYING]
    ranked = sorted((each for each in entries if each.stage not in unfinished), key=_order)
    orders = list(map(_order, ranked))
    rest = sorted((each for each in entries if each.stage in unfinished), key=lambda e: -e.home)
    return [
        *(Standing(each, orders.index(_order(each)) + 1) for each in ranked),
        *(Standing(each, None) for each in rest),
    ]


def _order(entry: Entry) -> tuple[int, ...]:
    if entry.stage == Stage.WON:
        return 0, entry.assisted, entry.clock_ms, entry.moves
    return 1, entry.assisted, -entry.home


def news_for(player: Player) -> QuerySet[Entry]:
    """The others' results that have come since the player last looked, the newest first."""
    news = Entry.objects.filter(
        challenge__entries__player=player, ended_at__gt=F("challenge__entries__looked_at")
    )
    others = news.filter(challenge__in=visible_to(player)).exclude(player=player)
    return others.select_related("challenge", "player__user").defer("trail").order_by("-ended_at")
