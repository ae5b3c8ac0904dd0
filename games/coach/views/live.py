"""What the table asks of the coach."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from games.errors import RefusedError
from games.jobs.asking import Waiting
from games.jobs.searches import Answer
from games.play import actions
from games.play.access import own_game
from games.play.actions import Seen
from games.play.errors import ConsentNeededError
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.play.posted import read_number
from games.play.views.answers import table_action, table_response

from .. import live
from ..analysis.words import Shown
from ..limits import LIVE_CHANCES, STATUS_SEARCHES


@require_POST
def status(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Empty if there is nothing to say, as when a later move has overtaken the question."""
    game = own_game(request, game_id, Use.PLAY)
    context: dict[str, object] = {"game": game, "mode": mode_of(game)}
    try:
        overtaken = read_number(request.POST, "version") != game.version
        if overtaken or game.paused or not game.player.preferences.has_live_strip:
            return HttpResponse(status=204)
        agreed = request.POST.get("agreed") == "yes"
        context |= _findings(request, game, agreed=agreed)
    except ConsentNeededError:
        context["suspended"] = True
    except RefusedError:
        return HttpResponse(status=204)
    return HttpResponse(render_to_string("coach/_live.html", context))


def _findings(request: HttpRequest, game: Game, *, agreed: bool) -> dict[str, object]:
    wants_verdict, wants_chance = live.parts_wanted(game)
    found: dict[str, object] = {"with_chance": wants_chance}
    # For each part that is not there yet, whether a worker will get to it.
    coming = []
    if wants_verdict:
        status = live.ask(game, agreed=agreed, charge=partial(STATUS_SEARCHES.spend, request))
        found["status"] = status
        if not status.is_settled:
            coming.append(status.answer is not Answer.UNAVAILABLE)
    if wants_chance:
        chance = live.ask_chance(game, agreed=agreed, charge=partial(LIVE_CHANCES.spend, request))
        if isinstance(chance, Waiting):
            found["waiting"] = chance
            coming.append(chance.coming)
        else:
            found["shown"] = Shown(chance)
    return found | {"then": "soon" if any(coming) else "later" if coming else "rest"}


@table_action
def rewind(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    actions.rewind(game, seen, read_number(request.POST, "number"))
    return table_response(request, game)
