"""Asking for a confirmation link to be mailed, and telling the visitor if none will be.

django-allauth's own limit counts a mail that failed and refuses in silence, so it is not used.
"""

import math
from datetime import datetime, timedelta

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from . import outbox
from .models import User

#: The same link is not mailed again sooner than this.
PAUSE = timedelta(minutes=3)
MOST_AN_HOUR = 5
_HOUR = timedelta(hours=1)


def send_link(request: HttpRequest, address: EmailAddress) -> str | None:
    """The id of the mail with this address's link. Unless it is a new one, a message says why.

    An unsaved address stands for a sign-up with one that is taken. Its owner is told so instead.
    """
    key, now = f"mailed:{salted_hmac('links', address.email).hexdigest()}", timezone.now()
    earlier: list[tuple[datetime, int | None, str]] = cache.get(key, [])
    earlier = [each for each in earlier if now - each[0] < _HOUR and settings.RATE_LIMITS]
    if same := [(time, mail) for time, link, mail in earlier if link == address.pk]:
        asked_at, mail = same[-1]
        progress = outbox.progress(mail)
        if progress.is_pending:
            outbox.try_now(mail)
            text = _("No second mail was made: the one to %(email)s had not gone yet.")
            messages.info(request, text % {"email": address.email})
            return mail
        if progress is outbox.Progress.SENT and now - asked_at < PAUSE:
            text = _(
                "No new mail was sent: one went to %(email)s less than three minutes ago, "
                "and its link still works."
            )
            messages.warning(request, text % {"email": address.email})
            return mail
    if len(earlier) >= MOST_AN_HOUR:
        minutes = math.ceil((earlier[0][0] + _HOUR - now) / timedelta(minutes=1))
        text = ngettext(
            "No mail was sent: an address gets %(most)d an hour. Try again in %(minutes)d minute.",
            "No mail was sent: an address gets %(most)d an hour. Try again in %(minutes)d minutes.",
            minutes,
        )
        messages.error(request, text % {"most": MOST_AN_HOUR, "minutes": minutes})
        return None
    if address.pk:
        address.send_confirmation(request)
    else:
        get_adapter().send_account_already_exists_mail(address.email)
    new = outbox.last_stored(request)
    cache.set(key, [*earlier, (now, address.pk, new)], _HOUR.total_seconds())
    return new


def ask_to_change(request: HttpRequest, user: User, email: str) -> str | None:
    """Mail the link for a change of address. One that is over the limit replaces no older one."""
    address, is_new = EmailAddress.objects.get_or_create(user=user, email=email)
    mail = send_link(request, address)
    if mail:
        user.waiting_changes().exclude(pk=address.pk).delete()
    elif is_new:
        address.delete()
    return mail
