"""A game's review, and what a player can do from it."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.requests import HtmxRequest
from games.jobs.asking import Waiting
from games.play import actions
from games.play.access import own_game, player_for_new_game
from games.play.modes import Use, mode_of
from games.play.posted import read_gesture, read_number
from games.rules import Line, Move, Position, click, drag

from .. import practice, reviews, tries
from ..graph import Graph
from ..limits import REVIEWS, TRIES
from ..models import Subject
from ..moments import Story
from ..played import PlayedLine
from ..replays import Replay, replay_of
from ..reports import report


@require_safe
@never_cache
def page(request: HtmxRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Use.REVIEW)
    if not game.is_over:
        return render(request, "coach/unfinished.html", {"game": game, "mode": mode_of(game)})
    review, pending = reviews.advance(game, charge=partial(REVIEWS.spend, request))
    if request.htmx and not pending:
        return HttpResponseClientRefresh()
    line = PlayedLine(game)
    context: dict[str, object] = {"game": game, "pending": pending}
    if pending:
        context["graph"] = Graph(len(line.moves), pending.graph)
    if request.htmx:
        return render(request, "coach/_progress.html", context)
    if mode_of(game).allows(Use.REPLAY):
        context["replay"] = Replay(game.start_position, line.moves)
    if review.findings:
        found = report(line, review)
        context |= {"report": found, "story": Story(line, found)}
        if not pending:
            rating = found.rating
            context["graph"] = Graph(found.moves, rating.graph, found.mistakes, rating.swings)
    return render(request, "coach/review.html", context)


@require_POST
@never_cache
def judge_try(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """The answer is 202 while a worker is busy with it, and 503 if there is none."""
    game, gesture = own_game(request, game_id, Use.REVIEW), read_gesture(request.POST)

    def moves(position: Position) -> Line:
        if gesture.target is None:
            return click(position, gesture.source, gesture.size)
        return drag(position, Move(gesture.source, gesture.target, gesture.size))

    judged = tries.judge(
        game,
        read_number(request.POST, "after_moves"),
        moves,
        at_fork=request.POST.get("at_fork") == "true",
        charge=partial(TRIES.spend, request),
    )
    if isinstance(judged, Waiting):
        detail = tries.waiting_detail(judged)
        return HttpResponse(detail, "text/plain", 202 if judged.coming else 503)
    return JsonResponse({"found": judged.found, "detail": judged.detail})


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
