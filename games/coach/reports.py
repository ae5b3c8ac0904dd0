"""A finished review, as the page and the API read it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypedDict, cast

from games.jobs.searches import Answer
from games.play.hints import purpose_text
from games.play.models import Status
from games.rules import Move, Position, parse_line

from .luck import Redeals
from .models import Mistake, Review
from .played import PlayedLine
from .ratings import Rating


class Findings(TypedDict):
    """What a finished review stores. A position is known by how many moves lead to it."""

    last_winnable: int | None
    first_lost: int | None
    #: Winning lines from the deal and from the last winnable position; empty if there is none.
    solution: str
    rescue: str
    #: As in `luck.Redeals`, when one move is proved to have lost the game.
    unseen: int
    redeals: list[list[str]]


class Outcome(StrEnum):
    WON = "won"
    STILL_WINNABLE = "still_winnable"
    LOST_BY_A_MOVE = "lost_by_a_move"
    #: Winnable up to a point, but no one move is proved to have lost it.
    SLIPPED = "slipped"
    NEVER_WINNABLE = "never_winnable"
    UNKNOWN = "unknown"


class Stretch(NamedTuple):
    """Positions in a row that share a verdict."""

    verdict: Answer
    first: int
    last: int

    @property
    def size(self) -> int:
        return self.last - self.first + 1


@dataclass(frozen=True)
class Fork:
    """The last position that is proved winnable, in a game that was not won."""

    after_moves: int
    #: It has its hidden cards, so show it only through `visible`.
    position: Position
    #: None where the game ended.
    played: Move | None
    automatic: bool
    better: Move
    purpose: str
    #: Only if the move played is proved to lose.
    redeals: Redeals | None

    @property
    def move_number(self) -> int:
        return self.after_moves + 1


@dataclass(frozen=True)
class Report:
    outcome: Outcome
    #: The moves that stand, without those undone.
    moves: int
    solver_moves: int | None
    timeline: list[Stretch]
    first_lost: int | None
    fork: Fork | None
    #: False while a review that was stored without a rating is getting one.
    rated: bool
    rating: Rating
    accuracy: float | None
    mistakes: list[Mistake] = field(compare=False)


def report(line: PlayedLine, review: Review) -> Report:
    findings = cast(Findings, review.findings)
    moves = len(line.moves)
    return Report(
        outcome=_outcome(line, findings),
        moves=moves,
        solver_moves=len(findings["solution"].split()) or None,
        timeline=timeline(findings, moves),
        first_lost=findings["first_lost"],
        fork=_fork(line, findings),
        rated=review.rated,
        rating=Rating.stored(review.rating),
        accuracy=review.accuracy,
        mistakes=list(review.mistakes.all()),
    )


def timeline(findings: Findings, moves: int) -> list[Stretch]:
    won, lost = findings["last_winnable"], findings["first_lost"]
    won, lost = -1 if won is None else won, moves + 1 if lost is None else lost
    stretches = [
        Stretch(Answer.WON, 0, won),
        Stretch(Answer.UNKNOWN, won + 1, lost - 1),
        Stretch(Answer.LOST, lost, moves),
    ]
    return [stretch for stretch in stretches if stretch.size]


def _outcome(line: PlayedLine, findings: Findings) -> Outcome:
    won, lost = findings["last_winnable"], findings["first_lost"]
    if line.game.status == Status.WON:
        return Outcome.WON
    if won is None:
        return Outcome.NEVER_WINNABLE if lost == 0 else Outcome.UNKNOWN
    if won == len(line.moves):
        return Outcome.STILL_WINNABLE
    return Outcome.LOST_BY_A_MOVE if lost == won + 1 else Outcome.SLIPPED


def _fork(line: PlayedLine, findings: Findings) -> Fork | None:
    at, rescue = findings["last_winnable"], parse_line(findings["rescue"])
    if at is None or not rescue:
        return None
    played = line.steps[at] if at < len(line.steps) else None
    verdicts = [(Answer(first), Answer(second)) for first, second in findings["redeals"]]
    return Fork(
        after_moves=at,
        position=line.positions[at],
        played=played.move if played else None,
        automatic=played is not None and played.automatic,
        better=rescue[0],
        purpose=purpose_text(line.positions[at], rescue),
        redeals=Redeals(findings["unseen"], verdicts) if findings["first_lost"] == at + 1 else None,
    )
