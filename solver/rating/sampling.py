"""Play-outs of a game's positions, which are noted and counted.

A glance is a play-out that stops after a few cards, where the player judges the position. It costs
a tenth of a whole one and is far less noisy, but it is biased. So glances only say where to look.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import accumulate
from math import sqrt
from statistics import fmean
from typing import NamedTuple
from zlib import crc32

from games.coach.played import PlayedLine
from games.rules import Line, Position, Unseen, apply, format_line, parse_line

from ..notes import Notes
from ..search.chances import advise, compare
from ..search.chances.sampling import play_out
from ..search.chances.styles import Style, style_for
from ..search.chances.views import View
from ..search.playouts.plans import plans

#: A glance goes so many decisions beyond the next new card.
GLANCE_DECISIONS = 8
#: With so few cards unseen the player judges badly, and whole play-outs are short. So they stand in
#: for glances, with at least so many redeals.
ENDING_CARDS, ENDING_REDEALS = 24, 20
_SAMPLES_AT_A_PLACE = 32


class Stage(IntEnum):
    """Each stage has redeals of its own at each position, so that none confirms its own noise."""

    GRAPH = 1
    SCREEN = 2
    SECOND_LOOK = 3
    LOCATE = 4
    SIZE = 5
    BEFORE_CARD = 6
    AFTER_CARD = 7
    #: The last, since it has several batches.
    CONFIRM = 8

    def sample(self, at: int, batch: int = 0) -> int:
        return _SAMPLES_AT_A_PLACE * at + self + batch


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


def _glancing_style(position: Position, unseen: Unseen) -> Style | None:
    return style_for(position.rules) if unseen.cards > ENDING_CARDS else None


def glance(
    position: Position, lines: Sequence[Line], unseen: Unseen, *, redeals: int, sample: int
) -> list[float]:
    """For each line, the mean of its glances."""
    if not (style := _glancing_style(position, unseen)):
        redeals = max(redeals, ENDING_REDEALS)
        return list(map(fmean, compare(position, lines, unseen, redeals=redeals, sample=sample)))
    view, means = View.of(position, unseen), []
    for end in map(view.end_of, lines):
        # All stop at the same card, so that its luck cancels out.
        decisions = GLANCE_DECISIONS + (not view.shows_a_card(end))
        row = play_out(
            view, [end], style.quick, redeals=redeals, sample=sample, decisions=decisions
        )
        means.append(float(row.mean()))
    return means


def plan(position: Position, unseen: Unseen) -> Line:
    """The strong player's first thought, which is cheap enough to ask for everywhere."""
    view, style = View.of(position, unseen), style_for(position.rules)
    if not style or view.is_open or view.can_look_through_stock:
        return advise(position, unseen, quick=True)
    found = plans(view.position, style.careful)
    return found[0].line if found else ()


class Sampler:
    def __init__(self, played: PlayedLine, notes: Notes) -> None:
        self._played, self._notes = played, notes
        #: In play-outs from the deal, those of earlier rounds included. Glances are not counted.
        self.spent = 0.0

    def duel(self, at: int, better: Line, played: Line, redeals: int, *, batch: int) -> Duel:
        sample = Stage.CONFIRM.sample(at, batch)

        def work() -> list[float]:
            ours, theirs = self._compare(at, [better, played], redeals, sample)
            squares = sum((a - b) ** 2 for a, b in zip(ours, theirs, strict=True))
            return [round(each, 4) for each in (sum(ours), sum(theirs), squares)]

        sums = self._notes.recall(f"duel {sample}", work)
        self._count(at, 2 * redeals)
        return Duel(redeals, *sums)

    def chance(self, stage: Stage, at: int, line: Line, redeals: int) -> float:
        sample = stage.sample(at)
        found = self._notes.recall(
            f"chance {sample}",
            lambda: round(fmean(self._compare(at, [line], redeals, sample)[0]), 4),
        )
        self._count(at, redeals)
        return found

    def glances(self, stage: Stage, at: int, lines: Sequence[Line], redeals: int) -> list[float]:
        sample = stage.sample(at)

        def work() -> list[float]:
            position, unseen = self._played.positions[at], self._played.unseen[at]
            means = glance(position, lines, unseen, redeals=redeals, sample=sample)
            return [round(each, 4) for each in means]

        which = crc32(",".join(map(format_line, lines)).encode())
        return self._notes.recall(f"glances {sample} {which}", work)

    def change(self, at: int, before: float, after: float, chance: float) -> float:
        """What the step between two glances does to a chance: it changes the odds by as much."""
        if not _glancing_style(self._played.positions[at], self._played.unseen[at]):
            return after - before
        before, after, chance = (0.01 + 0.98 * each for each in (before, after, chance))
        odds = chance / (1 - chance) * after / (1 - after) * (1 - before) / before
        return odds / (1 + odds) - chance

    def advice(self, at: int) -> Line:
        return self._line(f"advice {at}", advise, at)

    def plan(self, at: int) -> Line:
        return self._line(f"plan {at}", plan, at)

    def as_planned(self, at: int, end: int) -> bool:
        return self._notes.recall(
            f"planned {at} {end}", lambda: self.passes(at, self.plan(at), end)
        )

    def with_plan(self, at: int, end: int) -> Line:
        """The moves played between two places, and the plan from there unless they show a card."""
        moves, unseen = self._played.moves[at:end], self._played.unseen
        return moves + self.plan(end) if unseen[end] == unseen[at] else moves

    def passes(self, at: int, line: Line, end: int) -> bool:
        """Whether a line from one position of the game comes by a later one."""
        positions = self._played.positions
        way = accumulate(line, apply, initial=positions[at])
        return positions[end].shape in (position.shape for position in way)

    def _line(self, name: str, player: Callable[[Position, Unseen], Line], at: int) -> Line:
        position, unseen = self._played.positions[at], self._played.unseen[at]
        return parse_line(self._notes.recall(name, lambda: format_line(player(position, unseen))))

    def _compare(
        self, at: int, lines: Sequence[Line], redeals: int, sample: int
    ) -> list[list[float]]:
        position, unseen = self._played.positions[at], self._played.unseen[at]
        return compare(position, lines, unseen, redeals=redeals, sample=sample)

    def _count(self, at: int, play_outs: int) -> None:
        """A play-out is shorter late in a game."""
        unseen = self._played.unseen
        self.spent += play_outs * (unseen[at].cards + 10) / (unseen[0].cards + 10)
