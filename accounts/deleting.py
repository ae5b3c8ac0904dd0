"""Deleting an account while it may be playing on another device, and others are playing too.

One short transaction removes all that anyone could reach. The games, which can be very many, are
then erased in steps. Each step is a transaction, so a process may be killed at any moment.
"""

import time
from collections.abc import Callable
from typing import TypeVar

from django.db import OperationalError, connection, transaction
from django.db.models import Model, QuerySet

from . import hooks
from .models import DeletedPlayer, Player, User

T = TypeVar("T")

#: Well under the second after which PostgreSQL ends a deadlock by failing one side.
_LOCK_WAIT = "200ms"
_PATIENCE_SECONDS = 30
#: PostgreSQL's codes for a lock that was not granted in time, and for a deadlock.
_LOCK_CONFLICTS = ("55P03", "40P01")
_PLAYERS_A_STEP = 100
#: SQLite keeps no queue of writers: one that finds it busy sleeps and tries again. Without a
#: pause between steps, it could find it busy every time.
_PAUSE_SECONDS = 0.05


def delete_account(user: User) -> bool:
    """Delete the user, and erase a first step of their games. Says whether that was all of them."""
    return start_erasing(close_account(user))


def close_account(user: User) -> int | None:
    """Delete the user, and leave their games for a worker. Returns the id of their player."""

    def close() -> int | None:
        # Django lists what to delete before it deletes. With these locks nothing is added between.
        list(User.objects.select_for_update().filter(pk=user.pk).values_list("pk"))
        player = Player.objects.select_for_update().filter(user=user.pk).first()
        if player:
            for withdraw in hooks.withdrawers:
                withdraw(player)
            # No session names an account's player as its guest, so nobody can open these games.
            Player.objects.filter(pk=player.pk).update(
                user=None, stored_preferences={}, recent_games=""
            )
            DeletedPlayer.objects.create(player=player)
        User.objects.filter(pk=user.pk).delete()
        return player.pk if player else None

    return _giving_way(close)


def start_erasing(player: int | None) -> bool:
    """One step for a player whose account has just been closed. Says whether it was the last."""
    try:
        return player is None or erase_some(Player.objects.filter(pk=player))
    except OperationalError:
        # The account is deleted all the same, and a worker will do the step again.
        return False


def deleted_players() -> QuerySet[Player]:
    return Player.objects.filter(pk__in=DeletedPlayer.objects.values("player"))


def erase_some(players: QuerySet[Player]) -> bool:
    """One step of erasing these players with all that they own. Says whether it was the last."""
    # Looked for before the transaction, which on SQLite keeps every other writer waiting.
    found = list(players.values_list("pk", flat=True)[:_PLAYERS_A_STEP])

    def step() -> bool:
        # A guest who has come back since then is no longer among them.
        still = players.filter(pk__in=found).select_for_update(of=["self"])
        locked = list(still.values_list("pk", flat=True))
        if not all(erase(locked) for erase in hooks.erasers):
            return False
        Player.objects.filter(pk__in=locked).delete()
        return len(found) < _PLAYERS_A_STEP

    return not found or _giving_way(step)


def let_others_write() -> None:
    if connection.vendor == "sqlite":
        time.sleep(_PAUSE_SECONDS)


def is_lock_conflict(error: OperationalError) -> bool:
    return getattr(error.__cause__, "sqlstate", None) in _LOCK_CONFLICTS


@transaction.atomic
def is_deleted(model: type[Model], pk: int) -> bool:
    """Whether the row is gone, once any deletion that is under way has ended."""
    return not model._base_manager.select_for_update().filter(pk=pk).exists()


def _giving_way(work: Callable[[], T]) -> T:
    """Do the work in one transaction, which starts again if a request holds a row that it needs."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            with transaction.atomic():
                # On SQLite this transaction runs alone anyway.
                if connection.vendor == "postgresql":
                    with connection.cursor() as cursor:
                        cursor.execute("SELECT set_config('lock_timeout', %s, true)", [_LOCK_WAIT])
                return work()
        except OperationalError as error:
            if not is_lock_conflict(error) or time.monotonic() > deadline:
                raise
