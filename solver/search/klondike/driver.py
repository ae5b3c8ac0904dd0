"""Running the search: once for the verdict, and again with dearer moves for a shorter line."""

from dataclasses import replace

import numpy as np

from games.rules import DECK, Line, Position, Rules, legal_moves

from ..parts.records import Records
from ..result import Result, Verdict
from ..support import KLONDIKE, TURN_THREE
from .best_first import FIRST_TABLE, run
from .plans import improve, steps_to
from .records import HOMEWARD, NODE, TURNING_THREE, State, Weights
from .translation import game_of, moves_of, state_of

#: Nodes are numbered in 32 bits.
_MOST_NODES = 2**30
#: What a move costs in the passes that look for a shorter line.
_DEARER = (6, 9, 12, 18, 24)
#: When turning three, one part in so many of the budget may go on the game that turns one.
_EASIER_GAME_PART = 5
_TUNED = Weights()


def bytes_needed(rules: Rules, positions: int) -> int:
    return positions * (NODE.itemsize + 8) + 4 * _table_slots(positions)


def search(
    position: Position, *, positions: int, short: bool = False, eager: bool = False
) -> Result:
    is_three = position.rules.turns == 3
    (TURN_THREE if is_three else KLONDIKE).check(position.rules, eager=eager)
    tuned = TURNING_THREE if is_three else _TUNED
    result = (
        _turning_three(position, positions) if is_three else one_pass(position, positions, tuned)
    )
    for cost in _DEARER if short and result.moves else ():
        if result.positions < positions:
            again = one_pass(position, positions - result.positions, tuned._replace(move=cost))
            moves = min(result.moves, again.moves or result.moves, key=len)
            result = Result(Verdict.WON, result.positions + again.positions, moves)
    return result


def one_pass(position: Position, positions: int, weights: Weights) -> Result:
    games, start = game_of(position, weights), state_of(position)
    games["borrows"] = position.rules.turns > 1 and position.rules.take_back
    nodes, game = _run(games, start, positions), games[0]
    stored = int(game["nodes"])
    if game["won"]:
        return Result(Verdict.WON, stored, _winning_line(position, games, start, nodes))
    if not game["full"]:
        return Result(Verdict.LOST, stored)
    moves = (*moves_of(position, _steps_to_best(games, start, nodes)[:1]), *legal_moves(position))
    return Result(Verdict.UNKNOWN, stored, best=moves[0])


def _turning_three(position: Position, positions: int) -> Result:
    """A game that is lost even when turning one is lost, and that takes far fewer positions."""
    spent = 0
    if budget := positions // _EASIER_GAME_PART:
        games, start = game_of(position, _TUNED), state_of(position)
        games["turns"] = 1
        _run(games, start._replace(reach=start.talon), budget)
        spent = int(games[0]["nodes"])
        if not games[0]["won"] and not games[0]["full"]:
            return Result(Verdict.LOST, spent)
    result = one_pass(position, positions - spent, TURNING_THREE)
    return replace(result, positions=spent + result.positions)


def _run(games: Records, start: State, positions: int) -> Records:
    nodes = np.empty(min(positions, _MOST_NODES), NODE)
    table = np.empty(_table_slots(len(nodes)), np.int32)
    run(games, start, nodes, table, np.empty(len(nodes), np.int64))
    return nodes


def _table_slots(positions: int) -> int:
    return max(FIRST_TABLE, 1 << (2 * positions - 1).bit_length())


def _steps_to_best(games: Records, start: State, nodes: Records) -> list[int]:
    return steps_to(games, start, nodes, int(games[0]["best"]))


def _winning_line(position: Position, games: Records, start: State, nodes: Records) -> Line:
    home = int(nodes[games[0]["best"]]["home"])
    rest = [card + HOMEWARD for card in DECK if not home >> card & 1]
    plan = np.array(_steps_to_best(games, start, nodes) + rest, np.int64)
    ordered = np.empty_like(plan)
    return tuple(moves_of(position, ordered[: improve(games, start, plan, ordered)].tolist()))
