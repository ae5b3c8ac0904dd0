"""Mailing a confirmation link, and telling the visitor whether it went.

django-allauth's own limit counts a mail that failed and refuses in silence, so it is not used.
"""

import math
from datetime import datetime, timedelta
from enum import Enum, auto

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from .models import User

#: The same link is not mailed again sooner than this.
PAUSE = timedelta(minutes=3)
MOST_AN_HOUR = 5
_HOUR = timedelta(hours=1)


class Delivery(Enum):
    SENT = auto()
    #: Not sent now, because the same link went a moment ago.
    SENT_BEFORE = auto()
    OVER_LIMIT = auto()
    FAILED = auto()

    @property
    def has_link(self) -> bool:
        return self in (Delivery.SENT, Delivery.SENT_BEFORE)


def send_link(request: HttpRequest, address: EmailAddress) -> Delivery:
    """Mail the address its link. If none is sent, a message on the next page says why.

    An unsaved address stands for a sign-up with one that is taken. Its owner is told so instead.
    """
    key, now = f"links:{salted_hmac('links', address.email).hexdigest()}", timezone.now()
    earlier: list[tuple[datetime, int | None]] = cache.get(key, []) if settings.RATE_LIMITS else []
    earlier = [(time, link) for time, link in earlier if now - time < _HOUR]
    if any(link == address.pk and now - time < PAUSE for time, link in earlier):
        text = _(
            "No new mail was sent: one went to %(email)s less than three minutes ago, "
            "and its link still works."
        )
        messages.warning(request, text % {"email": address.email})
        return Delivery.SENT_BEFORE
    if len(earlier) >= MOST_AN_HOUR:
        minutes = math.ceil((earlier[0][0] + _HOUR - now) / timedelta(minutes=1))
        text = ngettext(
            "No mail was sent: an address gets %(most)d an hour. Try again in %(minutes)d minute.",
            "No mail was sent: an address gets %(most)d an hour. Try again in %(minutes)d minutes.",
            minutes,
        )
        messages.error(request, text % {"most": MOST_AN_HOUR, "minutes": minutes})
        return Delivery.OVER_LIMIT
    try:
        if address.pk:
            address.send_confirmation(request)
        else:
            get_adapter().send_account_already_exists_mail(address.email)
    except ImmediateHttpResponse:
        text = _("Our mail server did not take the message. Check the address, or try again soon.")
        messages.error(request, text)
        return Delivery.FAILED
    cache.set(key, [*earlier, (now, address.pk)], _HOUR.total_seconds())
    return Delivery.SENT


def ask_to_change(request: HttpRequest, user: User, email: str) -> Delivery:
    """Mail the link for a change of address. Only once it has gone does it replace an older one."""
    address, is_new = EmailAddress.objects.get_or_create(user=user, email=email)
    delivery = send_link(request, address)
    if delivery.has_link:
        user.waiting_changes().exclude(pk=address.pk).delete()
    elif is_new:
        address.delete()
    return delivery
