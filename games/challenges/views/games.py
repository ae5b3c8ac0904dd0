"""The games of a challenge: the others' progress at the table, and their replays afterwards."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from accounts.limits import LimitError
from games.coach.limits import ANALYSES, SHARED_REPLAYS
from games.coach.played import PlayedLine
from games.coach.replays import Replay
from games.errors import RefusedError
from games.jobs.asking import Waiting
from games.play.access import own_game
from games.play.modes import Use, mode_of
from games.play.views.leaving import give_up_as_seen

from ..access import visible_to
from ..models import ORIGIN, Entry
from ..partings import Comparison
from ..rivals import rivals_of
from .page import Visit, of_challenge


@require_safe
@never_cache
def rivals(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return JsonResponse(rivals_of(own_game(request, game_id, Use.PLAY)))


@require_POST
def to_results(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """From the table. An unfinished game is given up, unless it has moved on since."""
    game = own_game(request, game_id, Use.PLAY)
    if mode_of(game).origin != ORIGIN:
        raise Http404(_("There is no such challenge."))
    if not (game.is_over or give_up_as_seen(request, game)):
        return redirect(game)
    challenge = visible_to(game.player).filter(entries__game=game, entries__is_source=False).first()
    return redirect(challenge or "challenges:index")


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
    context: dict[str, Any]
    try:
        entry, line = _watched(visit, number)
        comparison = _comparison(visit, entry, line)
        if comparison is None or parting >= len(comparison.partings):
            raise RefusedError(_("The two lines have no such parting."))
        found = comparison.chances(comparison.partings[parting], partial(ANALYSES.spend, request))
        context = {"entry": entry, "waiting" if isinstance(found, Waiting) else "chances": found}
    except (RefusedError, LimitError) as error:
        context = {"refusal": error.detail}
    status = 200 if "waiting" in context else HTMX_STOP_POLLING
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
