"""The plans that the player sees in a position, as lines of legal moves."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.rules import (
    FOUNDATION,
    REDEAL,
    TABLEAU,
    TURN,
    WASTE,
    Line,
    Move,
    Pile,
    Position,
    Unseen,
    apply,
    drag,
)

from ..parts.records import NOWHERE
from . import entries, records
from .player import Effort, player_for, set_table


class Plan(NamedTuple):
    #: It makes progress that cannot be taken back. Only its last move can show a hidden card.
    line: Line
    end: Position
    #: The log-odds that the weights give it.
    value: float


def plans(position: Position, effort: Effort, most: int = 1, within: float = 0) -> list[Plan]:
    """The best plans, best first; none if the player would give up. It reads no hidden card.

    Where the stock comes round again, the player must have seen all of it.
    """
    player, table = player_for(position.rules, effort), set_table(position, Unseen((), 0))
    best = entries.think(player, table)
    if best == NOWHERE:
        return []
    nodes, goals = player["nodes"][0, : player["node_count"][0]], [best]
    if most > 1:
        values = nodes["value"]
        is_near = values >= values[best] - within
        [near] = np.nonzero(is_near & nodes["is_goal"])
        goals = near[np.argsort(-values[near], kind="stable")][:most].tolist()
    opening, found = player["logged"][0], []
    for goal in goals:
        player["logged"] = opening
        turns = entries.log_plan(player, goal)
        line, end = [], position
        for logged in player["log"][0, : player["logged"][0]].tolist():
            for move in _moves(end, *logged):
                # A relay turns a card up half way. The next plan gathers the cards that it parked.
                if end.hidden == position.hidden:
                    line.append(move)
                    end = apply(end, move)
        if turns:
            line.append(TURN)
            end = apply(end, TURN)
        found.append(Plan(tuple(line), end, float(nodes["value"][goal])))
    return found


def _moves(position: Position, source: int, target: int, count: int) -> Iterator[Move]:
    if source >= records.TALON:
        while position.waste[-1:] != (source - records.TALON,):
            turn = TURN if position.stock else REDEAL
            position = apply(position, turn)
            yield turn
    start = WASTE if source >= records.WASTE else Pile(TABLEAU, source)
    if target >= records.FOUNDATION:
        yield Move(start, Pile(FOUNDATION, target - records.FOUNDATION))
    else:
        yield from drag(position, Move(start, Pile(TABLEAU, target), count))
