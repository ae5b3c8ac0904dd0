"""The chance where every card is known: the solver's verdict, and how easy a win is to find."""

from games.rules import Position

from ..fair.grading import share_won
from ..result import Verdict
from ..solving import solve
from .results import Chance


def known_chance(position: Position, *, positions: int, plays: int) -> Chance:
    """Where the search proves nothing, the ease is the estimate."""
    if position.won:
        return Chance(1.0, Verdict.WON, ease=1.0)
    verdict = solve(position, positions=positions).verdict
    if verdict is Verdict.LOST:
        return Chance(0.0, verdict, ease=0.0)
    ease = share_won(position, plays)
    return Chance(1.0 if verdict is Verdict.WON else ease, verdict, ease=ease)
