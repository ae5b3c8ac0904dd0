"""Running the search: narrow passes for a quick win, then a whole one if that is not enough."""

import numpy as np

from games.rules import TABLEAU, TURN, WASTE, Line, Move, Pile, Position, Rules, legal_moves

from ..covering.rows import places_left, row_of
from ..covering.tables import table_for
from ..parts.records import Records
from ..result import Result, Verdict
from ..support import TRIPEAKS
from .levels import NODE, sweep

#: More than a pass can store: the peaks have 22,932 shapes, and the waste 13 ranks.
_MOST_NODES = 300_000
_WIDTHS = (24, 700, _MOST_NODES)


def bytes_needed(rules: Rules, positions: int) -> int:
    return min(positions, _MOST_NODES) * (NODE.itemsize + 16)


def search(
    position: Position, *, positions: int, short: bool = False, eager: bool = False
) -> Result:
    TRIPEAKS.check(position.rules, eager=eager)
    row, left = row_of(position), places_left(position)
    stored, most_turns = 0, len(position.stock)
    win: Line | None = None
    hope: Line = ()
    for width in _WIDTHS:
        # A node has at most ten steps, and a game 28 levels.
        nodes = np.empty(min(positions - stored, 280 * width, _MOST_NODES), NODE)
        nodes[0] = (left, 0, 0, 0, 0, 0, position.waste[-1].rank)
        table = table_for(len(nodes))
        count, best, complete = sweep(row, len(position.waste), nodes, table, width, most_turns)
        stored += count
        if nodes[best]["left"]:
            hope = hope or _line_to(nodes, best)
        else:
            win, most_turns = _line_to(nodes, best), int(nodes[best]["turns"])
        if complete or stored == positions or (win is not None and not short):
            break
        # `bytes_needed` allows for one pass at a time.
        del nodes, table
    if win is not None:
        return Result(Verdict.WON, stored, win)
    if complete:
        return Result(Verdict.LOST, stored)
    return Result(Verdict.UNKNOWN, stored, best=hope[0] if hope else legal_moves(position)[-1])


def _line_to(nodes: Records, end: int) -> Line:
    line: Line = ()
    while end:
        node, end = nodes[end], int(nodes[end]["parent"])
        turns = int(node["turns"] - nodes[end]["turns"])
        line = (*(TURN,) * turns, Move(Pile(TABLEAU, int(node["place"])), WASTE), *line)
    return line
