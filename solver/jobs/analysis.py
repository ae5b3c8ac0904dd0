"""The jobs that estimate fair chances."""

from typing import Any

from msgspec.structs import replace

from games.coach.analysis.ratings import MoveRating, OfView, Ratings
from games.jobs.models import Job
from games.jobs.searches import Answer
from games.rules import Position, format_line, replay
from games.rules.purposes import HORIZON
from solver.search import Verdict, chances, hint

#: The budget for the hint in a position that is proved won already.
_HINT_POSITIONS = 300_000


def chance(question: OfView, job: Job) -> Ratings:
    return Ratings(**_fields(chances.chance(*question.decoded())))


def analyse(question: OfView, job: Job) -> Ratings:
    position, unseen = question.decoded()
    found, moves = chances.analyse(position, unseen), []
    for rated in found.moves:
        line = rated.line[:HORIZON]
        replay(position, line)  # so that no illegal move is ever stored
        moves.append(MoveRating(**_fields(rated), moves=format_line(line)))
    if found.verdict is Verdict.WON:
        moves = _with_hint(position, moves)
    return Ratings(**_fields(found), moves=tuple(moves))


def _with_hint(position: Position, moves: list[MoveRating]) -> list[MoveRating]:
    """Most moves keep a win, and many lead nowhere. So the hint's goes first among its equals."""
    line = hint(position, positions=_HINT_POSITIONS).moves[:HORIZON]
    for place, rated in enumerate(moves):
        if rated.line[:1] == line[:1]:
            hinted = replace(rated, chance=1.0, verdict=Answer.WON, moves=format_line(line))
            others = moves[:place] + moves[place + 1 :]
            wins = [each for each in others if each.verdict is Answer.WON]
            easier = sum(not hinted.is_level_with(each) for each in wins)
            return [*others[:easier], hinted, *others[easier:]]
    return moves


def _fields(found: chances.Chance) -> dict[str, Any]:
    return {
        "chance": round(float(found.chance), 4),
        "verdict": Answer(found.verdict.value),
        "redeals": int(found.redeals),
        "ease": None if found.ease is None else round(float(found.ease), 4),
    }
