"""A game's chances, laid out for templates/coach/_graph.html. Places are in per cent."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.jobs.searches import Answer

from .models import Mistake
from .ratings import Point, Swing, points

#: A proved win is comfortable from this ease on, and razor-thin below the other.
_COMFORTABLE, _RAZOR_THIN = 0.6, 0.2


class Part(NamedTuple):
    """Points in a row that share a verdict, as the `points` of SVG shapes."""

    verdict: Answer
    line: str
    area: str
    ease: str


class Jump(NamedTuple):
    """A change that is confirmed or proved."""

    #: A grade, or "luck".
    kind: str
    after_moves: int
    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True)
class Graph:
    moves: int
    points: Sequence[Point]
    mistakes: Sequence[Mistake] = ()
    swings: Sequence[Swing] = ()

    @property
    def parts(self) -> list[Part]:
        parts = []
        for verdict, group in groupby(self.points, key=lambda point: point.verdict):
            own = list(group)
            line = self._shape((each.after_moves, each.chance) for each in own)
            ease = self._shape((each.after_moves, each.ease or 0) for each in own)
            floor = self._shape([(own[-1].after_moves, 0), (own[0].after_moves, 0)])
            parts.append(Part(verdict, line, f"{line} {floor}", f"{ease} {floor}"))
        return parts

    @property
    def joins(self) -> list[Part]:
        """What lies between two parts."""
        joins = []
        for one, other in pairwise(self.points):
            if one.verdict is not other.verdict:
                line = self._shape((each.after_moves, each.chance) for each in (one, other))
                floor = self._shape([(other.after_moves, 0), (one.after_moves, 0)])
                verdict = other.verdict if one.proved else Answer.UNKNOWN
                joins.append(Part(verdict, line, f"{line} {floor}", ""))
        return joins

    @property
    def jumps(self) -> list[Jump]:
        jumps = [
            self._jump("luck", each.after_moves, 1, each.before, each.after) for each in self.swings
        ]
        for each in self.mistakes:
            chances = each.better_chance, each.played_chance
            jumps.append(self._jump(each.grade, each.after_moves, each.moves, *chances))
        return jumps

    @property
    def verdicts(self) -> set[str]:
        return {point.verdict for point in self.points}

    @property
    def margin(self) -> int:
        """In points, that of a usual estimate which is not near either end."""
        margins = [each.margin for each in self.points if each.margin and 0.1 < each.chance < 0.9]
        return points(median(margins)) if margins else 0

    @property
    def readings(self) -> str:
        """For the script: each point's place, and what it says in words."""
        return json.dumps([(point.after_moves, _reading(point)) for point in self.points])

    def _jump(self, kind: str, at: int, moves: int, before: float, after: float) -> Jump:
        return Jump(kind, at, *self._place(at, before), *self._place(at + moves, after))

    def _place(self, at: int, chance: float) -> tuple[float, float]:
        return round(100 * at / max(self.moves, 1), 2), round(100 - 100 * chance, 1)

    def _shape(self, corners: Iterable[tuple[int, float]]) -> str:
        return " ".join("{},{}".format(*self._place(*corner)) for corner in corners)


def _reading(point: Point) -> str:
    if point.verdict is Answer.LOST:
        return _("Proved lost")
    if point.verdict is Answer.UNKNOWN:
        return _("About %(chance)d%%") % {"chance": point.percent}
    if point.ease is None:
        return _("Proved winnable")
    if point.ease >= _COMFORTABLE:
        return _("Proved winnable, comfortable")
    if point.ease < _RAZOR_THIN:
        return _("Proved winnable, razor-thin")
    return _("Proved winnable, needs care")
