"""An attempt as its pages and the API tell it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from games.coach.analysis.words import spoken
from games.coach.replays import Replay
from games.rules import parse_line
from games.rules.goals import Goal, parse_goal

from . import exercises, words
from .lessons import LESSONS, Lesson
from .models import Attempt, Exercise, Outcome, Result
from .themes import Theme


@dataclass(frozen=True)
class Story:
    attempt: Attempt

    @property
    def goal(self) -> Goal | None:
        return parse_goal(self.attempt.goal) if self.attempt.goal else None

    @property
    def task(self) -> str:
        if self.goal:
            return words.goal_text(self.goal, self.attempt.game.rules)
        return _("Your game went wrong here. Play a better move.")

    @property
    def played_then(self) -> str:
        """The move of an exercise's own game."""
        if (mistake := self.attempt.mistake) is None:
            return ""
        return spoken(self.attempt.game.start_position, parse_line(mistake.played)[0])

    @property
    def has_next(self) -> bool:
        return not self.attempt.mistake_id or bool(exercises.due(self.attempt.player))

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS.get(self.attempt.lesson)

    @property
    def is_solved(self) -> bool:
        return self.attempt.outcome == Outcome.SOLVED

    @property
    def detail(self) -> str:
        if self.lesson and self.is_solved:
            return str(self.lesson.moral)
        return words.outcome_text(self.attempt)

    @cached_property
    def result(self) -> Result | None:
        return Result.objects.filter(attempt=self.attempt).first()

    @cached_property
    def exercise(self) -> Exercise | None:
        return Exercise.objects.filter(mistake=self.attempt.mistake_id).first()

    @property
    def comes_back(self) -> datetime | None:
        return self.exercise.due_at if self.exercise else None

    # Each of the rest gives the solution away, and so is empty until the attempt is over.

    @property
    def solution(self) -> str:
        return self.attempt.solution if self.attempt.is_over else ""

    @property
    def themes(self) -> list[Theme]:
        puzzle = self.attempt.puzzle
        return puzzle.theme_list if puzzle and self.solution else []

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.attempt.game.start_position, parse_line(self.solution), explained=True)

    @property
    def analysis_url(self) -> str:
        if not self.solution or self.attempt.lesson:
            return ""
        if mistake := self.attempt.mistake:
            query = urlencode({"move": mistake.after_moves})
            return f"{reverse('coach:analysis', args=[mistake.review_id])}?{query}"
        return reverse("puzzles:analysis", args=[self.attempt.pk])
