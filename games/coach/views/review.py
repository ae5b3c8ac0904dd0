"""A game's review, and what a player can do from it."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.requests import HtmxRequest
from games.play import actions
from games.play.access import own_game, player_for_new_game
from games.play.boards import board_html
from games.play.modes import Use, mode_of
from games.play.names import card_name, pile_name
from games.rules import REDEAL, TURN, Move, Position

from .. import practice, reviews
from ..limits import REVIEWS
from ..models import Subject
from ..replays import replay_of
from ..reports import Fork


@require_safe
@never_cache
def page(request: HtmxRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Use.REVIEW)
    if not game.is_over:
        return render(request, "coach/unfinished.html", {"game": game, "mode": mode_of(game)})
    found = reviews.ask(game, charge=partial(REVIEWS.spend, request))
    if isinstance(found, reviews.Pending):
        template = "coach/_progress.html" if request.htmx else "coach/reviewing.html"
        return render(request, template, {"game": game, "pending": found})
    if request.htmx:
        return HttpResponseClientRefresh()
    context = {"game": game, "report": found}
    return render(request, "coach/review.html", context | _drawings(found.fork))


@require_POST
@never_cache
def give_up(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Use.REVIEW)
    if not game.is_over:
        mode_of(game).check(Use.GIVE_UP)
        actions.give_up(game, actions.Seen(game.version))
    return redirect("coach:review", game.pk)


@require_POST
@never_cache
def try_again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    rescue = replay_of(own_game(request, game_id, Use.SOLUTION), Subject.RESCUE)
    return redirect(practice.start(player_for_new_game(request), rescue.start, rescue.moves))


def _drawings(fork: Fork | None) -> dict[str, object]:
    if fork is None:
        return {}
    return {
        name: {
            "board": board_html(fork.position, marked=move),
            "words": _words(fork.position, move),
        }
        for name, move in (("played", fork.played), ("better", fork.better))
        if move
    }


def _words(position: Position, move: Move) -> str:
    if move == TURN:
        return _("Turn the stock.")
    if move == REDEAL:
        return _("The waste goes back to the stock.")
    card = position.cards(move.source)[-move.size]
    return _("%(card)s to %(pile)s.") % {"card": card_name(card), "pile": pile_name(move.target)}
