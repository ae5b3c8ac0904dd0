"""The games of a challenge: the others' progress at the table, and their replays afterwards."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.coach.limits import ANALYSES, SHARED_REPLAYS
from games.coach.played import PlayedLine
from games.coach.replays import Replay
from games.errors import RefusedError
from games.jobs.asking import Waiting
from games.play.access import own_game
from games.play.modes import Use

from ..models import Entry
from ..partings import Comparison
from ..rivals import rivals_of
from .page import Visit, of_challenge


@require_safe
@never_cache
def rivals(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return JsonResponse(rivals_of(own_game(request, game_id, Use.PLAY)))


@require_safe
@of_challenge
def watch(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    entry, line = _watched(visit, number)
    SHARED_REPLAYS.spend(request)
    comparison = _comparison(visit, entry, line)
    context = {
        "visit": visit,
        "entry": entry,
        "replay": Replay(line.game.start_position, line.moves),
        "comparison": comparison,
    }
    return render(request, "challenges/watch.html", context)


@require_safe
@of_challenge
def chances(request: HttpRequest, visit: Visit, number: int, parting: int) -> HttpResponse:
    """For one parting, which asks until the coach has answered."""
    entry, line = _watched(visit, number)
    comparison = _comparison(visit, entry, line)
    if comparison is None or parting >= len(comparison.partings):
        raise Http404(_("The two lines have no such parting."))
    found = comparison.chances(comparison.partings[parting], partial(ANALYSES.spend, request))
    context: dict[str, Any] = {"entry": entry}
    context["waiting" if isinstance(found, Waiting) else "chances"] = found
    status = 200 if isinstance(found, Waiting) else HTMX_STOP_POLLING
    return render(request, "challenges/_chances.html", context, status=status)


def _watched(visit: Visit, number: int) -> tuple[Entry, PlayedLine]:
    entry = next((each for each in visit.entries if each.pk == number), None)
    if not visit.may_watch:
        raise RefusedError(_("The others' games can be watched once yours is over."))
    if not (entry and entry.game and entry.is_over):
        raise RefusedError(_("That player has no finished game here."))
    return entry, PlayedLine(entry.game)


def _comparison(visit: Visit, entry: Entry, line: PlayedLine) -> Comparison | None:
    own = visit.own
    if own is None or own == entry or not (own.game and own.game.is_over):
        return None
    return Comparison(PlayedLine(own.game), line)
