"""Storing mail for a worker to send, and what a page may say about it.

A page sees the same states whether or not an address has an account, since one without gets a
mail too.
"""

from datetime import timedelta
from enum import StrEnum, auto
from uuid import UUID

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone

from .models import Mail, User

#: A worker renews this while it sends. If the worker dies, the mail is then due again.
LEASE = timedelta(seconds=10)
#: A mail is tried for as long as its link works. A notice is tried as long as a confirmation.
KEPT = timedelta(days=3)
RESETS_KEPT = timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
_RESETS = ("account/email/password_reset_key", "account/email/unknown_account")


class Progress(StrEnum):
    WAITING = auto()
    #: The mail server has not taken it so far.
    RETRYING = auto()
    NO_WORKER = auto()
    SENT = auto()
    FAILED = auto()
    #: It was withdrawn with its account or its address, or is too old to be remembered.
    UNKNOWN = auto()

    @property
    def is_pending(self) -> bool:
        return self in (Progress.WAITING, Progress.RETRYING, Progress.NO_WORKER)


def store(
    request: HttpRequest,
    template: str,
    message: EmailMessage,
    user: User | None,
    address: EmailAddress | None,
) -> None:
    now = timezone.now()
    mail = Mail(
        user=user,
        address=address,
        to=message.to[0],
        subject=str(message.subject),
        body=str(message.body),
        created_at=now,
        due_at=now,
        expires_at=now + (RESETS_KEPT if template in _RESETS else KEPT),
    )
    # allauth's forms pass nothing back from sending, so the request carries it to the page.
    request.META["solitaire.mail"] = str(mail.pk)
    try:
        with transaction.atomic():
            mail.save(force_insert=True)
    except IntegrityError:
        # The account or the address was deleted during this request, and its mail goes with it.
        return


def last_stored(request: HttpRequest) -> str | None:
    """The id of the mail that this request stored last."""
    return request.META.get("solitaire.mail")


def progress(mail_id: UUID | str | None) -> Progress:
    mail, now = Mail.objects.filter(pk=mail_id).first() if mail_id else None, timezone.now()
    if mail is None:
        return Progress.UNKNOWN
    if mail.sent:
        return Progress.SENT
    if mail.due_at is None or mail.expires_at <= now:
        return Progress.FAILED
    # A worker that is running either takes a mail when it is due, or is busy with another.
    if mail.due_at < now - LEASE and not Mail.objects.filter(tried_at__gt=now - LEASE).exists():
        return Progress.NO_WORKER
    return Progress.RETRYING if mail.failures else Progress.WAITING


def try_now(mail_id: str) -> None:
    """Cut short the wait for the next try, unless a worker has only just had the mail."""
    now = timezone.now()
    Mail.objects.filter(pk=mail_id, due_at__gt=now, tried_at__lt=now - LEASE).update(due_at=now)
