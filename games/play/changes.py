"""Storing a change to a game, unless another request has changed the game since it was read."""

from collections.abc import Mapping
from contextlib import nullcontext

from django.db import transaction
from django.utils import timezone

from . import keys
from .clock import elapsed_ms
from .errors import StaleError
from .models import Game, Status
from .modes import mode_of
from .statements import delete_plan, update_game


def next_version(
    game: Game, *, key: str, status: Status = Status.PLAYING, **changes: object
) -> dict[str, object]:
    """The columns to write: these changes, and the version, clock and times that go with them."""
    now = timezone.now()
    changes |= {
        "version": game.version + 1,
        "last_key": keys.remember(game.last_key, key),
        "status": status,
        # The hint and the pause change without a new version, so the game in hand may not know
        # of them. They are therefore cleared every time.
        "hint": "",
        "paused": False,
        "clock_ms": elapsed_ms(game, now),
        "updated_at": now,
    }
    if game.before_restart is not None:
        changes.setdefault("before_restart", None)
    if status != Status.ABANDONED:
        changes.setdefault("started_at", game.started_at or now)
    if status == Status.PLAYING:
        changes["clock_at"] = changes["started_at"] and now
    else:
        changes |= {"clock_at": None, "finished_at": now, "windows": None}
    return changes


def store(
    game: Game, changes: Mapping[str, object], *, action: Mapping[str, object] | None = None
) -> None:
    """Write the columns, with the row of any new action. After StaleError, `game` is current."""
    if not update_game(game, changes, action=action):
        game.refresh_from_db()
        raise StaleError
    for name, value in changes.items():
        setattr(game, name, value)
    if game.is_over:
        delete_plan(game)


@transaction.atomic
def abandon(game: Game, *, key: str = "") -> None:
    store(game, next_version(game, key=key, status=Status.ABANDONED))
    mode_of(game).on_give_up()


def record_help(game: Game, *, hint: str | None = None, any_version: bool = False) -> None:
    """Mark an unfinished game as played with help, and put any hint on show.

    Help is about the position in hand, so StaleError is raised if the game has moved on. Help that
    concerns the whole game is recorded for `any_version`.
    """
    if game.helped and hint is None:
        return
    columns: dict[str, object] = (
        {"helped": True} if hint is None else {"helped": True, "hint": hint}
    )
    is_first = not game.helped
    with transaction.atomic() if is_first else nullcontext():
        if not any_version:
            store(game, columns)
        elif Game.objects.filter(pk=game.pk, status=Status.PLAYING).update(**columns):
            game.helped = True
        if is_first and game.helped:
            mode_of(game).on_help()
