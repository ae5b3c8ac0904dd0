"""The jobs that estimate fair chances."""

from typing import Any

from games.coach.analysis.ratings import MoveRating, OfView, Ratings
from games.jobs.models import Job
from games.jobs.searches import Answer
from games.rules import Position, Unseen, format_line, replay
from games.rules.purposes import HORIZON
from solver.search import chances


def chance(question: OfView, job: Job) -> Ratings:
    return Ratings(**_fields(chances.chance(*_ready_for(question))))


def analyse(question: OfView, job: Job) -> Ratings:
    position, unseen = _ready_for(question)
    found, moves = chances.analyse(position, unseen), []
    for rated in found.moves:
        line = rated.line[:HORIZON]
        replay(position, line)  # so that no illegal move is ever stored
        moves.append(MoveRating(**_fields(rated), moves=format_line(line)))
    return Ratings(**_fields(found), moves=tuple(moves))


def _ready_for(question: OfView) -> tuple[Position, Unseen]:
    """At a first start one worker compiles the play-outs. Two would take the cores from hints."""
    position, unseen = question.decoded()
    if unseen.cards > 1:
        chances.load_kernel()
    return position, unseen


def _fields(found: chances.Chance) -> dict[str, Any]:
    return {
        "chance": round(float(found.chance), 4),
        "verdict": Answer(found.verdict.value),
        "redeals": int(found.redeals),
        "ease": None if found.ease is None else round(float(found.ease), 4),
    }
