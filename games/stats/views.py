from functools import partial

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.players import find_player
from accounts.requests import HtmxRequest
from games.coach import reviews
from games.coach.limits import REVIEWS
from games.rules import VARIANTS, Rules

from .chart import SPANS, draw_chart
from .figures import statistics
from .habits import habits, unreviewed
from .history import past_games
from .trend import draw_trend

GAMES_PER_PAGE = 25


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    chosen, found = _chosen_game(request), statistics(player)
    span = SPANS.get(request.GET.get("span", ""), SPANS["days"])
    games = (each for each in found.outcomes if not chosen or each.variant == chosen.slug)
    context = {
        "chosen": chosen,
        "figures": found.by_game[chosen.slug] if chosen else found.overall,
        "rows": [(VARIANTS[slug], each) for slug, each in found.by_game.items() if each.played],
        "chart": draw_chart(games, span),
        "spans": SPANS,
    }
    return render(request, "stats/overview.html", context | _habits(player, chosen))


@require_safe
@never_cache
def habits_so_far(request: HtmxRequest) -> HttpResponse:
    """The statistics page asks for this while recent games are being reviewed."""
    chosen = _chosen_game(request)
    if not request.htmx:
        return _back_to_habits(chosen)
    context = _habits(find_player(request), chosen)
    # Drawing it again would take the focus from someone who is reading it.
    if request.GET.get("shown") == context["stage"]:
        return HttpResponse(status=204)
    return render(request, "stats/_habits.html", context)


@require_POST
@never_cache
def review_recent(request: HttpRequest) -> HttpResponse:
    chosen = _chosen_game(request)
    games = unreviewed(find_player(request), chosen)
    reviews.ask_for_batch(games, charge=partial(REVIEWS.spend, request))
    return _back_to_habits(chosen)


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    chosen, games = _chosen_game(request), past_games(find_player(request))
    if chosen:
        games = games.filter(variant=chosen.slug)
    page = Paginator(games, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "stats/history.html", {"chosen": chosen, "page": page})


def _habits(player: Player | None, chosen: Rules | None) -> dict[str, object]:
    found, pending = habits(player, chosen), player and reviews.advance_batch(player)
    waiting = reviews.batch_of(player).count() if player and pending else 0
    return {
        "chosen": chosen,
        "habits": found,
        "trend": draw_trend(found.over_time),
        "unreviewed": 0 if pending else len(unreviewed(player, chosen)),
        "pending": pending,
        "waiting": waiting,
        "stage": f"{waiting}-{pending.coming:d}" if pending else "done",
    }


def _back_to_habits(chosen: Rules | None) -> HttpResponse:
    query = {"game": chosen.slug} if chosen else None
    return redirect(reverse("stats:overview", query=query, fragment="habits"))


def _chosen_game(request: HttpRequest) -> Rules | None:
    slug = request.GET.get("game", "")
    if slug and slug not in VARIANTS:
        raise Http404
    return VARIANTS.get(slug)
