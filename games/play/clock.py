"""The game's clock, which the server keeps.

It runs while any window has the game in view, or all the time if the game's mode says so.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games.errors import RefusedError

from .keys import MOST_WINDOWS
from .models import Game
from .modes import Use, mode_of

#: An open table reports in every 30 s. One that is silent for longer is taken to be closed.
LONGEST_SILENCE = timedelta(seconds=45)
_MILLISECOND = timedelta(milliseconds=1)


class Report(NamedTuple):
    """What a browser window says of itself."""

    window: str = ""
    #: Counts the window's reports, which may arrive in any order.
    number: int = 0
    #: The time that its clock shows.
    shown_ms: int = 0


class _Window(NamedTuple):
    last_report: int
    heard_at: float
    in_view: bool


_UNNAMED = Report()


def elapsed_ms(game: Game, now: datetime | None = None) -> int:
    if game.clock_at is None:
        return game.clock_ms
    running = max((now or timezone.now()) - game.clock_at, timedelta())
    if running > LONGEST_SILENCE and not mode_of(game).clock_counts_silence:
        running = LONGEST_SILENCE
    return game.clock_ms + round(running / _MILLISECOND)


def catch_up(game: Game, shown_ms: int) -> None:
    """Count the time that a page went on showing while it was cut off. The next write stores it.

    A page can only add time, and no more than has passed since the game began.
    """
    if game.started_at and not (game.is_over or game.paused or mode_of(game).clock_counts_silence):
        now = timezone.now()
        most = (now - game.started_at) // _MILLISECOND
        game.clock_ms += max(min(shown_ms, most) - elapsed_ms(game, now), 0)


def pause(game: Game, report: Report = _UNNAMED) -> None:
    if reason := mode_of(game).refusal(Use.PAUSE):
        raise RefusedError(reason)
    _hear(game, report, paused=True)


def resume(game: Game, report: Report = _UNNAMED) -> None:
    _hear(game, report, paused=False, in_view=True)


def away(game: Game, report: Report = _UNNAMED) -> None:
    """The page was hidden or closed."""
    _hear(game, report, in_view=False)


def present(game: Game, report: Report = _UNNAMED) -> None:
    """The page is in view."""
    _hear(game, report, in_view=True)


@transaction.atomic
def _hear(
    game: Game, report: Report, *, in_view: bool | None = None, paused: bool | None = None
) -> None:
    # Windows report at the same moment when one takes the place of another.
    game.refresh_from_db(from_queryset=Game.objects.select_for_update())
    runs_unseen = mode_of(game).clock_runs_unseen
    if game.is_over or (runs_unseen and paused in (None, game.paused)):
        return
    catch_up(game, report.shown_ms)
    now = timezone.now()
    windows = _windows_after(game, report, in_view, now)
    game.windows = windows
    game.paused = game.paused if paused is None else paused
    is_seen = any(window.in_view for window in windows.values())
    running = game.started_at and not game.paused and (is_seen or runs_unseen)
    game.clock_ms, game.clock_at = elapsed_ms(game, now), now if running else None
    game.save(update_fields=["windows", "paused", "clock_ms", "clock_at"])


def _windows_after(
    game: Game, report: Report, in_view: bool | None, now: datetime
) -> dict[str, _Window]:
    windows = {name: _Window(*each) for name, each in (game.windows or {}).items()}
    last = windows.get(report.window)
    if in_view is not None and not (last and last.last_report > report.number):
        windows[report.window] = _Window(report.number, now.timestamp(), in_view)
    newest = sorted(windows.items(), key=lambda each: each[1].heard_at)[-MOST_WINDOWS:]
    cutoff = (now - LONGEST_SILENCE).timestamp()
    return {name: window for name, window in newest if window.heard_at >= cutoff}
