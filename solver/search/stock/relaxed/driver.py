"""Between the rules core and the relaxed game's kernel."""

from typing import NamedTuple

import numpy as np

from games.rules import Build, Position, card_of

from ...parts.records import MAX_CARDS, Records
from ...result import Verdict
from . import search
from .records import LAYOUT, MAX_TALON, STATE

_VERDICTS = {
    search.LOST: Verdict.LOST,
    search.WON: Verdict.WON,
    search.OUT_OF_ROOM: Verdict.UNKNOWN,
}


class RelaxedResult(NamedTuple):
    #: Of the relaxed game. Only a loss says anything about the real one.
    verdict: Verdict
    stored: int


def covers(position: Position) -> bool:
    """Whether the relaxed game is known to admit every win from this position."""
    rules = position.rules
    if rules.build is not Build.SUIT or rules.moves_runs or rules.decks != 2:
        return False
    return len(position.waste) + len(position.stock) <= MAX_TALON


def search_relaxed(position: Position, room: int) -> RelaxedResult:
    """Search a position that `covers` accepts, and store at most `room` positions."""
    layouts, path = np.zeros(1, LAYOUT), np.zeros(MAX_CARDS + 2, STATE)
    _lay_out(position, layouts, path)
    table = np.zeros(1 << (3 * room // 2 + 2).bit_length(), np.int64)
    outcome = search.explore(layouts, path, table, room)
    return RelaxedResult(_VERDICTS[outcome], int(layouts["stored"][0]))


def _lay_out(position: Position, layouts: Records, path: Records) -> None:
    layout, root = layouts[0], path[0]
    loose = [
        card_of(rank, slot % 4)
        for slot, top in enumerate(position.foundations)
        for rank in range(1, top + 1)
    ]
    for pile, cards in enumerate(position.tableau):
        height = len(cards)
        while height > 1 and position.rules.builds_on(cards[height - 1], cards[height - 2]):
            height -= 1
        height = height if height > 1 else 0
        layout["floors"][pile, :height] = cards[:height]
        root["heights"][pile] = height
        loose += cards[height:]
    for card in loose:
        root["loose_twice"] |= root["loose"] & 1 << card
        root["loose"] |= 1 << card
    talon = position.waste + position.stock[::-1]
    layout["piles"], layout["talon_size"] = position.rules.piles, len(talon)
    layout["talon"][: len(talon)] = talon
    for at, card in enumerate(talon):
        if card in talon[:at]:
            layout["twins"][at] = 1 << talon.index(card)
    root["turned"] = len(position.waste)
    root["waste"] = np.uint64((1 << len(position.waste)) - 1).astype(np.int64)
