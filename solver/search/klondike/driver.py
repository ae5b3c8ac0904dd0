"""Running the search: once for the verdict, and again with dearer moves for a shorter line."""

import numpy as np

from games.rules import DECK, Line, Position, Rules, legal_moves

from ..parts.records import Records
from ..result import Result, Verdict
from ..support import KLONDIKE
from .best_first import FIRST_TABLE, run
from .plans import improve, retrace
from .records import HOMEWARD, NODE, State, Weights
from .translation import game_of, moves_of, state_of

#: Nodes are numbered in 32 bits.
_MOST_NODES = 2**30
#: What a move costs in the passes that look for a shorter line, as multiples of its weight.
_DEARER = (2, 3, 4, 6, 8)
_TUNED = Weights()


def bytes_needed(rules: Rules, positions: int) -> int:
    return positions * (NODE.itemsize + 8) + 4 * _table_slots(positions)


def search(
    position: Position, *, positions: int, short: bool = False, eager: bool = False
) -> Result:
    KLONDIKE.check(position.rules, eager=eager)
    result = one_pass(position, positions, _TUNED)
    for factor in _DEARER if short and result.moves else ():
        if result.positions < positions:
            weights = _TUNED._replace(move=_TUNED.move * factor)
            again = one_pass(position, positions - result.positions, weights)
            moves = min(result.moves, again.moves or result.moves, key=len)
            result = Result(Verdict.WON, result.positions + again.positions, moves)
    return result


def one_pass(position: Position, positions: int, weights: Weights) -> Result:
    games, start = game_of(position, weights), state_of(position)
    nodes = np.empty(min(positions, _MOST_NODES), NODE)
    table = np.empty(_table_slots(len(nodes)), np.int32)
    run(games, start, nodes, table, np.empty(len(nodes), np.int64))
    game = games[0]
    stored, won = int(game["nodes"]), game["won"]
    if won:
        return Result(Verdict.WON, stored, _winning_line(position, games, start, nodes))
    if not game["full"]:
        return Result(Verdict.LOST, stored)
    moves = (*moves_of(position, _steps_to_best(games, start, nodes)[:1]), *legal_moves(position))
    return Result(Verdict.UNKNOWN, stored, best=moves[0])


def _table_slots(positions: int) -> int:
    return max(FIRST_TABLE, 1 << (2 * positions - 1).bit_length())


def _steps_to_best(games: Records, start: State, nodes: Records) -> list[int]:
    game = games[0]
    path = [int(game["best"])]
    while path[-1]:
        path.append(int(nodes[path[-1]]["parent"]))
    steps = []
    for index in reversed(path):
        retrace(games, start, nodes, index)
        steps += game["steps"][: game["step_count"]].tolist()
    return steps


def _winning_line(position: Position, games: Records, start: State, nodes: Records) -> Line:
    home = int(nodes[games[0]["best"]]["home"])
    rest = [card + HOMEWARD for card in DECK if not home >> card & 1]
    plan = np.array(_steps_to_best(games, start, nodes) + rest, np.int64)
    ordered = np.empty_like(plan)
    return tuple(moves_of(position, ordered[: improve(games, start, plan, ordered)].tolist()))
