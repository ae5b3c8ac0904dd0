"""Personal tokens for the API. Only a digest is stored, so a token cannot be shown later."""

import hashlib
import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import ngettext

from .models import Tally, Token, User

MAX_TOKENS = 10
#: Lets people and secret scanners recognise a token that has leaked.
PREFIX = "sol_"
SHOWN_FOR = timedelta(minutes=1)
_FORM_REMEMBERED = timedelta(days=366)


def issue_token(user: User, name: str) -> str:
    token = PREFIX + secrets.token_urlsafe(32)
    with transaction.atomic():
        _lock(user)
        _store(user, name, token)
    return token


@transaction.atomic
def issue_token_once(user: User, name: str, form_key: str) -> str | None:
    """One token for a form, however often it is sent. None if it can no longer be shown.

    A double click shows only the second answer, so for a moment that must hold the token too.
    It is therefore worked out from the form's random key, which is stored nowhere.
    """
    made = salted_hmac("tokens", f"{user.pk} {form_key} {name}", algorithm="sha256").digest()
    token, now = PREFIX + urlsafe_base64_encode(made), timezone.now()
    _lock(user)
    # The mark outlasts the token, so that a reload cannot bring back one that was revoked.
    _mark, is_first = Tally.objects.get_or_create(
        key=f"token {_digest(token)}", defaults={"count": 1, "expires_at": now + _FORM_REMEMBERED}
    )
    if is_first:
        _store(user, name, token)
    fresh = user.tokens.filter(digest=_digest(token), created_at__gt=now - SHOWN_FOR)
    return token if fresh.exists() else None


def user_for_token(token: str) -> User | None:
    """The active user who holds this token, if there is one."""
    held = Token.objects.filter(digest=_digest(token), user__is_active=True)
    found = held.select_related("user").first()
    if found is None:
        return None
    if found.last_used != (today := timezone.localdate()):
        Token.objects.filter(pk=found.pk).update(last_used=today)
    return found.user


def _lock(user: User) -> None:
    # Racing requests count in turn. SQLite needs no row lock: its transactions never overlap.
    User.objects.select_for_update().get(pk=user.pk)


def _store(user: User, name: str, token: str) -> None:
    if user.tokens.count() >= MAX_TOKENS:
        message = ngettext(
            "An account can hold %(most)d token. Revoke one first.",
            "An account can hold %(most)d tokens. Revoke one first.",
            MAX_TOKENS,
        )
        raise ValidationError(message % {"most": MAX_TOKENS})
    user.tokens.create(name=name, digest=_digest(token))


def _digest(token: str) -> str:
    # A token is 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
