"""Sending stored mail, on a thread that every worker runs beside its searches.

The thread reads the table itself. So mail needs no broker, waits for no search, and delays none.
"""

import contextlib
import logging
import smtplib
import ssl
import threading
import time
from concurrent.futures import Future, wait
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db import Error, close_old_connections, connection
from django.db.models import QuerySet
from django.utils import timezone

from .models import Mail
from .outbox import LEASE

logger = logging.getLogger(__name__)

#: The waits after the first failure, the second and so on. The last one repeats.
RETRIES = [timedelta(seconds=seconds) for seconds in (10, 30, 60, 120, 300)]
#: For a server that answers just often enough to escape EMAIL_TIMEOUT.
LONGEST_TRY_SECONDS = 60
_POLL_SECONDS = 1
_RENEW_SECONDS = 2


def start_sending() -> None:
    threading.Thread(target=_keep_sending, name="mail", daemon=True).start()


def send_due() -> None:
    """Try each mail that is due, new ones first. Any number of workers can do this at once."""
    due = Mail.objects.order_by("failures", "due_at")
    while mail := due.filter(due_at__lte=timezone.now()).first():
        if mail.expires_at <= timezone.now():
            logger.error("A mail expired before it could be sent.")
            _finish(Mail.objects.filter(pk=mail.pk, sent=False), sent=False)
        elif _hold(Mail.objects.filter(pk=mail.pk, due_at=mail.due_at)):
            _try(mail)


def _keep_sending() -> None:
    while True:
        try:
            close_old_connections()
            send_due()
        except Error as error:
            logger.warning("Stored mail is out of reach: %s", type(error).__name__)
            connection.close()
        except Exception:
            # Nothing would start this thread again.
            logger.exception("Sending mail failed.")
        time.sleep(_POLL_SECONDS)


def _try(mail: Mail) -> None:
    unfinished = Mail.objects.filter(pk=mail.pk).exclude(due_at=None)
    outcome: Future[None] = Future()
    # On a thread of its own, so that this one can renew the lease while the server is slow.
    threading.Thread(target=_hand_over, args=(mail, outcome), daemon=True).start()
    deadline = time.monotonic() + LONGEST_TRY_SECONDS
    while not wait([outcome], _RENEW_SECONDS).done and time.monotonic() < deadline:
        _hold(unfinished)
    error = outcome.exception() if outcome.done() else TimeoutError()
    if error is None:
        _finish(Mail.objects.filter(pk=mail.pk), sent=True)
        return
    # The server's words are left out, since they may quote the address.
    logger.error("A mail was not sent: %s %s", type(error).__name__, _reply_code(error) or "")
    # A refused login or sender is for the operator to mend, so the mail waits for that.
    refused = isinstance(error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError)
    if refused and _reply_code(error) >= 500:
        _finish(unfinished, sent=False)
        return
    now, pause = timezone.now(), RETRIES[min(mail.failures, len(RETRIES) - 1)]
    due_at = min(now + pause, mail.expires_at)
    unfinished.update(failures=mail.failures + 1, tried_at=now, due_at=due_at)


def _hold(mail: QuerySet[Mail]) -> bool:
    now = timezone.now()
    return mail.update(tried_at=now, due_at=now + LEASE) == 1


def _finish(mail: QuerySet[Mail], *, sent: bool) -> None:
    mail.update(sent=sent, due_at=None, user=None, to="", subject="", body="")


def _hand_over(mail: Mail, outcome: Future[None]) -> None:
    server = None
    try:
        server = _connect()
        # A mail that goes twice, because a worker died at the wrong moment, is known by its id.
        domain = settings.DEFAULT_FROM_EMAIL.rpartition("@")[2].strip("> ").encode("idna").decode()
        headers = {"Message-ID": f"<{mail.pk.hex}@{domain}>"}
        EmailMessage(
            mail.subject, mail.body, to=[mail.to], headers=headers, connection=server
        ).send()
    except Exception as error:
        outcome.set_exception(error)
    else:
        outcome.set_result(None)
    # A server that has taken the mail and then fails to say goodbye has still taken it.
    with contextlib.suppress(OSError):
        if server:
            server.close()


def _connect() -> BaseEmailBackend:
    server: BaseEmailBackend = get_connection()
    try:
        server.open()
    except ssl.SSLError as error:
        # This is how OpenSSL reports a server that greets in plain text.
        plain = error.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE")
        if not (plain and settings.MAIL_TRIES_STARTTLS):
            raise
        server = get_connection(use_ssl=False, use_tls=True)
        server.open()
    return server


def _reply_code(error: BaseException) -> int:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return min(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, smtplib.SMTPResponseException) else 0
