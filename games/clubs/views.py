"""A club's pages. To anyone but a member, a club does not exist."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.invitations import may_sign_up
from accounts.limits import Limit
from accounts.players import get_player
from games.daily import boards
from games.daily.days import DAY, today
from games.daily.leaderboards import leaderboard
from games.errors import RefusedError

from . import members, weeks
from .forms import ClubForm
from .models import MOST_CLUBS, MOST_MEMBERS, Club, Membership

NEW_CLUBS = Limit(
    "clubs",
    ngettext_lazy(
        "The limit of %(most)d new club an hour is reached.",
        "The limit of %(most)d new clubs an hour is reached.",
        "most",
    ),
    per_player=10,
    per_address=100,
)
_get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def for_members(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands the view the visitor's membership of the club in the address."""

    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, key: str, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            page = reverse("clubs:club", args=[key]) if request.method == "POST" else None
            return redirect_to_login(page or request.get_full_path())
        own = get_player(request).memberships.select_related("club", "player")
        membership = get_object_or_404(own, club__key=key)
        weeks.keep_past_weeks(membership.club)
        return view(request, membership, **kwargs)

    return wrapper


@_get_or_post
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    form = ClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        NEW_CLUBS.spend(request)
        try:
            return redirect(members.found(get_player(request), **form.cleaned_data))
        except RefusedError as error:
            form.add_error(None, error.detail)
    own = get_player(request).memberships if request.user.is_authenticated else None
    context = {
        "form": form,
        "memberships": own.select_related("club").order_by("joined_at") if own else (),
        "most_clubs": MOST_CLUBS,
        "most_members": MOST_MEMBERS,
    }
    return render(request, "clubs/index.html", context)


@_get_or_post
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    if (club := Club.objects.filter(invitation=token).first()) is None:
        return render(request, "clubs/invitation.html", status=404)
    if request.user.is_authenticated:
        if request.method == "POST":
            members.join(get_player(request), club)
        if club.memberships.filter(player=get_player(request)).exists():
            return redirect(club)
    elif request.method == "POST":
        return redirect_to_login(request.path)
    return render(
        request, "clubs/invitation.html", {"club": club, "may_sign_up": may_sign_up(request)}
    )


@require_safe
@for_members
def club_page(request: HttpRequest, own: Membership, day: date | None = None) -> HttpResponse:
    """With a day: its leaderboards, and its week's table."""
    club, latest = own.club, today()
    day, first = day or latest, weeks.monday_of(club.created_at.date() - DAY)
    if not first <= day <= latest:
        raise Http404(_("The club has no table for that day."))
    monday = weeks.monday_of(day)
    of_the_day = {board.variant: board for board in boards.published().filter(day=day)}
    shown = filter(None, (of_the_day.get(rules.slug) for rules in club.variants))
    context = {
        "club": club,
        "own": own,
        "day": day,
        "is_today": day == latest,
        "day_before": day - DAY if day > first else None,
        "day_after": day + DAY if day < latest else None,
        "monday": monday,
        "is_this_week": monday == weeks.monday_of(latest),
        "places": weeks.table(club, monday),
        "past_weeks": _past_weeks(club, latest),
        "boards": [
            (board, leaderboard(board, "time", own.player, among=weeks.members(club)))
            for board in shown
        ],
        "is_alone": club.memberships.count() == 1,
    }
    return render(request, "clubs/club.html", context)


def _past_weeks(club: Club, latest: date) -> list[date]:
    """The newest first. Last week is not kept until its Sunday's ranking has closed."""
    unkept = [club.open_week] if club.open_week < weeks.monday_of(latest) else []
    return [*unkept, *club.weeks.order_by("-monday").values_list("monday", flat=True)]


@_get_or_post
@for_members
def members_page(request: HttpRequest, own: Membership) -> HttpResponse:
    club = own.club
    initial = {"name": club.name, "games": club.games.split()}
    form = ClubForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        members.change(own.player, club, **form.cleaned_data)
        messages.success(request, _("The club's name and games are saved."))
        return redirect("clubs:members", club.key)
    context = {
        "club": club,
        "own": own,
        "form": form,
        "memberships": club.memberships.select_related("player__user").order_by("joined_at"),
        "link": request.build_absolute_uri(reverse("clubs:invitation", args=[club.invitation])),
        "most_members": MOST_MEMBERS,
    }
    return render(request, "clubs/members.html", context)


@require_POST
@for_members
def renew(request: HttpRequest, own: Membership) -> HttpResponse:
    members.renew_invitation(own.player, own.club)
    messages.success(request, _("The old link no longer works. Here is the new one."))
    return redirect("clubs:members", own.club.key)


@_get_or_post
@for_members
def remove(request: HttpRequest, own: Membership, number: int) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, own, "remove", number)
    if members.remove(own.player, own.club, number):
        messages.success(request, _("They are removed, and the invitation has a new link."))
    else:
        messages.info(request, _("That player is no longer a member."))
    return redirect("clubs:members", own.club.key)


@_get_or_post
@for_members
def hand_over(request: HttpRequest, own: Membership, number: int) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, own, "hand_over", number)
    # The second half of a double click finds it done.
    if not own.club.memberships.filter(pk=number, is_owner=True).exists():
        members.hand_over(own.player, own.club, number)
    messages.success(request, _("The club is handed over."))
    return redirect("clubs:members", own.club.key)


@_get_or_post
@for_members
def leave(request: HttpRequest, own: Membership) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, own, "leave")
    members.leave(own.player, own.club, may_close="closes" in request.POST)
    messages.success(request, _("You have left the club."))
    return redirect("clubs:index")


@_get_or_post
@for_members
def dissolve(request: HttpRequest, own: Membership) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, own, "dissolve")
    members.dissolve(own.player, own.club)
    messages.success(request, _("The club is closed."))
    return redirect("clubs:index")


def _ask(request: HttpRequest, own: Membership, deed: str, number: int = 0) -> HttpResponse:
    others = own.club.memberships.exclude(pk=own.pk)
    other = others.filter(pk=number).first()
    if (deed != "leave" and not own.is_owner) or (number and not other):
        return redirect("clubs:members", own.club.key)
    context = {"club": own.club, "own": own, "other": other, "is_alone": not others.exists()}
    return render(request, f"clubs/ask/{deed}.html", context)
