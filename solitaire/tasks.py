"""What workers do beside searching: sending mail, and clearing out what is no longer wanted."""

import time
from datetime import timedelta
from typing import Any

from celery import shared_task, signals
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.deleting import deleted_players, erase_some, let_others_write
from accounts.models import Mail, Player, Tally
from accounts.players import GUEST_KEY
from accounts.sending import start_sending
from accounts.signups import expired_signups
from games.jobs.models import Job, Pulse, State
from games.play.models import Game

GUESTS_KEPT = timedelta(seconds=settings.SESSION_COOKIE_AGE)
#: For a visitor who never moved, and for a game in which nobody did.
UNPLAYED_KEPT = timedelta(days=7)
JOBS_KEPT = timedelta(days=1)
FAILURES_KEPT = timedelta(days=30)

_BATCH = 200
#: After this long, erasing goes to the back of its queue.
_TURN_SECONDS = 1


# Not `worker_ready`, which never comes while the broker is down.
@signals.worker_init.connect
def send_mail_too(**_: Any) -> None:
    if settings.SENDS_MAIL:
        start_sending()


@shared_task
def clear_out() -> None:
    now = timezone.now()
    guests = Player.objects.filter(user=None)
    played = Game.objects.filter(player=OuterRef("pk")).exclude(started_at=None)
    finished = [
        _erase_for_a_turn(guests.filter(last_seen__lt=now - GUESTS_KEPT)),
        _erase_for_a_turn(guests.filter(~Exists(played), last_seen__lt=now - UNPLAYED_KEPT)),
    ]
    finished += [
        _delete_some(rows)
        for rows in (
            expired_signups(),
            Game.objects.filter(started_at=None, created_at__lt=now - UNPLAYED_KEPT),
            Job.objects.filter(state=State.DONE, finished_at__lt=now - JOBS_KEPT),
            Job.objects.filter(finished_at__lt=now - FAILURES_KEPT),
            Pulse.objects.filter(seen_at__lt=now - JOBS_KEPT),
            Mail.objects.filter(expires_at__lt=now),
            Tally.objects.filter(expires_at__lt=now),
            Session.objects.filter(expire_date__lt=now),
        )
    ]
    if all(finished):
        _delete_sessions_of_cleared_visitors()
    else:
        # In small steps, so that neither moves nor the queue's other work wait behind it.
        clear_out.delay()


@shared_task
def erase_deleted() -> None:
    """Erase the games of deleted accounts."""
    if not _erase_for_a_turn(deleted_players()):
        erase_deleted.delay()


def _erase_for_a_turn(players: QuerySet[Player]) -> bool:
    """Says whether they are all gone."""
    deadline = time.monotonic() + _TURN_SECONDS
    while not erase_some(players):
        let_others_write()
        if time.monotonic() > deadline:
            return False
    return True


def _delete_some(rows: QuerySet[Any]) -> bool:
    """Delete one batch, and say whether it was the last."""
    batch = list(rows.values_list("pk", flat=True)[:_BATCH])
    if batch:
        rows.filter(pk__in=batch).delete()
        let_others_write()
    return len(batch) < _BATCH


def _delete_sessions_of_cleared_visitors() -> None:
    """They would otherwise stay for a year. Only those of the right age are opened and read."""
    newest = timezone.now() + GUESTS_KEPT - UNPLAYED_KEPT
    aged = Session.objects.filter(expire_date__range=(newest - timedelta(days=2), newest))
    store, last = SessionStore(), ""
    while batch := list(aged.filter(pk__gt=last).order_by("pk")[:_BATCH]):
        last = batch[-1].pk
        contents = {session.pk: store.decode(session.session_data) for session in batch}
        guests = {
            key: data[GUEST_KEY] for key, data in contents.items() if list(data) == [GUEST_KEY]
        }
        kept = set(Player.objects.filter(pk__in=guests.values()).values_list("pk", flat=True))
        Session.objects.filter(pk__in=[key for key in guests if guests[key] not in kept]).delete()
