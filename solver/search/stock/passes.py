"""Between the rules core and the kernel: a position goes in, and a pass's result comes out."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from games.rules import (
    DECK,
    STOCK,
    TABLEAU,
    WASTE,
    Build,
    Line,
    Move,
    Pile,
    Position,
    Rules,
    apply,
    notation,
)
from games.rules.building.moves import Openings
from games.rules.building.relay import relay
from games.rules.cards import KING

from ..parts.records import MAX_CARDS, MOVE, Records
from . import records, stages
from .records import GAME, LINK, MAX_MOVES, NODE
from .shaking import Shake
from .stages import Space
from .weights import Weights

#: The width from which `wide_crowd` holds in full.
_WIDE = 500
_LINKS_PER_NODE = 2

_PLACES = (
    *(Pile(TABLEAU, slot) for slot in range(records.MAX_PILES)),
    WASTE,
    STOCK,
    *(Pile(notation.FOUNDATION, slot) for slot in range(8)),
)


@dataclass(frozen=True)
class PassResult:
    stored: int
    #: Whether the pass left nothing out.
    complete: bool
    #: For the best position of the last stage reached: cards not home, and the way there.
    cards_out: int
    detours: int
    path: Records

    @property
    def won(self) -> bool:
        return not self.cards_out


def pass_bytes(room: int) -> int:
    """The most that a pass needs: for each node its links, table slots and heap entries."""
    return room * (NODE.itemsize + _LINKS_PER_NODE * LINK.itemsize + 3 * 9 + 3 * 8)


class Problem:
    """A position in the kernel's terms."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._cards = np.zeros((records.WASTE + 1, MAX_CARDS + 1), np.int8)
        for place, cards in (*enumerate(position.tableau), (records.WASTE, position.waste)):
            self._cards[place, : len(cards)] = cards
        self._hidden = np.array(position.hidden, np.int64)
        self._root = np.zeros(1, NODE)
        self._root["homes"][0, : len(position.foundations)] = position.foundations
        self._root["spaces"] = position.rules.piles
        self.cards_out = sum(map(len, (*position.tableau, position.stock, position.waste)))
        self._root["cards_out"] = self.cards_out

    def run(
        self, weights: Weights, width: int, room: int, shake: Shake | None = None
    ) -> PassResult:
        """One pass, which stores at most `room` positions."""
        weights = shake.weights(weights) if shake else weights
        game = self.game(weights)
        game["crowd"] += (weights.wide_crowd - weights.crowd) * min(width, _WIDE) // _WIDE
        space = _allocate(width, len(self.position.stock), room)
        self.lay_out(game, space.links, space.nodes, space.moves)
        if shake:
            shake.cards(game, space.links)
        stages.run_pass(game, space, width)
        at = int(game["best"][0])
        path = np.empty(stages.trace(space.nodes, at, space.moves[:0]), MOVE)
        stages.trace(space.nodes, at, path)
        return PassResult(
            stored=int(game["nodes"][0]),
            complete=not game["dropped"][0],
            cards_out=int(space.nodes["cards_out"][at]),
            detours=int(space.nodes["detours"][at]),
            path=path[::-1].copy(),
        )

    def line(self, path: Records) -> Line:
        """A path as single legal moves, with the forced ones and every step of a relay."""
        game = self.game(Weights())
        game["logging"] = True
        links, nodes = np.empty(2 * MAX_CARDS + KING * len(path), LINK), np.empty(1, NODE)
        log = np.empty(MAX_CARDS + 2 * len(path), MOVE)
        self.lay_out(game, links, nodes, log)
        stages.replay(game, links, nodes, path, log)
        line = tuple(map(_move, log[: game["logged"][0]].tolist()))
        return line if self.position.rules.moves_runs else _spell_out(self.position, line)

    def game(self, weights: Weights) -> Records:
        game = _game_for(self.position.rules, weights).copy()
        stock = self.position.stock
        game["stock"][0, : len(stock)] = stock[::-1]
        game["stock_size"] = len(stock)
        return game

    def lay_out(self, game: Records, links: Records, nodes: Records, log: Records) -> None:
        links[records.EMPTY] = 0
        nodes[stages.ROOT] = self._root[0]
        stages.lay_out(game, links, nodes, self._cards, self._hidden, log)


@cache
def _move(logged: tuple[int, int, int]) -> Move:
    source, target, count = logged
    return Move(_PLACES[source], _PLACES[target], count)


@lru_cache(maxsize=64)
def _game_for(rules: Rules, weights: Weights) -> Records:
    game = np.zeros(1, GAME)
    game["by_suit"] = rules.build is Build.SUIT
    for name in ("piles", "foundations", "moves_runs", "kings_only", "take_back"):
        game[name] = getattr(rules, name)
    for name, weight in weights._asdict().items():
        game[name] = weight
    for card in DECK:
        for parent in rules.parents[card]:
            game["takes"][0, parent] |= 1 << card
    return game


def _allocate(width: int, stock: int, room: int) -> Space:
    """Only as much as the width can use, so that a small pass is quick to start."""
    quota = width * stages.LAST_STAGE_WIDTHS + stages.LAST_STAGE_EXTRA
    stage, last_stage = (
        expanded * stages.STORED_PER_EXPANDED + stages.STORED_EXTRA for expanded in (width, quota)
    )
    room = min(room, stock * stage + last_stage)
    last_stage = min(last_stage, room)
    return Space(
        links=np.empty(2 * MAX_CARDS + _LINKS_PER_NODE * room, LINK),
        nodes=np.empty(room + 1, NODE),
        table=np.empty(3 * last_stage + 4, np.int64),
        crowds=np.empty(3 * last_stage + 4, np.uint8),
        queue=np.empty(last_stage, np.int64),
        ranking=np.empty(min(quota, last_stage), np.int64),
        expanded=np.empty(min(quota, last_stage), np.int64),
        moves=np.empty(MAX_MOVES, MOVE),
    )


def _spell_out(position: Position, line: Line) -> Line:
    singles: list[Move] = []
    for move in line:
        singles += relay(Openings(position), move) if move.size > 1 else (move,)
        position = apply(position, move)
    return tuple(singles)
