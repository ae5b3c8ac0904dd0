from datetime import date, datetime
from typing import Any

from django import template
from django.template import RequestContext
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.formats import date_text
from accounts.players import find_player
from games.durations import clock_text
from games.names import game_name
from games.play.models import Game
from games.rules import Rules

from ..days import closes_at, ends_at, next_change, today
from ..models import Attempt, Board
from ..modes import DailyMode
from ..overview import Entry, carried_over, todays_entries

register = template.Library()


@register.filter
def is_ranked_attempt(game: Game) -> bool:
    return DailyMode(game).is_ranked_attempt


@register.simple_tag(takes_context=True)
def daily_entries(context: RequestContext) -> list[tuple[str, list[Entry]]]:
    return todays_entries(find_player(context.request))


@register.inclusion_tag("daily/_carried.html", takes_context=True)
def carried_games(
    context: RequestContext, rules: Rules | None = None, besides: Board | None = None
) -> dict[str, Any]:
    """The visitor's ranked games from before the boundary, of one game or of all."""
    carried = carried_over(find_player(context.request))
    if rules:
        carried = carried.filter(board__variant=rules.slug)
    return {"carried": [attempt for attempt in carried if attempt.board != besides]}


@register.inclusion_tag("daily/_expiry.html")
def expiry(changes_at: datetime | None = None) -> dict[str, Any]:
    """Tells the script when to reload the page.

    A view reads `changes_at` before its other data, in case the day ends while it is running.
    """
    return {"changes_at": changes_at or next_change(), "now": timezone.now()}


@register.inclusion_tag("daily/_countdown.html")
def countdown(day: date | None = None, *, closing: bool = False) -> dict[str, Any]:
    """When a day's board is replaced, or when its ranking closes."""
    moment = (closes_at if closing else ends_at)(day or today())
    left = max(round((moment - timezone.now()).total_seconds()), 0)
    return {"moment": moment, "text": clock_text(left * 1000), "closing": closing}


@register.simple_tag(takes_context=True)
def share_text(context: RequestContext, attempt: Attempt) -> str:
    """A result to paste anywhere. It says nothing of the cards."""
    board, moves = attempt.board, attempt.moves or 0
    result = (
        ngettext(
            "Won in %(time)s and %(moves)d move, with help",
            "Won in %(time)s and %(moves)d moves, with help",
            moves,
        )
        if attempt.assisted
        else ngettext(
            "Won in %(time)s and %(moves)d move", "Won in %(time)s and %(moves)d moves", moves
        )
    ) % {"time": clock_text(attempt.clock_ms or 0), "moves": moves}
    parts = {"game": game_name(board.rules), "day": date_text(board.day, "j F Y")}
    title = _("%(game)s daily, %(day)s") % parts
    link = context.request.build_absolute_uri(reverse("daily:today", args=[board.variant]))
    return f"♠ {title}\n{result}\n{link}"
