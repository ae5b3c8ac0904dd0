"""What the table's script posts."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.errors import RefusedError

from .. import actions, clock, hints
from ..actions import Seen
from ..errors import StaleError
from ..limits import SEARCHES
from ..models import Game
from ..modes import mode_of
from ..posted import read_gesture, read_report
from .answers import table_action, table_response


@table_action
def move(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    moves = actions.play_gesture(game, seen, read_gesture(request.POST))
    return table_response(request, game, moves=moves)


@table_action
def finish(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    return table_response(request, game, moves=actions.finish(game, seen))


@table_action
def undo(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    actions.undo(game, seen)
    return table_response(request, game)


@table_action
def redo(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    return table_response(request, game, moves=actions.redo(game, seen))


@table_action
def restart(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    actions.restart_at_table(game, seen)
    message = (
        _("Back at the deal. Undo returns to where you were.")
        if mode_of(game).is_whole_game
        else _("Back at the start. Undo returns to where you were.")
    )
    return table_response(request, game, message=message)


@table_action
def hint(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    if seen.version != game.version:
        raise StaleError
    if game.paused:
        raise RefusedError(_("Resume the game to get a hint."))
    found = hints.ask(game, agreed=seen.agreed, charge=partial(SEARCHES.spend, request))
    return table_response(request, game, hint=found.answer, message=found.message)


@table_action
def pause(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    clock.pause(game, read_report(request.POST))
    return table_response(request, game)


@table_action
def resume(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    clock.resume(game, read_report(request.POST))
    return table_response(request, game)


@table_action
def present(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    clock.present(game, read_report(request.POST))
    return table_response(request, game)


@table_action
def away(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    clock.away(game, read_report(request.POST))
    return HttpResponse(status=204)
