"""Pyramid's fair player. Only the order of the stock can be unseen, and no outline holds that."""

from typing import cast

import numpy as np

from games.rules import (
    HOME,
    TABLEAU,
    TURN,
    VARIANTS,
    WASTE,
    Move,
    Pile,
    Position,
    Unseen,
    deal,
    legal_moves,
)
from games.rules.cards import KING

from ..covering.player import Player
from ..covering.rows import row_of
from ..parts.records import NOWHERE, Records
from .best_first import store_for
from .driver import search
from .outlines import Graph, graph_of
from .playing import first_step, play

#: The budget of the search that ends a play-out. Ten times as much wins hardly any more.
_POSITIONS = 1000
#: From a player who takes whatever pair is there to one who nearly always knows better.
_CARES = (0.5, 0.0, 0.1, 0.02)
#: Far more than any pyramid has.
_MOST_OUTLINES = 2**30


class PyramidPlayer(Player):
    def is_forced(self, move: Move) -> bool:
        return move.target == HOME

    def quick_move(self, position: Position, unseen: Unseen) -> Move:
        if king := next(filter(self.is_forced, legal_moves(position)), None):
            return king
        row = row_of(position)
        graph = _graph(row)
        at = first_step(graph, row, np.empty(KING + 1, np.int64), len(position.waste))
        if at == NOWHERE:
            return TURN
        place, other = (Pile(TABLEAU, int(graph.steps[at][name])) for name in ("place", "other"))
        return Move(WASTE, place) if other.slot == NOWHERE else Move(place, other)

    def play_outs(self, position: Position, unseen: Unseen, rows: Records) -> Records:
        return _play(position, rows, np.ones(len(rows)), remembers=True)

    def varied_plays(self, position: Position, plays: int) -> Records:
        rows = np.tile(row_of(position), (plays, 1))
        return _play(position, rows, np.resize(_CARES, plays), remembers=False)


def _graph(row: Records) -> Graph:
    return cast(Graph, graph_of(row, _MOST_OUTLINES))


def _play(position: Position, rows: Records, cares: Records, *, remembers: bool) -> Records:
    store, left = store_for(_POSITIONS), np.empty(len(rows), np.int64)
    cursor, redeals = len(position.waste), position.foundations[0]
    play(_graph(rows[0]), store, rows, cursor, redeals, cares, remembers, left)
    return left


PLAYER = PyramidPlayer(search, round_redeals=200)


def warm_up() -> None:
    position = deal(VARIANTS["pyramid"], 1)
    search(position, positions=60_000)
    PLAYER.progress(position, 1)
    PLAYER.advise(position, Unseen.of(position), quick=True)
