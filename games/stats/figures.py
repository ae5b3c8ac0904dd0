"""A player's statistics, for the page and the API alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.db.models import F

from accounts.models import Player
from games.play.models import Origin, Status
from games.rules import VARIANTS


class Outcome(NamedTuple):
    """A game that counts: one that was begun, and was not practice."""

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
    outcomes: Sequence[Outcome]


def statistics(player: Player | None) -> Statistics:
    """One query, over this player's games alone. A visitor with no player has played nothing."""
    outcomes = _outcomes(player) if player else []
    by_game = {
        slug: _figures([each for each in outcomes if each.variant == slug]) for slug in VARIANTS
    }
    return Statistics(_figures(outcomes), by_game, outcomes)


def _outcomes(player: Player) -> list[Outcome]:
    games = player.games.filter(started_at__isnull=False).exclude(origin=Origin.PRACTICE)
    # A ranked daily's clock starts before its first move.
    games = games.exclude(ranked=True, action_count=F("opening"))
    return list(map(Outcome._make, games.order_by("finished_at").values_list(*Outcome._fields)))


def _figures(outcomes: Sequence[Outcome]) -> Figures:
    wins = [each for each in outcomes if each.status == Status.WON]
    results = [each.status == Status.WON for each in outcomes if each.status != Status.PLAYING]
    streaks = [sum(run) for _, run in groupby(results)] or [0]
    return Figures(
        played=len(outcomes),
        won=len(wins),
        lost=len(results) - len(wins),
        current_streak=streaks[-1],
        best_streak=max(streaks),
        best_time_ms=min((win.clock_ms for win in wins), default=None),
        fewest_moves=min((win.move_count for win in wins), default=None),
    )
