"""One deal's answer, as `solve` prints it."""

import json
from typing import NamedTuple

from games.rules import Position, deal, rules_for
from solver.search import Verdict, solve


class DealAnswer(NamedTuple):
    """The fields are the keys of `solve --json`."""

    game: str
    #: None for a board from a file.
    deal: int | None
    verdict: Verdict
    positions: int
    seconds: float
    moves: list[str]
    budget: int
    short: bool

    def as_json(self, board: str = "") -> str:
        """`board` is the text of a position that has no deal number."""
        return json.dumps(self._asdict() | ({"board": board} if board else {}))

    def as_text(self) -> str:
        name = "Board" if self.deal is None else f"Deal {self.deal}"
        verdict = {
            Verdict.WON: f"won in {_counted(len(self.moves), 'move')}",
            Verdict.LOST: "lost, proved",
            Verdict.UNKNOWN: "unknown, the search ran out",
        }[self.verdict]
        return f"{name}: {verdict} ({_counted(self.positions, 'position')}, {self.seconds:.3f} s)"


def answer_for(board: int | Position, *, game: str, budget: int, short: bool) -> DealAnswer:
    """Solve a deal, given by its number, or a position."""
    number = board if isinstance(board, int) else None
    position = deal(rules_for(game), board) if isinstance(board, int) else board
    result = solve(position, positions=budget, short=short)
    moves = list(map(str, result.moves))
    seconds = round(result.seconds, 6)
    return DealAnswer(game, number, result.verdict, result.positions, seconds, moves, budget, short)


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
