"""Deleting an account while it may be playing on another device."""

import time

from django.db import OperationalError, connection, transaction
from django.db.models import Model

from .models import Player, User

#: Well under the second after which PostgreSQL ends a deadlock by failing one side.
_LOCK_WAIT = "200ms"
_PATIENCE_SECONDS = 30
#: PostgreSQL's codes for a lock that was not granted in time, and for a deadlock.
_LOCK_CONFLICTS = ("55P03", "40P01")


def delete_account(user: User) -> None:
    """Delete the user with all that they own, or nothing. It gives way to requests in progress."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            with transaction.atomic():
                # On SQLite this transaction runs alone anyway.
                if connection.vendor == "postgresql":
                    _lock_belongings(user)
                User.objects.filter(pk=user.pk).delete()
        except OperationalError as error:
            if not is_lock_conflict(error) or time.monotonic() > deadline:
                raise
        else:
            return


def is_lock_conflict(error: OperationalError) -> bool:
    return getattr(error.__cause__, "sqlstate", None) in _LOCK_CONFLICTS


@transaction.atomic
def is_deleted(model: type[Model], pk: int) -> bool:
    """Whether the row is gone, once any deletion that is under way has ended."""
    return not model._base_manager.select_for_update().filter(pk=pk).exists()


def _lock_belongings(user: User) -> None:
    """Django lists what to delete before it deletes. With these locks nothing is added between."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT set_config('lock_timeout', %s, true)", [_LOCK_WAIT])
    owned = [
        link.field.model._base_manager.filter(**{f"{link.field.name}__user": user})
        for link in Player._meta.related_objects
    ]
    for rows in (User.objects.filter(pk=user.pk), Player.objects.filter(user=user), *owned):
        list(rows.select_for_update(of=["self"]).values_list("pk"))
