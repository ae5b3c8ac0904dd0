"""The pages from which an attempt begins. None shows a card, or a hard puzzle could be dodged."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player
from games.errors import RefusedError
from games.groups import featured_slugs
from games.play.access import player_for_new_game
from games.play.limits import NEW_GAMES
from games.rules import VARIANTS, Rules

from .. import attempts, exercises, progress
from ..attempts import NoPuzzleError
from ..choosing import Wanted
from ..forms import WantedForm
from ..lessons import LESSONS
from ..models import Puzzle
from ..ratings import rating_of

_LISTED = 10


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    results = progress.recent_results(player)
    last = player and player.puzzles.exclude(puzzle=None).order_by("created_at").last()
    context = {
        "rating": rating_of(player),
        "open": attempts.open_rated(player),
        "form": WantedForm(initial={"game": last.wanted_games if last else ""}),
        "results": results,
        "latest": results[::-1][:_LISTED],
        "chart": results and progress.draw_chart(results),
        "themes": progress.theme_records(results),
        "due": len(exercises.due(player)),
        "most_due": exercises.MOST_DUE,
        "next_due": exercises.next_due(player),
        "courses": [progress.course(player, VARIANTS[slug]) for slug in featured_slugs()],
    }
    return render(request, "puzzles/index.html", context)


@require_safe
@never_cache
def puzzle(request: HttpRequest, number: int) -> HttpResponse:
    return render(request, "puzzles/puzzle.html", {"puzzle": get_object_or_404(Puzzle, pk=number)})


@require_safe
@never_cache
def course(request: HttpRequest, rules: Rules) -> HttpResponse:
    found = progress.course(find_player(request), rules)
    if not found.steps:
        raise Http404(_("This game has no lesson."))
    return render(request, "puzzles/course.html", {"course": found, "rules": rules})


@require_POST
def start(request: HttpRequest, number: int) -> HttpResponse:
    chosen = get_object_or_404(Puzzle, pk=number)
    attempt = attempts.start_puzzle(player_for_new_game(request), chosen)
    if attempt.puzzle_id != chosen.pk:
        _say_unfinished(request)
    return redirect(attempt)


@require_POST
def start_next(request: HttpRequest) -> HttpResponse:
    form = WantedForm(request.POST)
    if not form.is_valid():
        raise RefusedError(_("There are no puzzles of that game or theme."))
    return go_to_next(request, form.wanted)


@require_POST
def start_lesson(request: HttpRequest, key: str) -> HttpResponse:
    if key not in LESSONS:
        raise Http404(_("There is no such lesson."))
    return redirect(attempts.start_lesson(player_for_new_game(request), LESSONS[key]))


@require_POST
def start_exercise(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if not (player and (due := exercises.due(player))):
        messages.info(request, _("No exercise is due just now."))
        return redirect("puzzles:index")
    return redirect(
        attempts.start_exercise(player, due[0], charge=partial(NEW_GAMES.spend, request))
    )


def go_to_next(request: HttpRequest, wanted: Wanted) -> HttpResponse:
    try:
        attempt = attempts.start_next(player_for_new_game(request), wanted)
    except NoPuzzleError as error:
        messages.info(request, error.detail)
        return redirect("puzzles:index")
    if not attempt.had_stake:
        messages.info(request, _("You have tried every puzzle of this kind, so here is one again."))
    elif attempts.wanted_by(attempt) != wanted:
        _say_unfinished(request)
    return redirect(attempt)


def _say_unfinished(request: HttpRequest) -> None:
    messages.info(request, _("You have begun this rated puzzle. Finish it or give it up first."))
