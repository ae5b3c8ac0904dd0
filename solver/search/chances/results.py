"""What is said of a position and of its moves."""

from dataclasses import dataclass

from games.rules import Line, Move

from ..result import Verdict


@dataclass(frozen=True)
class Chance:
    #: From 0 to 1. It is an estimate unless the verdict says that it is proved.
    chance: float
    #: Won or lost only where every card is known and a search has proved it.
    verdict: Verdict = Verdict.UNKNOWN
    #: How many redeals were played out; none where every card is known.
    redeals: int = 0
    #: Where every card is known: the share of varied fair players who win. Low is razor-thin.
    ease: float | None = None


@dataclass(frozen=True, kw_only=True)
class RatedMove(Chance):
    move: Move
    #: The move and how the player would go on, as far as the next unseen card at most.
    line: Line


@dataclass(frozen=True, kw_only=True)
class Analysis(Chance):
    #: Every legal move, best first.
    moves: tuple[RatedMove, ...]
