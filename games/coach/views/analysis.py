"""The analysis board. Its page holds the moves tried, and sends them with every request."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from accounts.players import find_player
from accounts.requests import HtmxRequest
from games.errors import RefusedError
from games.jobs.asking import Waiting
from games.play.access import own_game
from games.play.boards import board_html
from games.play.errors import ConsentNeededError, NotAllowedError
from games.play.modes import Use, mode_of
from games.play.posted import read_gesture, read_number
from games.rules import Line, Position, Rules, apply

from .. import solving
from ..analysis import words
from ..analysis.subjects import GivenBoard, OwnGame, Subject
from ..analysis.trails import Trail, read_line
from ..forms import SolverForm
from ..limits import ANALYSES, ANALYSIS_MOVES, SOLVES
from ..replays import Replay

_get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@_get_or_post
@never_cache
def of_game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Use.PLAY)
    if request.method == "POST":
        if read_number(request.POST, "version") != game.version:
            raise RefusedError(_("This game has moved on since this page was opened. Reload it."))
        return answer(request, OwnGame(game))
    if reason := mode_of(game).refusal(Use.REPLAY):
        raise NotAllowedError(reason)
    try:
        subject = OwnGame(game)
    except ConsentNeededError:
        context = {"game": game, "mode": mode_of(game), "for_analysis": True}
        return render(request, "coach/consent.html", context)
    return page(request, subject, {"game": game})


@_get_or_post
@never_cache
def of_board(request: HtmxRequest, rules: Rules) -> HttpResponse:
    """For the deal or board in the address, with the solver's line as the main one."""
    asked = {name: request.GET.get(name, "") for name in ("deal", "board")}
    form, player = SolverForm({**asked, "game": rules.slug}), find_player(request)
    if not form.is_valid():
        raise RefusedError(" ".join(str(text) for each in form.errors.values() for text in each))
    question = form.question
    if request.method == "POST":
        solving.record_help_with(player, question)
        # The page sends its line from the start, so no move waits for the solver.
        return answer(request, GivenBoard(player, question))
    solution = solving.ask(player, question, charge=partial(SOLVES.spend, request))
    context = {"rules": rules, "question": question, "solution": solution}
    if not solution.verdict.is_pending:
        if request.htmx:
            return HttpResponseClientRefresh()
        return page(request, GivenBoard(player, question, solution.line), context)
    if request.htmx:
        return render(request, "coach/_searching.html", context)
    return render(request, "coach/analysis_waiting.html", context)


def page(
    request: HttpRequest,
    subject: Subject,
    context: dict[str, Any],
    template: str = "coach/analysis.html",
) -> HttpResponse:
    """An address that no longer fits its game opens as near as can be, and says so."""
    ANALYSIS_MOVES.spend(request)
    wanted, line = _read_place(request.GET)
    at, fault = min(wanted, len(subject.line)), ""
    if at < wanted:
        line, fault = (
            (),
            _("There is no move %(at)d, so this is the last position.") % {"at": wanted},
        )
    trail, illegal = subject.trail(at).as_far_as_legal(line)
    start = subject.trail(0).position
    outline = Replay(start, ())
    script = {
        "piles": outline.script["piles"],
        "main": _steps(start, subject.line),
        "at": at,
        "own": _own_steps(subject, trail, 0),
    }
    more = {
        "script": script,
        "start": outline,
        "board": board_html(trail.position, playable=True),
        "fault": fault or illegal,
        "imagines": subject.imagined.cards > 0,
    }
    return render(request, template, context | more)


def answer(request: HttpRequest, subject: Subject) -> HttpResponse:
    """For what the page posts: a move that is tried, or a request for the chances."""
    at, line = _read_place(request.POST)
    if request.POST.get("ask") == "chances":
        return _chances(request, subject, at, line)
    ANALYSIS_MOVES.spend(request)
    trail = subject.trail(at, line)
    if "source" in request.POST:
        trail = trail.then(trail.meaning_of(read_gesture(request.POST)))
    board = board_html(trail.position, playable=True)
    return JsonResponse({"steps": _own_steps(subject, trail, len(line)), "board": board})


def _chances(request: HttpRequest, subject: Subject, at: int, line: Line) -> HttpResponse:
    found = subject.rate(at, line, charge=partial(ANALYSES.spend, request))
    context: dict[str, Any] = {"of_game": isinstance(subject, OwnGame)}
    if isinstance(found, Waiting):
        context["waiting"] = found
    else:
        trail = subject.trail(at, line)
        main = next(iter(read_line(request.POST.get("main", ""))), None)
        suggested = words.suggestions(trail, found, main)
        context |= {
            "shown": words.Shown(found),
            "won": trail.position.won,
            "suggestions": suggested,
            "best_count": sum(each.is_best for each in suggested),
        }
    return HttpResponse(render_to_string("coach/_analysis_chances.html", context))


def _read_place(data: QueryDict) -> tuple[int, Line]:
    return read_number(data, "move") if "move" in data else 0, read_line(data.get("line", ""))


def _own_steps(subject: Subject, trail: Trail, known: int) -> list[dict[str, object]]:
    """The moves of a trail after those that the page knows, each with its imagined cards."""
    steps = _steps(trail.positions[known], trail.moves[known:])
    spots = trail.spots_of(subject.imagined)[known:] if steps else []
    return [step | {"imagined": its} for step, its in zip(steps, spots, strict=True)]


def _steps(position: Position, line: Line) -> list[dict[str, object]]:
    steps = []
    changes: Any = Replay(position, line).script["changes"]
    for move, change in zip(line, changes, strict=True):
        said = {"label": words.label(position, move), "spoken": words.spoken(position, move)}
        steps.append({"move": str(move), "change": change, **said})
        position = apply(position, move)
    return steps
