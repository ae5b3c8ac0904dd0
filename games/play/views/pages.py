"""The addresses at which a table is shown."""

import random
from functools import cache, partial
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.players import find_player
from accounts.preferences import Preferences
from accounts.requests import HtmxRequest
from games.durations import clock_text
from games.errors import RefusedError, explain
from games.groups import note_recent
from games.guides.summaries import three_lines
from games.rules import MAX_DEAL, WASTE, Rules, RulesError, layout, parse_deal

from .. import actions, starting
from ..access import NotYourGameError, own_game, player_for_new_game
from ..clock import elapsed_ms
from ..errors import PoolEmptyError
from ..forms import DealingForm, SettingsForm
from ..limits import NEW_GAMES
from ..models import Game
from ..modes import Use, mode_of
from ..names import pile_names
from ..posted import read_number
from ..statements import has_begun_any
from .answers import table_html


@require_safe
@never_cache
def table(request: HtmxRequest, rules: Rules) -> HttpResponse:
    if "game" in request.GET:
        return _named_game(request, rules)
    try:
        game = _resume_or_start(request, rules)
    except PoolEmptyError as error:
        return _wait(request, rules, error)
    return _go(request, request.path) if request.htmx else table_page(request, game)


@require_safe
@never_cache
def deal(request: HttpRequest, rules: Rules, number: str) -> HttpResponse:
    try:
        parsed = parse_deal(number)
    except RulesError as error:
        return _no_such_deal(request, rules, error, status=404)
    if "game" in request.GET:
        return _named_game(request, rules)
    game = starting.resumable(find_player(request), rules, parsed)
    game = game or starting.start_numbered(player_for_new_game(request), rules, parsed)
    return table_page(request, game)


@require_safe
@never_cache
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return table_page(request, own_game(request, game_id, Use.PLAY))


@require_POST
def new_deal(request: HtmxRequest, game_id: UUID) -> HttpResponse:
    old = own_game(request, game_id, Use.PLAY)
    try:
        number = parse_deal(request.POST["number"].strip()) if "number" in request.POST else None
        version = read_number(request.POST, "version") if request.POST.get("version") else None
        charge = partial(NEW_GAMES.spend, request)
        dealt = starting.new_deal(old, number=number, version=version, charge=charge)
    except RefusedError as error:
        return HttpResponse(error.detail, status=error.status, content_type="text/plain")
    except RulesError as error:
        return _no_such_deal(request, old.rules, error, status=400)
    except PoolEmptyError as error:
        return _wait(request, old.rules, error)
    return _go(request, _address(dealt, by_number=bool(number)))


@require_POST
def deal_again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    old = own_game(request, game_id, Use.PLAY)
    if old.deal is None:
        return redirect(old)
    charge = partial(NEW_GAMES.spend, request)
    dealt = starting.deal_again(old.player, old.rules, old.deal, charge=charge)
    return redirect(_address(dealt, by_number=True))


def table_page(request: HttpRequest, game: Game) -> HttpResponse:
    rules, mode, preferences = game.rules, mode_of(game), game.player.preferences
    # A game that is resumed has not come through `own_game`.
    mode.check(Use.PLAY)
    actions.open_at_table(game)
    if mode.is_whole_game:
        note_recent(game.player, rules)
    is_new = not (game.is_over or game.started_at or has_begun_any(game.player, game.variant))
    own = game.get_absolute_url()
    address = own if request.path == own else f"{request.path}?game={game.pk}"
    context = {
        "game": game,
        "mode": mode,
        "rules": rules,
        "table": table_html(request, game),
        "time": clock_text(elapsed_ms(game)),
        "game_url": own,
        "layout": lambda: layout(rules),
        # These are called only if the part of the page that shows them is not cached.
        "pile_names": lambda: pile_names(game.position),
        "has_waste": lambda: WASTE in game.position.piles,
        "dealing_form": lambda: DealingForm(preferences),
        "settings_form": lambda: SettingsForm(preferences, games=[rules]),
        "summary": three_lines(rules) if is_new else (),
        "may_offer_faces": not (
            preferences.large_faces or preferences.large_faces_offered or game.is_over
        ),
        "max_deal": str(MAX_DEAL),
        "modules": _modules(),
        "address": address,
        # After logging in, a game under way on another device comes before an untouched deal.
        "login_next": address if game.started_at else request.path,
    }
    if changes_at := mode.changes_at:
        context["closes_in"] = str((changes_at - timezone.now()).total_seconds())
    return render(request, mode.table_template, context)


def _resume_or_start(request: HttpRequest, rules: Rules) -> Game:
    player = find_player(request)
    if game := starting.resumable(player, rules):
        return game
    preferences = player.preferences if player else Preferences()
    starting.check_can_deal(rules, winnable=preferences.winnable)
    return starting.start_preferred(player_for_new_game(request), rules)


def _named_game(request: HttpRequest, rules: Rules) -> HttpResponse:
    """The script adds `?game=` to the address, so that Reload and Back show the same game.

    To anyone else, such as a friend who was sent it, the address means what it does without that.
    """
    try:
        game = own_game(request, UUID(request.GET["game"]), Use.PLAY)
    except ValueError:
        return redirect(request.path)
    except NotYourGameError as error:
        if error.needs_login:
            raise
        return redirect(request.path)
    return table_page(request, game) if game.rules is rules else redirect(request.path)


def _address(game: Game, *, by_number: bool) -> str:
    """The game is named where the address alone would resume another."""
    name, parts = ("play:deal", [game.deal]) if by_number else ("play:table", [])
    resumed = starting.resumable(game.player, game.rules, *parts)
    query = None if resumed == game else {"game": str(game.pk)}
    return reverse(name, args=[game.rules, *parts], query=query)


@cache
def _modules() -> list[str]:
    """The script's files, so that the browser need not find them one import at a time."""
    static = settings.ASSETS_DIR / "static"
    found = [
        path for part in ("shared", "board", "table") for path in static.glob(f"js/{part}/*.js")
    ]
    return sorted(path.relative_to(static).as_posix() for path in found)


def _go(request: HtmxRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


def _wait(request: HtmxRequest, rules: Rules, error: PoolEmptyError) -> HttpResponse:
    """A page that repeats the request until there is a proved deal."""
    context = {"rules": rules, "error": error, "any_deal": random.randint(1, MAX_DEAL)}
    template = "play/_waiting.html" if request.htmx else "play/waiting.html"
    return render(request, template, context)


def _no_such_deal(
    request: HttpRequest, rules: Rules, error: RulesError, *, status: int
) -> HttpResponse:
    context = {"rules": rules, "detail": explain(error)}
    return render(request, "play/no_such_deal.html", context, status=status)
