"""Signing up by invitation only. A visitor who has followed a link carries it in their session."""

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from .models import Acceptance, Invitation, User

_FOLLOWED, _ACCEPTED = "invitation", "invitation_accepted"


def may_sign_up(request: HttpRequest) -> bool:
    if not settings.INVITATION_ONLY:
        return True
    invitation = _followed(request).first()
    # Whoever took the last place may still correct their sign-up, which gives that place back.
    return invitation is not None and (invitation.places_left > 0 or _ACCEPTED in request.session)


def accept(request: HttpRequest, user: User) -> bool:
    """Take a place for a new user, in the transaction that makes them. False if none is left."""
    if not settings.INVITATION_ONLY:
        return True
    invitation = _followed(request).select_for_update().first()
    if invitation is None or invitation.places_left < 1:
        return False
    Acceptance.objects.create(invitation=invitation, user=user)
    request.session[_ACCEPTED] = True
    return True


@require_safe
@never_cache
def follow(request: HttpRequest, token: str) -> HttpResponse:
    if Invitation.objects.filter(token=token).exists():
        request.session[_FOLLOWED] = token
    return redirect("account_signup") if may_sign_up(request) else closed_page(request)


def closed_page(request: HttpRequest) -> HttpResponse:
    return render(request, "account/signup_closed.html")


def _followed(request: HttpRequest) -> QuerySet[Invitation]:
    token = request.session.get(_FOLLOWED, "")
    return Invitation.objects.filter(token=token, expires_at__gt=timezone.now())
