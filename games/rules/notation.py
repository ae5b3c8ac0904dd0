"""Piles and moves, and the public text for them: `t3-t7:4`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from .errors import NotationError, excerpt, gettext_noop

TABLEAU: Final = "t"
CELL: Final = "c"
FOUNDATION: Final = "f"


class Pile(NamedTuple):
    kind: str
    #: Counted from 0; -1 where the notation has no number.
    slot: int = -1

    def __str__(self) -> str:
        return self.kind if self.slot < 0 else f"{self.kind}{self.slot + 1}"

    def __repr__(self) -> str:
        return str(self)


STOCK = Pile("s")
WASTE = Pile("w")
#: As a target: the first foundation that takes the card.
HOME = Pile(FOUNDATION)


class Move(NamedTuple):
    source: Pile
    target: Pile
    size: int = 1

    def __str__(self) -> str:
        text = f"{self.source}-{self.target}"
        return text if self.size == 1 else f"{text}:{self.size}"

    def __repr__(self) -> str:
        return str(self)


Line = tuple[Move, ...]

TURN = Move(STOCK, WASTE)
REDEAL = Move(WASTE, STOCK)
#: The stock deals a card to every tableau pile.
DEAL_ROW = Move(STOCK, Pile(TABLEAU))

_PILE = r"[tcf][1-9][0-9]?|[swf]"
_MOVE = re.compile(rf"({_PILE})-({_PILE})(?::([1-9][0-9]?))?")


def parse_pile(text: str) -> Pile:
    if not re.fullmatch(_PILE, text):
        raise NotationError(
            gettext_noop("“%(text)s” is not a pile. Piles are written t1, c1, f1, s and w."),
            text=excerpt(text),
        )
    return _pile(text)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    if text == str(DEAL_ROW):
        return DEAL_ROW
    match = _MOVE.fullmatch(text)
    if not match or match[1] == FOUNDATION:
        raise NotationError(
            gettext_noop("“%(text)s” is not a move. Moves are written t3-t7, t3-t7:4 or s-w."),
            text=excerpt(text),
        )
    return Move(_pile(match[1]), _pile(match[2]), int(match[3] or 1))


def parse_line(text: str) -> Line:
    return tuple(map(parse_move, text.split()))


def format_line(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _pile(text: str) -> Pile:
    return Pile(text[0], int(text[1:] or 0) - 1)
