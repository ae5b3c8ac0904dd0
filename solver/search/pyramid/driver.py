"""Running the search: the easier game first, and then the real one along its live outlines."""

from games.rules import Position, Rules, legal_moves

from ..covering.rows import row_of
from ..result import Result, Verdict
from ..support import PYRAMID
from . import best_first, outlines
from .lines import moves_for, partners_to

#: Nodes are numbered in 32 bits.
_MOST_NODES = 2**30


def bytes_needed(rules: Rules, positions: int) -> int:
    return positions * (best_first.BYTES_EACH + outlines.BYTES_EACH)


def search(
    position: Position, *, positions: int, short: bool = False, eager: bool = False
) -> Result:
    PYRAMID.check(position.rules, eager=eager)
    row = row_of(position)
    if not (graph := outlines.graph_of(row, positions)):
        return _unsearched(position, positions)
    start, stored = graph.outlines[0], len(graph.outlines)
    if start["need"] >= outlines.DEAD:
        return Result(Verdict.LOST, stored)
    if not start["left"]:
        return Result(Verdict.WON, stored, tuple(moves_for(position, {})))
    if stored == positions:
        return _unsearched(position, positions)
    store = best_first.store_for(min(positions - stored, _MOST_NODES))
    cursor, redeals = len(position.waste), position.foundations[0]
    nodes, best, complete = best_first.run(graph, store, row, cursor, redeals, short)
    moves = moves_for(position, partners_to(position, graph, store.nodes, best))
    if not graph.outlines[store.nodes[best]["outline"]]["left"]:
        return Result(Verdict.WON, stored + nodes, tuple(moves))
    if complete:
        return Result(Verdict.LOST, stored + nodes)
    if not best:
        return _unsearched(position, positions)
    return Result(Verdict.UNKNOWN, stored + nodes, best=next(moves))


def _unsearched(position: Position, positions: int) -> Result:
    """The last legal move takes cards away if any does. Without one, the game is over."""
    if moves := legal_moves(position):
        return Result(Verdict.UNKNOWN, positions, best=moves[-1])
    return Result(Verdict.LOST, positions)
