"""Replays: of one's own games, and by a shared link."""

from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.play.access import own_game
from games.play.changes import record_help
from games.play.errors import ConsentNeededError
from games.play.modes import Use, mode_of

from ..analysis import subjects
from ..limits import SHARED_REPLAYS
from ..models import Share, Subject
from ..replays import replay_of, use_of
from ..reports import timeline
from ..reviews import findings_of


@require_safe
@never_cache
def own(request: HttpRequest, game_id: UUID, subject: str = Subject.PLAYED) -> HttpResponse:
    subject = _subject(subject)
    try:
        game = own_game(request, game_id, use_of(subject))
    except ConsentNeededError:
        game = own_game(request, game_id, Use.PLAY)
        return render(request, "coach/consent.html", {"game": game, "mode": mode_of(game)})
    replay = replay_of(game, subject)
    findings = findings_of(game) if subject is Subject.PLAYED else None
    share = game.shares.filter(subject=subject).first()
    context = {
        "game": game,
        "subject": subject,
        "replay": replay,
        "may_analyse": subject is Subject.PLAYED and mode_of(game).allows(subjects.use_of(game)),
        "timeline": findings and timeline(findings, len(replay.moves)),
        "link": share and request.build_absolute_uri(share.get_absolute_url()),
    }
    return render(request, "coach/replay.html", context)


@require_POST
@never_cache
def agree(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Use.REPLAY, agreed=True)
    if mode_of(game).needs_consent:
        record_help(game, any_version=True)
    if "analysis" in request.POST:
        place = urlencode({"move": request.POST["analysis"]})
        return redirect(f"{reverse('coach:analysis', args=[game.pk])}?{place}")
    return redirect("coach:replay", game.pk)


@require_POST
@never_cache
def share(request: HttpRequest, game_id: UUID, subject: str) -> HttpResponse:
    game, subject = own_game(request, game_id, Use.SHARE), _subject(subject)
    replay_of(game, subject)  # not found, unless there is such a line
    Share.objects.get_or_create(game=game, subject=subject)
    return redirect(reverse("coach:replay", args=[game.pk, subject]) + "#share")


@require_POST
@never_cache
def unshare(request: HttpRequest, game_id: UUID, subject: str) -> HttpResponse:
    game, subject = own_game(request, game_id, Use.PLAY), _subject(subject)
    game.shares.filter(subject=subject).delete()
    messages.success(request, _("The link no longer works."))
    return redirect("coach:replay", game.pk, subject)


@require_safe
@never_cache
def shared(request: HttpRequest, token: str) -> HttpResponse:
    link = get_object_or_404(Share.objects.select_related("game"), token=token)
    mode_of(link.game).check(Use.SHARE)
    SHARED_REPLAYS.spend(request)
    replay = replay_of(link.game, Subject(link.subject))
    context = {"game": link.game, "subject": link.subject, "replay": replay}
    return render(request, "coach/shared.html", context)


def _subject(name: str) -> Subject:
    if name not in Subject.values:
        raise Http404
    return Subject(name)
