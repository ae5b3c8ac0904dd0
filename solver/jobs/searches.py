"""The jobs that search one position."""

from games.coach.live import STATUS
from games.coach.solving import SOLVE
from games.jobs.models import Job
from games.jobs.searches import Answer, Found, OfPosition
from games.play.hints import HINT
from games.rules import Line, format_line, replay
from solver import search
from solver.search.chances import advise


def hint(question: OfPosition, job: Job) -> Found:
    result = search.hint(question.decoded(), positions=HINT.budget)
    return _found(result, (result.best,) if result.best and not result.moves else result.moves)


def fair_hint(question: OfPosition, job: Job) -> Found:
    """The strong player's moves, up to the first that shows an unseen card."""
    position = question.decoded()
    line = advise(position, question.unseen)
    replay(position, line)  # so that no illegal move is ever stored
    return Found(Answer.UNKNOWN, format_line(line))


def status(question: OfPosition, job: Job) -> Found:
    result = search.solve(question.decoded(), positions=STATUS.budget)
    return _found(result, result.moves)


def solve(question: OfPosition, job: Job) -> Found:
    # A hint's search, since its line is one that a person can follow.
    result = search.hint(question.decoded(), positions=SOLVE.budget)
    return _found(result, result.moves)


def _found(result: search.Result, line: Line) -> Found:
    return Found(Answer(result.verdict.value), format_line(line), result.positions)
