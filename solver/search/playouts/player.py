"""Between the rules core and the kernel of the play-outs."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.rules import DECK, Build, Position, Rules, Unseen

from ..parts.records import NOWHERE, Records
from . import records
from .lanes import LANES
from .records import PLAYER, TABLE

WEIGHTS = Path(__file__).with_name("weights")
#: Weights are stored as whole multiples of this, which compress well.
WEIGHT_STEP = 1 / 1024


class Effort(NamedTuple):
    #: The most positions that the player imagines for a decision.
    look_ahead: int
    #: It looks no further from a position that stands this much worse than its best plan.
    margin: float


def weights_name(rules: Rules) -> str:
    """Games that are played in the same way share their weights."""
    if rules.redeal:
        return "redeal"
    if rules.build is Build.SUIT:
        return "by-suit"
    return "runs" if rules.moves_runs else "singles"


def new_player(rules: Rules) -> Records:
    """With all its weights zero."""
    # Rows of weights that begin on a cache line are read sooner.
    memory = np.zeros(PLAYER.itemsize + 64, np.uint8)
    player = memory[-memory.ctypes.data % 64 :][: PLAYER.itemsize].view(PLAYER)
    player["signs"] = np.resize([1, -1], LANES)
    player["by_suit"] = by_suit = rules.build is Build.SUIT
    for name in ("piles", "foundations", "moves_runs", "kings_only", "redeal"):
        player[name] = getattr(rules, name)
    for card in DECK:
        parents = sorted(rules.parents[card])
        for parent in parents:
            player["takes"][0, parent] |= 1 << card
            player["parents"][0, card] |= 1 << parent
        # Partners share a slot. A face below 4 is no card, and stands in for a missing one.
        if by_suit or card.suit < 2:
            kin = [card, card - 4 if by_suit else card ^ 3, *parents]
            player["kin"][0, card, : len(kin)] = kin
            player["read_by"][0, kin] |= 1 << card
    one, other = np.divmod(np.arange(64), 8)
    low, high = np.minimum(one, other), np.maximum(one, other)
    player["pairs"] = high * (high + 1) // 2 + low
    if by_suit:
        player["pairs"][0, 0] = np.arange(64)
    return player


def player_for(rules: Rules, effort: Effort, sure: float = np.inf) -> Records:
    """Each thread has its own, since every decision overwrites it."""
    player = _trained(rules, threading.get_ident())
    player["look_ahead"], player["margin"] = effort
    player["sure"] = sure
    return player


@lru_cache(maxsize=8)
def _trained(rules: Rules, thread: int) -> Records:
    player = new_player(rules)
    with np.load(WEIGHTS / f"{weights_name(rules)}.npz") as stored:
        player["weights"][0] = stored["weights"] * WEIGHT_STEP
    return player


def set_table(position: Position, unseen: Unseen) -> Records:
    """`unseen` may date from before the last move, so that the card which it showed is redealt."""
    table = np.zeros(1, TABLE)
    cards, heights = table["cards"][0], table["heights"][0]
    talon = (records.WASTE, position.waste), (records.STOCK, position.stock)
    for place, pile in (*enumerate(position.tableau), *talon):
        cards[place, : len(pile)] = pile
        heights[place] = len(pile)
    table["hidden"][0, : len(position.hidden)] = position.hidden
    table["homes"][0, : len(position.foundations)] = position.foundations
    places = [(pile, at) for pile, count in enumerate(unseen.piles) for at in range(count)]
    places += [(records.STOCK, at) for at in range(min(unseen.stock, len(position.stock)))]
    if unseen.stock > len(position.stock):
        places.append((records.WASTE, len(position.waste) - 1))
    table["next"] = _next_to_show(position, places)
    if places:
        table["unseen"] = len(places)
        table["places"][0, : len(places)] = places
        table["faces"][0, : len(places)] = np.sort(cards[tuple(zip(*places, strict=True))])
    return table


def _next_to_show(position: Position, places: list[tuple[int, int]]) -> int:
    """The card that the last move turned up, or else the top of the stock, which is listed last."""
    for index, (place, height) in enumerate(places):
        if place < records.WASTE and height >= position.hidden[place]:
            return index
    return len(places) - 1 if places else NOWHERE
