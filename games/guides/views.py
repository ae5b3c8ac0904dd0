"""The pages that are the same for everybody: home, rules and help."""

from collections import defaultdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.players import find_player
from games.groups import FEATURED, groups_for
from games.rules import Rules
from games.rules.scores import is_scored

from . import summaries, traits
from .results import result_for


@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    games = groups_for(find_player(request))
    return render(request, "home.html", {"featured": games[:FEATURED], "others": games[FEATURED:]})


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    tables = defaultdict(list)
    for group in groups_for(None):
        for rules in group.games:
            tables[traits.kind_of(rules)].append((rules, traits.of(rules), result_for(rules)))
    return render(request, "guides/index.html", {"tables": tables.items()})


@require_safe
def rules_page(request: HttpRequest, rules: Rules) -> HttpResponse:
    context = {
        "rules": rules,
        "pitch": summaries.pitch(rules),
        "goal": summaries.goal(rules),
        "set_up": summaries.set_up(rules),
        "play": summaries.play(rules),
        "winning": summaries.winning(rules),
        "is_scored": is_scored(rules),
        "traits": traits.of(rules),
        "relatives": [(each, traits.differences(each, rules)) for each in traits.relatives(rules)],
        "result": result_for(rules),
    }
    return render(request, [f"guides/games/{rules.slug}.html", "guides/rules.html"], context)


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "guides/help.html")
