"""The terms on which puzzles, lessons and exercises are played."""

from collections.abc import Iterator
from functools import cached_property

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from games.errors import RefusedError
from games.jobs.asking import Charge
from games.jobs.searches import Answer
from games.play.models import Status
from games.play.modes import Advice, Mode, Use, register
from games.play.record import Record
from games.rules import Line, Position, Rules, parse_line, replay
from games.rules.goals import Goal, parse_goal

from . import advice, outcomes
from .models import Attempt, Outcome, Source

_WHILE_OPEN = frozenset([Use.PLAY, Use.PROGRAM, Use.HELP, Use.GIVE_UP])
_AFTERWARDS = _WHILE_OPEN | {Use.EXPORT}


class TaskMode(Mode):
    """What the three share. `Game.ranked` says that the attempt began with something at stake."""

    is_listed = False
    is_whole_game = False
    sends_home_on_dealing = False
    undo_is_help = True
    table_template = "puzzles/table.html"
    heading_template = "puzzles/_heading.html"
    notice_template = "puzzles/_notice.html"
    #: What help costs while the attempt is at stake.
    forfeit: StrOrPromise = ""

    @cached_property
    def attempt(self) -> Attempt:
        return self.game.at_puzzle

    @property
    def solution(self) -> Line:
        return parse_line(self.attempt.solution)

    @property
    def allowed(self) -> frozenset[Use]:
        return _AFTERWARDS if self.game.is_over else _WHILE_OPEN

    @property
    def is_losable(self) -> bool:
        return self.game.ranked and not (self.game.helped or self.game.is_over)

    @property
    def cost_of_help(self) -> StrOrPromise:
        return self.forfeit if self.is_losable else ""

    @property
    def way_out(self) -> StrOrPromise:
        return _("Next")

    def on_help(self) -> None:
        outcomes.forfeit(self.attempt)

    def on_give_up(self) -> None:
        outcomes.settle(self.attempt, Outcome.GAVE_UP)

    def on_program_play(self) -> None:
        Attempt.objects.filter(pk=self.game.pk, at_stake=True).update(by_program=True)


class GoalMode(TaskMode):
    """The game ends when its goal is met, or its moves run out."""

    @property
    def goal(self) -> Goal:
        return parse_goal(self.attempt.goal)

    @property
    def moves_shown(self) -> int:
        """The moves that are left."""
        game = self.game
        if not game.helped:
            # Undo is help, so every move that was made still stands.
            return self.goal.moves - game.move_count
        line = Record(game).line_to(game.head)
        return self.goal.moves - sum(len(each.moves.split()) for each in line)

    def status_after(self, moves: Line, position: Position) -> Status:
        if len(moves) > (left := self.moves_shown):
            detail = ngettext(
                "Relaying that run takes %(needed)d moves, and you have %(left)d move left.",
                "Relaying that run takes %(needed)d moves, and you have %(left)d moves left.",
                left,
            )
            raise RefusedError(detail % {"needed": len(moves), "left": left}, code="illegal_move")
        return Status.ENDED if len(moves) == left or self.goal.is_met(position) else Status.PLAYING

    def advice(self, charge: Charge) -> Advice:
        left = self.goal._replace(moves=self.moves_shown)
        return advice.towards(self.game, left, self.solution, charge)

    def on_end(self) -> None:
        if not self.goal.is_met(self.game.position):
            outcome = Outcome.OUT_OF_MOVES
        else:
            outcome = Outcome.CHECKING if self.may_lose_the_game else Outcome.SOLVED
        outcomes.settle(self.attempt, outcome)

    @property
    def may_lose_the_game(self) -> bool:
        return False


@register
class PuzzleMode(GoalMode):
    origin = Source.PUZZLE.value
    name = Source.PUZZLE.label
    forfeit = _("A hint, Undo or Restart counts this puzzle as missed, and lowers your rating.")
    solver_refusal = _("This looks like your rated puzzle. The solver takes it once that is over.")

    @property
    def may_lose_the_game(self) -> bool:
        """Our own solution is known not to."""
        return self.game.position.shape != replay(self.game.start_position, self.solution).shape

    @classmethod
    def secret_positions(cls, rules: Rules, asker: Player | None) -> Iterator[Position]:
        if asker is None:
            return
        rated = asker.puzzles.filter(at_stake=True, outcome=Outcome.OPEN, mistake=None)
        for attempt in rated.filter(game__variant=rules.slug).select_related("game"):
            yield attempt.game.position


@register
class LessonMode(GoalMode):
    origin = Source.LESSON.value
    name = Source.LESSON.label


@register
class ExerciseMode(TaskMode):
    """The first action is the answer."""

    origin = Source.EXERCISE.value
    name = Source.EXERCISE.label
    forfeit = _("A hint counts this exercise as missed, so it will come back.")

    def status_after(self, moves: Line, position: Position) -> Status:
        return Status.ENDED

    def advice(self, charge: Charge) -> Advice:
        return Advice(Answer.UNKNOWN, self.solution, gettext("This is the review's move."))

    def on_end(self) -> None:
        outcomes.settle(self.attempt, Outcome.CHECKING)
