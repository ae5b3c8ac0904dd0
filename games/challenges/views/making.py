"""The pages on which a challenge is made."""

from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.limits import Limit
from accounts.players import find_player, get_player
from games.play.access import own_game
from games.play.limits import NEW_GUESTS
from games.play.modes import Use
from games.rules import VARIANTS

from .. import making
from ..access import visible_to
from ..forms import FromGameForm, NewChallengeForm
from ..models import MOST_PLAYERS, MOST_RACERS
from ..standings import news_for

NEW_CHALLENGES = Limit(
    "challenges",
    ngettext_lazy(
        "The limit of %(most)d new challenge a day is reached.",
        "The limit of %(most)d new challenges a day is reached.",
        "most",
    ),
    per_player=50,
    per_address=300,
    window=timedelta(days=1),
)
LISTED = 50
_get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@_get_or_post
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player, posted = find_player(request), request.POST if request.method == "POST" else None
    initial = {name: request.GET[name] for name in ("game", "club") if name in request.GET}
    form = NewChallengeForm(player, posted, initial=initial)
    if form.is_valid():
        data = form.cleaned_data
        if player is None:
            NEW_GUESTS.spend(request)
        challenge = making.on_a_secret_board(
            get_player(request),
            form.guest_name,
            VARIANTS[data["game"]],
            grade=data["grade"],
            is_race="is_race" in request.POST,
            club=data.get("club"),
            form_key=data["form_key"],
            charge=partial(NEW_CHALLENGES.spend, request),
        )
        return redirect(challenge)
    context = {"form": form, "most_players": MOST_PLAYERS, "most_racers": MOST_RACERS}
    if player:
        own = player.entries.filter(challenge__in=visible_to(player)).select_related("challenge")
        counted = own.defer("trail").annotate(players=Count("challenge__entries"))
        context["entries"] = counted.order_by("-joined_at")[:LISTED]
        context["with_news"] = set(news_for(player).values_list("challenge", flat=True))
    return render(request, "challenges/index.html", context)


@_get_or_post
@never_cache
def from_a_game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Use.PLAY)
    making.check_source(game)
    if made := making.made_from(game):
        return redirect(made)
    form = FromGameForm(game.player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "challenges/from_a_game.html", {"game": game, "form": form})
    club, charge = form.cleaned_data.get("club"), partial(NEW_CHALLENGES.spend, request)
    return redirect(making.from_a_game(game, form.guest_name, club=club, charge=charge))
