"""The solver page."""

from dataclasses import replace
from functools import partial

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from accounts.limits import LimitError
from accounts.players import find_player
from accounts.requests import HtmxRequest
from games.errors import explain
from games.jobs.searches import Found
from games.play.access import player_for_new_game
from games.play.errors import NotAllowedError
from games.play.posted import read_number
from games.rules import MAX_BOARD_BYTES, VARIANTS, BoardError, Rules, deal, format_board
from games.rules.boards import with_plain_breaks

from .. import editor, practice, solving, traits
from ..forms import SolverForm, text_of
from ..limits import READINGS, SOLVES
from ..replays import Replay

# With their face-down marks, the rows of TriPeaks would be too wide for the example's box.
_EXAMPLES = {
    slug: format_board(deal(replace(rules, piles_down=0), 1)) for slug, rules in VARIANTS.items()
}
_get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@_get_or_post
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request, SolverForm(initial=request.GET.dict()))
    form = SolverForm(request.POST, request.FILES)
    return redirect(form.question.url) if _answer(request, form) else _form_page(request, form)


@_get_or_post
@never_cache
def solved(request: HtmxRequest, rules: Rules) -> HttpResponse:
    """The answer to the question in the address. Posting to it plays on from a move of the line."""
    form = SolverForm({**request.GET.dict(), "game": rules.slug})
    solution = _answer(request, form)
    if solution is None:
        return HttpResponseClientRefresh() if request.htmx else _form_page(request, form)
    position = form.question.position
    if request.method == "POST":
        after = read_number(request.POST, "after")
        position, line = practice.skip(position, solution.line, after)
        return redirect(practice.start(player_for_new_game(request), position, line))
    context = {"rules": rules, "question": form.question, "solution": solution}
    if not request.htmx:
        replay = Replay(position, solution.line, explained=True)
        more: dict[str, object] = {"replay": replay, "text": format_board(position)}
        if not (form.question.deal or rules.is_open):
            more["all_cards"] = editor.drawing(position)
        return render(request, "coach/solved.html", context | more)
    if solution.verdict.is_pending:
        return render(request, "coach/_searching.html", context)
    return HttpResponseClientRefresh()


@require_POST
@never_cache
def read(request: HttpRequest, rules: Rules) -> HttpResponse:
    """A text or a file, whole or half made, as the editor's piles. It tells nothing but that."""
    try:
        READINGS.spend(request)
    except LimitError as error:
        headers = {"Retry-After": str(error.retry_after)}
        return JsonResponse({"error": error.detail}, status=429, headers=headers)
    answer: dict[str, object] = {}
    try:
        file = request.FILES.get("file")
        text = with_plain_breaks(text_of(file) if file else request.POST.get("board", ""))
        answer["text"] = text
        answer |= editor.reading(rules, text)
    except BoardError as error:
        return JsonResponse(answer | {"error": explain(error), "line": error.line})
    return JsonResponse(answer)


def _answer(request: HttpRequest, form: SolverForm) -> Found | None:
    """None if the form has, or now gets, an error."""
    if not form.is_valid():
        return None
    try:
        charge = partial(SOLVES.spend, request)
        return solving.ask(find_player(request), form.question, charge=charge)
    except NotAllowedError as error:
        form.add_error("board", error.detail)
        return None


def _form_page(request: HttpRequest, form: SolverForm) -> HttpResponse:
    asked = form["game"].value()
    chosen = asked if asked in VARIANTS else next(iter(VARIANTS))
    context = {
        "form": form,
        "examples": _EXAMPLES,
        "chosen": chosen,
        "only": traits.attributes(chosen),
        "editor": editor.setup(),
        "most_bytes": MAX_BOARD_BYTES,
    }
    return render(request, "coach/solver.html", context, status=400 if form.errors else 200)
