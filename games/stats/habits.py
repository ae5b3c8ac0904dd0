"""What a player's reviews show together: accuracy over time, and the costliest mistakes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, QuerySet

from accounts.models import Player
from games.coach.models import Mistake
from games.coach.reasons import Reason
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.rules import Rules

from .figures import counted_games

#: Habits change, so only the latest reviewed games count.
GAMES = 100
#: How many of the latest games can be sent for review at once.
RECENT = 10
KINDS = EXAMPLES = 3


class RatedGame(NamedTuple):
    id: UUID
    rules: Rules
    finished_at: datetime | None
    accuracy: float


class Example(NamedTuple):
    game: Game
    mistake: Mistake


@dataclass(frozen=True)
class Habit:
    reason: Reason
    count: int
    #: The chances lost, added up. One is as much as a game that was sure to be won.
    cost: float
    #: The costliest first.
    examples: Sequence[Example]

    @property
    def mean_cost(self) -> float:
        return self.cost / self.count


@dataclass(frozen=True)
class Habits:
    reviewed: int = 0
    #: The games that have an accuracy, the oldest first.
    over_time: Sequence[RatedGame] = ()
    costliest: Sequence[Habit] = ()

    @property
    def accuracy(self) -> float | None:
        return round(fmean(each.accuracy for each in self.over_time), 1) if self.over_time else None


def habits(player: Player | None, rules: Rules | None = None) -> Habits:
    """Two queries, however many games there are."""
    if player is None:
        return Habits()
    rated = _finished(player, rules).filter(review__rated=True)
    latest = rated.annotate(accuracy=F("review__accuracy"))[:GAMES]
    games = {game.pk: game for game in latest if _is_open_to_review(game)}
    scores = {game.pk: game.accuracy for game in latest}
    by_reason: dict[str, list[Example]] = defaultdict(list)
    # A mistake with no reason of its own is no habit that anyone could work on.
    named = Mistake.objects.filter(review__in=list(games)).exclude(reason=Reason.OTHER)
    for mistake in named.defer("position", "unseen", "played", "better").order_by("-pk"):
        by_reason[mistake.reason].append(Example(games[mistake.review_id], mistake))
    kinds = [_habit(Reason(reason), examples) for reason, examples in by_reason.items()]
    return Habits(
        reviewed=len(games),
        over_time=[
            RatedGame(game.pk, game.rules, game.finished_at, scores[game.pk])
            for game in reversed(games.values())
            if scores[game.pk] is not None
        ],
        costliest=sorted(kinds, key=lambda habit: -habit.cost)[:KINDS],
    )


def unreviewed(player: Player | None, rules: Rules | None = None) -> list[Game]:
    """Those of the latest games that habits do not know yet, the newest first."""
    if player is None:
        return []
    latest = _finished(player, rules).annotate(rated=F("review__rated"))[:RECENT]
    return [game for game in latest if not game.rated and _is_open_to_review(game)]


def _finished(player: Player, rules: Rules | None) -> QuerySet[Game]:
    games = counted_games(player).filter(finished_at__isnull=False)
    games = games.defer("start", "board", "last_key", "windows").order_by("-finished_at", "pk")
    return games.filter(variant=rules.slug) if rules else games


def _is_open_to_review(game: Game) -> bool:
    """The kind of a mistake hints at the better move, which a sealed game keeps back."""
    return {Use.REVIEW, Use.SOLUTION} <= mode_of(game).allowed


def _habit(reason: Reason, examples: list[Example]) -> Habit:
    examples.sort(key=lambda each: -each.mistake.cost)
    cost = round(sum(each.mistake.cost for each in examples), 3)
    return Habit(reason, len(examples), cost, examples[:EXAMPLES])
