"""What is done from the table of an attempt."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.coach.views import analysis as analysing
from games.errors import RefusedError
from games.play import actions
from games.play.access import own_game
from games.play.actions import Seen
from games.play.errors import NotAllowedError
from games.play.limits import NEW_GAMES
from games.play.models import Game
from games.play.modes import Use
from games.play.views.answers import table_action, table_response
from games.play.views.leaving import give_up_as_seen

from .. import attempts, exercises, outcomes
from ..analysis import FinishedPuzzle
from ..models import Attempt
from ..stories import Story
from . import pages


@table_action
def give_up(request: HttpRequest, game: Game, seen: Seen) -> HttpResponse:
    attempts.of_game(game)
    actions.give_up(game, seen)
    return table_response(request, game)


@require_safe
@never_cache
def result(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """For the notice, which asks until a worker's verdict has come."""
    attempt = _own(request, game_id)
    outcomes.conclude(attempt)
    if not attempt.is_over:
        return HttpResponse(status=204)
    return render(request, "puzzles/_result.html", {"game": attempt.game}, status=HTMX_STOP_POLLING)


@require_safe
@never_cache
def solution(request: HttpRequest, game_id: UUID) -> HttpResponse:
    attempt = _own(request, game_id)
    outcomes.conclude(attempt)
    if not attempt.is_over:
        raise NotAllowedError(_("The solution is shown once your attempt is over."))
    return render(request, "puzzles/solution.html", {"game": attempt.game, "story": Story(attempt)})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def analysis(request: HttpRequest, game_id: UUID) -> HttpResponse:
    attempt = _own(request, game_id)
    if not (attempt.is_over and attempt.puzzle_id):
        raise NotAllowedError(_("A puzzle can be analysed once your attempt is over."))
    if request.method == "POST":
        return analysing.answer(request, FinishedPuzzle(attempt))
    context = {"story": Story(attempt)}
    return analysing.page(request, FinishedPuzzle(attempt), context, "puzzles/analysis.html")


@require_POST
def again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    charge = partial(NEW_GAMES.spend, request)
    return redirect(attempts.start_again(_own(request, game_id), charge=charge))


@require_POST
def go_on(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """To the next of the same sort. With the game's version, an unfinished one is given up."""
    attempt = _own(request, game_id)
    if request.POST.get("version") and not attempt.game.is_over:
        was_at_stake = attempt.at_stake
        if not give_up_as_seen(request, attempt.game):
            return redirect(attempt)
        if was_at_stake and (rated := Story(attempt).result):
            text = _("That puzzle counts as missed. Your rating is now %(rating)d.")
            messages.info(request, text % {"rating": round(rated.rating)})
    if attempt.mistake_id:
        return pages.start_exercise(request)
    if lesson := Story(attempt).lesson:
        if lesson.following:
            return pages.start_lesson(request, lesson.following.key)
        return redirect("puzzles:course", lesson.rules)
    return pages.go_to_next(request, attempts.wanted_by(attempt))


@require_POST
def put_away(request: HttpRequest, game_id: UUID) -> HttpResponse:
    if not (mistake := _own(request, game_id).mistake):
        raise RefusedError(_("Only an exercise from your own games can be put away."))
    exercises.put_away(mistake)
    messages.success(request, _("That exercise will not come back."))
    return redirect("puzzles:index")


def _own(request: HttpRequest, game_id: UUID) -> Attempt:
    return attempts.of_game(own_game(request, game_id, Use.PLAY))
