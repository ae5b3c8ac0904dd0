"""Hints towards a goal: the next move of our solution, or of a line that a worker looks for."""

import hashlib
from itertools import accumulate

from django.conf import settings
from django.utils.translation import gettext as _

from games.jobs.asking import Charge, Kind, OfGame, Waiting
from games.jobs.models import Queue
from games.jobs.searches import Answer, Found
from games.play.models import Game
from games.play.modes import Advice
from games.rules import Line, apply
from games.rules.goals import Goal


class OfGoal(OfGame, frozen=True):
    position: str
    #: With the moves that are left.
    goal: str


# Not with the other hints, which would wait while its kernel is first compiled.
GOAL_HINT = Kind(name="goal_hint", queue=Queue.POOLS, priority=1, question=OfGoal, result=Found)


def towards(game: Game, goal: Goal, solution: Line, charge: Charge) -> Advice:
    """`goal` has the moves that are left."""
    on_the_way = list(accumulate(solution, apply, initial=game.start_position))
    for played, position in enumerate(on_the_way):
        if position == game.position and len(solution) - played <= goal.moves:
            return _advice(Answer.WON, solution[played:])
    digest = hashlib.sha256(f"{game.variant} {game.board} {goal}".encode()).hexdigest()
    question = OfGoal(game.variant, game.board, str(goal))
    key = f"{settings.SOLVER_VERSION} {digest}"
    found = GOAL_HINT.ask(key, question, player=game.player, charge=charge)
    if isinstance(found, Waiting):
        return Advice(Answer.THINKING if found.coming else Answer.UNAVAILABLE, (), "")
    return _advice(found.verdict, found.line)


def _advice(answer: Answer, line: Line) -> Advice:
    words = {
        Answer.WON: _("This leads to the goal."),
        Answer.LOST: _("With the cards in view, the goal is now out of reach. Try Undo."),
        Answer.UNKNOWN: _("No way to the goal was found from here. Try Undo."),
    }
    return Advice(answer, line, words[answer])
