"""A player's profile, which nobody else finds until its owner opens it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player, User
from accounts.players import get_player
from accounts.views import with_user
from games.daily.days import today
from games.daily.streaks import streaks
from games.puzzles.ratings import rating_of
from games.rules import VARIANTS
from games.stats.figures import statistics

from .trophies import DAYS_FOR, Month, months, wins_of


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def own(request: HttpRequest, user: User) -> HttpResponse:
    if request.method == "POST":
        user.profile_open = request.POST.get("open") == "yes"
        user.save(update_fields=["profile_open"])
        opened, closed = _("Your profile is open."), _("Your profile is private.")
        messages.success(request, opened if user.profile_open else closed)
    return redirect("profiles:profile", user.pk)


@require_safe
@never_cache
def profile(request: HttpRequest, number: int) -> HttpResponse:
    is_own = request.user.pk == number
    found = Player.objects.filter(user=number).select_related("user")
    player = get_player(request) if is_own else found.first()
    if not (player and player.user and (is_own or player.user.profile_url)):
        raise Http404(_("There is no such profile, or it is private."))
    won, first, daily = months(wins_of(player)), today().replace(day=1), streaks(player)
    figures = statistics(player).by_game
    context = {
        "owner": player.user,
        "is_own": is_own,
        "trophies": [month for month in won if month.metal],
        "month": next((each for each in won if each.first == first), Month(first, 0)),
        "days_for": {metal.value: days for metal, days in DAYS_FOR.items()},
        "rating": rating_of(player) if player.results.exists() else None,
        "games": [
            (rules, figures[slug], daily[slug])
            for slug, rules in VARIANTS.items()
            if figures[slug].won
        ],
    }
    return render(request, "profiles/profile.html", context)
