"""A player's statistics, for the page and the API alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.play.models import Game, Status
from games.play.modes import MODES
from games.rules import VARIANTS


class CountedGame(NamedTuple):
    """A game that was begun, and that its mode counts in the statistics."""

    variant: str
    status: str
    finished_at: datetime | None
    clock_ms: int
    move_count: int


@dataclass(frozen=True)
class Figures:
    #: Games begun, the unfinished ones included.
    played: int
    won: int
    lost: int
    #: Wins in a row, in the order in which games ended.
    current_streak: int
    best_streak: int
    best_time_ms: int | None
    fewest_moves: int | None

    @property
    def unfinished(self) -> int:
        return self.played - self.won - self.lost

    @property
    def win_rate(self) -> float | None:
        """The share of finished games that were won, from 0 to 1."""
        finished = self.won + self.lost
        return self.won / finished if finished else None


@dataclass(frozen=True)
class Statistics:
    overall: Figures
    #: By slug, for every game, played or not.
    by_game: dict[str, Figures]
    #: The games behind the figures, in the order in which they ended.
    outcomes: Sequence[CountedGame]


def statistics(player: Player | None) -> Statistics:
    """One query, over this player's games alone. A visitor with no player has played nothing."""
    games = _counted_games(player) if player else []
    by_game = {
        slug: _figures([each for each in games if each.variant == slug]) for slug in VARIANTS
    }
    return Statistics(_figures(games), by_game, games)


def counted_games(player: Player) -> QuerySet[Game]:
    counted = Q()
    for origin, mode in MODES.items():
        if mode.counted is not None:
            counted |= Q(origin=origin) & mode.counted
    return player.games.filter(counted, started_at__isnull=False)


def _counted_games(player: Player) -> list[CountedGame]:
    games = counted_games(player).order_by("finished_at")
    return list(map(CountedGame._make, games.values_list(*CountedGame._fields)))


def _figures(games: Sequence[CountedGame]) -> Figures:
    wins = [each for each in games if each.status == Status.WON]
    results = [each.status == Status.WON for each in games if each.status != Status.PLAYING]
    streaks = [sum(run) for _, run in groupby(results)] or [0]
    return Figures(
        played=len(games),
        won=len(wins),
        lost=len(results) - len(wins),
        current_streak=streaks[-1],
        best_streak=max(streaks),
        best_time_ms=min((win.clock_ms for win in wins), default=None),
        fewest_moves=min((win.move_count for win in wins), default=None),
    )
