from datetime import date, datetime
from functools import partial

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.players import find_player, get_player
from accounts.requests import HtmxRequest
from games.coach.replays import Replay
from games.play.errors import NotAllowedError
from games.play.limits import NEW_GAMES
from games.play.models import Status
from games.rules import Rules, parse_line

from . import attempts, boards
from .days import next_change, today
from .leaderboards import leaderboard
from .models import Board
from .months import month_of
from .overview import todays_entries
from .streaks import streaks


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """With `?clock`, the time by which an open page learns whether its day is over."""
    if "clock" in request.GET:
        return JsonResponse({"now": timezone.now()})
    changes_at = next_change()
    entries = todays_entries(find_player(request))
    context = {"day": today(), "entries": entries, "changes_at": changes_at}
    return render(request, "daily/index.html", context)


@require_safe
@never_cache
def todays_board(request: HtmxRequest, rules: Rules) -> HttpResponse:
    polling, changes_at = request.htmx, next_change()
    board = Board.objects.filter(variant=rules.slug, day=today()).first()
    if board is None:
        template = "daily/_waiting.html" if polling else "daily/waiting.html"
        context = {"rules": rules, "coming": boards.make_now(rules), "changes_at": changes_at}
        return render(request, template, context)
    if polling:
        return HttpResponseClientRefresh()
    player = find_player(request)
    under_way = player and board.attempts.filter(player=player, game__status=Status.PLAYING).first()
    return redirect(under_way.game) if under_way else _board_page(request, board, changes_at)


@require_safe
@never_cache
def board_of_day(request: HttpRequest, rules: Rules, day: date) -> HttpResponse:
    return _board_page(request, _published(rules, day), next_change())


@require_POST
def start(request: HttpRequest, rules: Rules, day: date) -> HttpResponse:
    board = _published(rules, day)
    if not request.user.is_authenticated:
        return redirect_to_login(board.get_absolute_url())
    if "ranked" in request.POST and board.day != today():
        # Start was pressed again, perhaps on a page that has been open since the first press.
        if begun := board.attempts.filter(player=find_player(request), on_the_day=True).first():
            return redirect(begun.game)
        messages.info(request, _("That board's day ended before you started. This is the new one."))
        return redirect("daily:today", rules)
    charge = partial(NEW_GAMES.spend, request)
    return redirect(attempts.start(get_player(request), board, charge=charge))


@require_safe
@never_cache
def solution(request: HttpRequest, rules: Rules, day: date) -> HttpResponse:
    board = _published(rules, day)
    if not board.is_closed:
        raise NotAllowedError(_("The solution opens once this board's ranking has closed."))
    replay = Replay(board.position, parse_line(board.line), explained=True)
    return render(request, "daily/solution.html", {"board": board, "replay": replay})


def _published(rules: Rules, day: date) -> Board:
    return get_object_or_404(boards.published(), variant=rules.slug, day=day)


def _board_page(request: HttpRequest, board: Board, changes_at: datetime) -> HttpResponse:
    player = find_player(request) if request.user.is_authenticated else None
    mine = list(board.attempts.filter(player=player).select_related("game")) if player else []
    context = {
        "board": board,
        "changes_at": changes_at,
        "rules": board.rules,
        "is_today": board.day == today(),
        "first_attempt": next((each for each in mine if each.on_the_day), None),
        "unfinished": next((each.game for each in mine if not each.game.is_over), None),
        "streak": streaks(player)[board.variant] if player else None,
        "leaderboard": leaderboard(
            board, "moves" if request.GET.get("by") == "moves" else "time", player
        ),
        "month": month_of(board.rules, board.day, player),
    }
    return render(request, "daily/board.html", context)
