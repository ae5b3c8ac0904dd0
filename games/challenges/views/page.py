"""A challenge's own page: its lobby, its table of results, and what is done from there."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial, wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.players import find_player, get_player
from games.errors import RefusedError
from games.jobs.asking import Waiting
from games.play.limits import NEW_GAMES, NEW_GUESTS

from .. import entering, making
from ..access import visible_to
from ..forms import NameForm
from ..models import MOST_RACERS, Challenge, Entry
from ..progress import cards_in_all
from ..standings import Standing, entries_of, standings
from .making import NEW_CHALLENGES


@dataclass(frozen=True)
class Visit:
    """A challenge as one visitor finds it."""

    challenge: Challenge
    player: Player | None

    @cached_property
    def entries(self) -> list[Entry]:
        return entries_of(self.challenge)

    @cached_property
    def own(self) -> Entry | None:
        return next((each for each in self.entries if each.player == self.player), None)

    @property
    def maker(self) -> Entry | None:
        return next((e for e in self.entries if e.player_id == self.challenge.maker_id), None)

    @property
    def is_alone(self) -> bool:
        return self.entries == [self.own]

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.challenge, self.entries)

    @property
    def to_beat(self) -> Entry | None:
        return next((each.entry for each in self.standings if each.rank), None)

    @property
    def seats(self) -> list[tuple[Entry, bool]]:
        return [(each, entering.is_away(each)) for each in self.entries]

    @cached_property
    def leads(self) -> bool:
        return self.own is not None and entering.leads(self.challenge, self.own)

    @cached_property
    def board_wait(self) -> Waiting | None:
        return making.wait_for_board(self.challenge)

    @property
    def no_room(self) -> str:
        return entering.why_no_room(self.challenge, len(self.entries))

    @property
    def cards(self) -> int:
        return cards_in_all(self.challenge.rules)

    @property
    def may_watch(self) -> bool:
        return self.challenge.is_closed or (self.own is not None and self.own.is_over)

    @property
    def has_rematch(self) -> bool:
        return Challenge.objects.filter(rematch_of=self.challenge).exists()


def of_challenge(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands the view a visit. A refusal leads back to the challenge's page, which says why."""

    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
        player, page = find_player(request), reverse("challenges:challenge", args=[token])
        if (challenge := visible_to(player).filter(token=token).first()) is None:
            if request.user.is_anonymous and Challenge.objects.filter(token=token).exists():
                return redirect_to_login(page)
            raise Http404(_("There is no such challenge."))
        try:
            return view(request, Visit(challenge, player), **kwargs)
        except RefusedError as error:
            messages.warning(request, error.detail)
            return redirect(page)

    return wrapper


@require_safe
@of_challenge
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _page(request, visit, NameForm(visit.player))


@require_safe
@of_challenge
def changes(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The parts of the page that change by themselves, unless they are those that it has."""
    parts = _live_parts(request, visit)
    if parts["digest"] == request.GET.get("digest"):
        parts["html"] = {}
    return JsonResponse(parts)


@require_POST
@of_challenge
def play(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Join, if the visitor has not; then begin their game, unless they came for a lobby."""
    own, challenge = visit.own, visit.challenge
    if own is None:
        form = NameForm(visit.player, request.POST)
        if not form.is_valid():
            return _page(request, visit, form)
        if visit.player is None:
            NEW_GUESTS.spend(request)
        try:
            own = entering.join(challenge, get_player(request), form.guest_name)
        except entering.NameTakenError as error:
            form.add_error("name", error.detail)
            return _page(request, visit, form)
    if "join" in request.POST:
        return redirect(challenge)
    return redirect(entering.begin(own, charge=partial(NEW_GAMES.spend, request)))


@require_POST
@of_challenge
def start_race(request: HttpRequest, visit: Visit) -> HttpResponse:
    entering.start_race(_own(visit))
    return redirect(visit.challenge)


@require_POST
@of_challenge
def free_seat(request: HttpRequest, visit: Visit, number: int) -> HttpResponse:
    if visit.own:
        entering.free_seat(visit.own, number)
    return redirect(visit.challenge)


@require_POST
@of_challenge
def rematch(request: HttpRequest, visit: Visit) -> HttpResponse:
    own = _own(visit)
    challenge = making.rematch(own, charge=partial(NEW_CHALLENGES.spend, request))
    try:
        entry = entering.join(challenge, own.player, own.name)
    except RefusedError as error:
        messages.warning(request, error.detail)
    else:
        if own.name_hidden:
            Entry.objects.filter(pk=entry.pk).update(name_hidden=True)
    return redirect(challenge)


def _own(visit: Visit) -> Entry:
    if visit.own is None:
        raise RefusedError(_("Only those who have joined this challenge can do that."))
    return visit.own


def _page(request: HttpRequest, visit: Visit, form: NameForm) -> HttpResponse:
    context = {
        "visit": visit,
        "challenge": visit.challenge,
        "form": form,
        "live": _live_parts(request, visit),
        "link": request.build_absolute_uri(visit.challenge.get_absolute_url()),
    }
    return render(request, "challenges/challenge.html", context)


def _live_parts(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    challenge, own = visit.challenge, visit.own
    if own:
        has_news = any(each.ended_at and each.ended_at > own.looked_at for each in visit.entries)
        entering.note_look(own, always=has_news)
    # Their buttons send the page's one form, so they hold no token that would differ each time.
    context = {"visit": visit, "challenge": challenge, "most_racers": MOST_RACERS}
    html = {
        part: render_to_string(f"challenges/_{part}.html", context)
        for part in ("next_step", "players")
    }
    is_soon = challenge.is_gathering or challenge.seconds_to_start or not challenge.start
    return {
        "html": html,
        "digest": hashlib.sha256("".join(html.values()).encode()).hexdigest()[:16],
        "starts_in": challenge.seconds_to_start,
        "again_in": 30 if challenge.is_closed else 1 if is_soon else 2,
    }
