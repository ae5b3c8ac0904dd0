"""Between the rules core and the fair player's kernel."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.rules import (
    CELL,
    DECK,
    FOUNDATION,
    STOCK,
    TABLEAU,
    WASTE,
    Build,
    Line,
    Move,
    Pile,
    Position,
    Rules,
    SendHome,
)

from ..parts.records import MAX_CARDS, MOVE, Records
from ..support import FAIR_PLAYER
from . import playing, records
from .records import LINK, MAX_MOVES, NODE, PLAYER, TABLE, Workspace
from .weights import Weights


class Settings(NamedTuple):
    weights: Weights
    #: About how many positions it imagines for a decision.
    look_ahead: int
    #: How many it imagines before it gives up.
    last_look: int
    #: The most that chance adds to the cost of a position.
    noise: int = 0


class Player:
    """Not to be shared between threads: each decision overwrites its arrays."""

    def __init__(self, rules: Rules, settings: Settings) -> None:
        self._record = _record_for(rules, settings).copy()
        self._places = _places(rules)
        nodes = 2 * max(settings.look_ahead, settings.last_look)
        self._work = Workspace(
            links=np.empty(2 * MAX_CARDS + 3 * nodes, LINK),
            nodes=np.empty(nodes, NODE),
            keys=np.empty(3 * nodes + 8, np.int64),
            queue=np.empty(nodes, np.int64),
            moves=np.empty(max(MAX_MOVES, nodes), MOVE),
        )
        self._work.links[records.EMPTY] = 0

    def plan(self, position: Position) -> Line:
        """The card moves that it would make next; none if it would turn the stock or give up."""
        length = playing.decide(self._record, self._work, set_table(position))
        moves = reversed(self._work.moves[:length].tolist())
        return tuple(Move(self._places[source], self._places[to], n) for source, to, n in moves)

    def play_out(self, table: Records, seed: int = 0) -> int:
        """How many cards it gets home. The seed decides its noise."""
        self._record["seed"] = seed
        return playing.play_out(self._record, self._work, table.copy())


def set_table(position: Position) -> Records:
    table = np.zeros(1, TABLE)
    cards, heights = table["cards"][0], table["heights"][0]
    cells = ((card,) if card else () for card in position.cells)
    for place, pile in (
        *enumerate((*position.tableau, *cells)),
        (records.WASTE, position.waste),
        (records.STOCK, position.stock),
    ):
        cards[place, : len(pile)] = pile
        heights[place] = len(pile)
    table["hidden"][0, : len(position.hidden)] = position.hidden
    table["homes"][0, : len(position.foundations)] = position.foundations
    return table


def _places(rules: Rules) -> dict[int, Pile]:
    piles = [Pile(TABLEAU, slot) for slot in range(rules.piles)]
    piles += [Pile(CELL, slot) for slot in range(rules.cells)]
    others = [WASTE, STOCK, *(Pile(FOUNDATION, slot) for slot in range(rules.foundations))]
    return dict(enumerate(piles)) | dict(enumerate(others, start=records.WASTE))


@lru_cache(maxsize=512)
def _record_for(rules: Rules, settings: Settings) -> Records:
    FAIR_PLAYER.check(rules)
    record = np.zeros(1, PLAYER)
    record["places"] = rules.piles + rules.cells
    record["by_suit"] = rules.build is Build.SUIT
    record["eager"] = rules.send_home is SendHome.EVERY
    for name in ("piles", "foundations", "moves_runs", "kings_only", "redeal"):
        record[name] = getattr(rules, name)
    for name in ("look_ahead", "last_look", "noise"):
        record[name] = getattr(settings, name)
    for name, cost in settings.weights._asdict().items():
        record[name] = cost
    for card in DECK:
        for parent in rules.parents[card]:
            record["takes"][0, parent] |= 1 << card
    return record
