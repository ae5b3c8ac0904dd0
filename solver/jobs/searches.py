"""The jobs that search one position."""

from games.coach.live import STATUS
from games.coach.solving import SOLVE
from games.jobs.models import Job
from games.jobs.searches import Answer, Found, OfPosition
from games.play.hints import FAIR_HINT, HINT
from games.rules import Line, Move, format_line, play
from games.rules.purposes import reveals
from solver import search
from solver.search.fair import fair_move


def hint(question: OfPosition, job: Job) -> Found:
    result = search.hint(question.decoded(), positions=HINT.budget)
    return _found(result, (result.best,) if result.best and not result.moves else result.moves)


def fair_hint(question: OfPosition, job: Job) -> Found:
    """The fair player's moves, up to the first that shows a new card."""
    position = question.decoded()
    moves: list[Move] = []
    while len(moves) < FAIR_HINT.budget and not position.won and (move := fair_move(position)):
        moves.append(move)
        if reveals(position, move):
            break
        position = play(position, move)
    return Found(Answer.UNKNOWN, format_line(moves))


def status(question: OfPosition, job: Job) -> Found:
    result = search.solve(question.decoded(), positions=STATUS.budget)
    return _found(result, result.moves)


def solve(question: OfPosition, job: Job) -> Found:
    # A hint's search, since its line is one that a person can follow.
    result = search.hint(question.decoded(), positions=SOLVE.budget)
    return _found(result, result.moves)


def _found(result: search.Result, line: Line) -> Found:
    return Found(Answer(result.verdict.value), format_line(line), result.positions)
