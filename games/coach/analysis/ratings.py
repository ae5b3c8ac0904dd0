"""Asking a worker for the fair chance of a position, and of each of its moves."""

import hashlib
from dataclasses import dataclass
from math import sqrt

import msgspec
from django.conf import settings

from accounts.models import Player
from games.jobs.asking import Charge, Kind, OfGame, Waiting, no_charge
from games.jobs.models import Queue, State
from games.jobs.searches import Answer
from games.rules import VARIANTS, Line, Position, Unseen, decode, encode, legal_moves, parse_line

#: Chances that differ by less than this are called equal, however many redeals were played.
_LEAST_MARGIN = 0.02
#: Where every card is known, the ease and any estimate come from only a few plays.
_OPEN_MARGIN = 0.25


class OfView(OfGame, frozen=True):
    """What a player has seen. It says nothing of how the unseen cards really lie."""

    #: The masked position, as `rules.encode` writes it.
    position: str
    unseen_piles: tuple[int, ...]
    unseen_stock: int

    @classmethod
    def of(cls, position: Position, unseen: Unseen) -> "OfView":
        unseen = unseen.after(position)
        return cls(position.rules.slug, encode(unseen.masked(position)), *unseen)

    def decoded(self) -> tuple[Position, Unseen]:
        position = decode(VARIANTS[self.game], self.position)
        return position, Unseen(self.unseen_piles, self.unseen_stock)

    @property
    def key(self) -> str:
        digest = hashlib.sha256(msgspec.json.encode(self)).hexdigest()
        return f"{self.game} {settings.SOLVER_VERSION} {digest}"


class Rating(msgspec.Struct, frozen=True, kw_only=True):
    #: From 0 to 1. It is an estimate unless the verdict is won or lost.
    chance: float
    verdict: Answer = Answer.UNKNOWN
    redeals: int = 0
    #: Where every card is known: the share of varied fair players who win.
    ease: float | None = None

    @property
    def is_proved(self) -> bool:
        return self.verdict is not Answer.UNKNOWN

    def is_level_with(self, best: "Rating") -> bool:
        """Whether the difference from the best move could be noise."""
        if self.is_proved or best.is_proved:
            is_harder = (best.ease or 0) - (self.ease or 0) > _OPEN_MARGIN
            return self.verdict is best.verdict and not is_harder
        if not self.redeals:
            return best.chance - self.chance <= _OPEN_MARGIN
        # Two standard errors of the difference. Sharing their redeals about halves its variance.
        mean = (best.chance + self.chance) / 2
        margin = 2 * sqrt(mean * (1 - mean) / self.redeals)
        return best.chance - self.chance <= max(margin, _LEAST_MARGIN)


class MoveRating(Rating, frozen=True, kw_only=True):
    #: The move, and how the fair player would go on. Only the move itself is ever shown.
    moves: str

    @property
    def line(self) -> Line:
        return parse_line(self.moves)


class Ratings(Rating, frozen=True, kw_only=True):
    #: Best first. Empty if only the position was asked about.
    moves: tuple[MoveRating, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RatingKind(Kind[OfView, Ratings]):
    question: type[OfView] = OfView
    result: type[Ratings] = Ratings
    # Not the queue of hints, so that no hint ever waits for it.
    queue: Queue = Queue.POOLS
    # A new question pushes out the one about a position that has been left behind.
    most_waiting: int = 1

    def rate(
        self,
        position: Position,
        unseen: Unseen,
        *,
        player: Player | None = None,
        charge: Charge = no_charge,
    ) -> Ratings | Waiting:
        """While it is `Waiting`, ask again. Whoever has the same view shares the job."""
        if position.won:
            return Ratings(chance=1.0, verdict=Answer.WON)
        if not legal_moves(position):
            return Ratings(chance=0.0, verdict=Answer.LOST)
        question = OfView.of(position, unseen)
        return self.ask(question.key, question, player=player, charge=charge)

    def withdraw(self, player: Player) -> None:
        """Drop a player's question that no worker has begun. It comes back if it is asked again."""
        waiting = self.jobs.filter(player=player, state=State.QUEUED)
        # A delete takes SQLite's write lock, even when there is nothing to delete.
        if waiting.exists():
            waiting.delete()


#: The position alone, for the live status.
CHANCE = RatingKind(name="chance", priority=1)
#: The position and every legal move.
ANALYSIS = RatingKind(name="analysis", priority=2)
