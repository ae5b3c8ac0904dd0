"""What the table asks of the coach."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from games.errors import RefusedError
from games.play import actions
from games.play.access import own_game
from games.play.actions import Seen
from games.play.errors import ConsentNeededError
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.play.posted import read_number
from games.play.views.answers import table_action, table_response

from .. import live
from ..limits import STATUS_SEARCHES


@require_POST
def status(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Empty if there is nothing to say, as when a later move has overtaken the question."""
    game = own_game(request, game_id, Use.PLAY)
    found = None
    try:
        overtaken = read_number(request.POST, "version") != game.version
        if overtaken or game.paused or not game.player.preferences.live_status:
            return HttpResponse(status=204)
        agreed = request.POST.get("agreed") == "yes"
        found = live.ask(game, agreed=agreed, charge=partial(STATUS_SEARCHES.spend, request))
    except ConsentNeededError:
        pass
    except RefusedError:
        return HttpResponse(status=204)
    context = {"game": game, "mode": mode_of(game), "status": found}
    return HttpResponse(render_to_string("coach/_live.html", context))


@table_action
def rewind(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    actions.rewind(game, seen, read_number(request.POST, "number"))
    return table_response(request, game)
