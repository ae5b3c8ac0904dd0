"""Play-outs of a game's positions, which are noted and counted."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from games.coach.played import PlayedLine
from games.rules import Line, apply, format_line, parse_line

from ..notes import Notes
from ..search.chances import advise, compare


class Stage(IntEnum):
    """Each stage has redeals of its own at each position, so that none confirms its own noise."""

    SCREEN = 1
    SECOND_LOOK = 2
    THIRD_LOOK = 3
    LOCATE = 4
    CONFIRM = 5
    CONFIRM_AGAIN = 6
    BEFORE_CARD = 7
    AFTER_CARD = 8
    GRAPH = 9

    def sample(self, at: int) -> int:
        return 10 * at + self


class Duel(NamedTuple):
    """Two lines on the same redeals. The fields are sums, so duels add up."""

    redeals: int = 0
    better: float = 0
    played: float = 0
    #: The sum of the squares of the differences.
    squares: float = 0

    def plus(self, other: "Duel") -> "Duel":
        return Duel(self.redeals + other.redeals, *map(sum, zip(self[1:], other[1:], strict=True)))

    @property
    def cost(self) -> float:
        return (self.better - self.played) / self.redeals

    @property
    def certainty(self) -> float:
        """The cost in standard errors. One more difference is assumed, as few can agree by luck."""
        variance = (self.squares + 1) / self.redeals - self.cost**2
        return self.cost / sqrt(variance / self.redeals)


class Sampler:
    def __init__(self, played: PlayedLine, notes: Notes) -> None:
        self._played, self._notes = played, notes
        #: The play-outs so far, those of earlier rounds included.
        self.spent = 0

    def duel(self, stage: Stage, at: int, better: Line, played: Line, redeals: int) -> Duel:
        def work() -> list[float]:
            ours, theirs = self._compare(stage, at, [better, played], redeals)
            squares = sum((a - b) ** 2 for a, b in zip(ours, theirs, strict=True))
            return [round(each, 4) for each in (sum(ours), sum(theirs), squares)]

        sums = self._notes.recall(f"duel {stage.sample(at)}", work)
        self.spent += 2 * redeals
        return Duel(redeals, *sums)

    def chances(self, stage: Stage, at: int, lines: Sequence[Line], redeals: int) -> list[float]:
        def work() -> list[float]:
            return [
                round(sum(row) / redeals, 4) for row in self._compare(stage, at, lines, redeals)
            ]

        name = f"chances {stage.sample(at)} {len(lines[0])} {len(lines[-1])}"
        found = self._notes.recall(name, work)
        self.spent += len(lines) * redeals
        return found

    def advice(self, at: int, *, quick: bool) -> Line:
        position, unseen = self._played.positions[at], self._played.unseen[at]
        name = f"advice {at} {quick:d}"
        return parse_line(
            self._notes.recall(name, lambda: format_line(advise(position, unseen, quick=quick)))
        )

    def passes(self, at: int, line: Line, end: int) -> bool:
        """Whether a line from one position of the game comes by a later one."""
        positions = self._played.positions
        way = accumulate(line, apply, initial=positions[at])
        return positions[end].shape in (position.shape for position in way)

    def _compare(
        self, stage: Stage, at: int, lines: Sequence[Line], redeals: int
    ) -> list[list[float]]:
        position, unseen = self._played.positions[at], self._played.unseen[at]
        return compare(position, lines, unseen, redeals=redeals, sample=stage.sample(at))
