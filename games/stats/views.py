from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import find_player
from games.rules import VARIANTS, Rules

from .chart import SPANS, draw_chart
from .figures import statistics
from .history import past_games

GAMES_PER_PAGE = 25


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    chosen, found = _chosen_game(request), statistics(find_player(request))
    span = SPANS.get(request.GET.get("span", ""), SPANS["days"])
    games = (each for each in found.outcomes if not chosen or each.variant == chosen.slug)
    context = {
        "chosen": chosen,
        "figures": found.by_game[chosen.slug] if chosen else found.overall,
        "rows": [(VARIANTS[slug], each) for slug, each in found.by_game.items() if each.played],
        "chart": draw_chart(games, span),
        "spans": SPANS,
    }
    return render(request, "stats/overview.html", context)


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    chosen, games = _chosen_game(request), past_games(find_player(request))
    if chosen:
        games = games.filter(variant=chosen.slug)
    page = Paginator(games, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "stats/history.html", {"chosen": chosen, "page": page})


def _chosen_game(request: HttpRequest) -> Rules | None:
    slug = request.GET.get("game", "")
    if slug and slug not in VARIANTS:
        raise Http404
    return VARIANTS.get(slug)
