"""Storing a change to a game, unless another request has changed the game since it was read."""

from collections.abc import Mapping

from django.utils import timezone

from . import keys
from .clock import elapsed_ms
from .errors import StaleError
from .models import Game, Status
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
        # Always written: these two change without a new version, so the copy in hand may be old.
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


def abandon(game: Game) -> None:
    store(game, next_version(game, key="", status=Status.ABANDONED))
