"""How a player is doing: their rating over time, their themes and their lessons."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from accounts.models import Player
from games.rules import Rules

from .glicko import expected
from .lessons import Lesson, lessons_of
from .models import Outcome, Result
from .themes import Theme

#: The chart and the themes go back so many rated puzzles.
RECENT = 300
#: A theme is weak if, over at least so many puzzles, so many fewer are solved than was expected.
ENOUGH, WEAK_BY = 5, 0.1


class ThemeRecord(NamedTuple):
    theme: Theme
    tried: int = 0
    solved: int = 0
    #: The share solved, less the share that the ratings expected.
    margin: float = 0

    @property
    def is_weak(self) -> bool:
        return self.tried >= ENOUGH and self.margin <= -WEAK_BY


class Chart(NamedTuple):
    """Places are in per cent, from the top left."""

    points: str
    #: Each line of the grid: a rating, and its place.
    grid: list[tuple[int, float]]


class Step(NamedTuple):
    lesson: Lesson
    is_done: bool


class Course(NamedTuple):
    rules: Rules
    steps: list[Step]

    @property
    def done(self) -> int:
        return sum(step.is_done for step in self.steps)

    @property
    def next(self) -> Lesson | None:
        return next((step.lesson for step in self.steps if not step.is_done), None)


def recent_results(player: Player | None) -> list[Result]:
    """The oldest first."""
    if player is None:
        return []
    newest = player.results.select_related("attempt__puzzle").order_by("-id")
    long_texts = (f"attempt__puzzle__{name}" for name in ("start", "before", "after"))
    return list(newest.defer(*long_texts)[:RECENT])[::-1]


def theme_records(results: Sequence[Result]) -> list[ThemeRecord]:
    """Every theme, the weak ones first."""
    by_theme = defaultdict(list)
    for result in results:
        assert result.attempt.puzzle
        for theme in result.attempt.puzzle.theme_list:
            by_theme[theme].append(result)
    records = [_record(theme, by_theme[theme]) for theme in Theme]
    return sorted(records, key=lambda each: each.margin if each.is_weak else 0)


def _record(theme: Theme, results: Sequence[Result]) -> ThemeRecord:
    if not results:
        return ThemeRecord(theme)
    margin = fmean(each.solved - expected(each.rating_before, each.opponent) for each in results)
    return ThemeRecord(theme, len(results), sum(each.solved for each in results), margin)


def draw_chart(results: Sequence[Result]) -> Chart:
    values = [results[0].rating_before, *(each.rating for each in results)]
    step = 50 * math.ceil((max(values) - min(values) + 1) / 150)
    low, high = math.floor(min(values) / step) * step, (int(max(values)) // step + 1) * step

    def place(rating: float) -> float:
        return 100 * (high - rating) / (high - low)

    points = (f"{100 * at / len(results):.1f},{place(each):.1f}" for at, each in enumerate(values))
    return Chart(" ".join(points), [(each, place(each)) for each in range(low, high + 1, step)])


def course(player: Player | None, rules: Rules) -> Course:
    solved = player.puzzles.filter(puzzle=None, outcome=Outcome.SOLVED) if player else None
    done = set() if solved is None else set(solved.values_list("lesson", flat=True))
    return Course(rules, [Step(each, each.key in done) for each in lessons_of(rules.slug)])
