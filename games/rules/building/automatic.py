"""Moves that the table makes by itself: sending cards home, and auto complete."""

from collections.abc import Iterable
from itertools import pairwise

from ..cards import ACE, RED_SUITS, Card
from ..notation import FOUNDATION, Line, Move
from ..position import Held, Position
from ..row import Build, SendHome
from .moves import apply


def is_safe(position: Position, card: Card) -> bool:
    """Whether sending home a card that can go there leaves every winnable position winnable."""
    rules, rank = position.rules, card.rank
    # Taking a card out of the waste changes which others come to its top in the next pass.
    if rules.turns > 1 and position.waste[-1:] == (card,):
        return False
    lowest = [min(position.foundations[suit::4]) for suit in range(4)]
    # With two decks, the card's twin might need the place that this one would take. So the card
    # waits until both foundations of its suit are ready for it.
    if rank > ACE and lowest[card.suit] < rank - 1:
        return False
    # A card is worth keeping down only to build on. An Ace never needs a Two for that, and when
    # building by suit, the only card that could lie on this one is home already.
    if rank <= 2 or rules.build is Build.SUIT:
        return True
    if rules.build is Build.ANY:
        return min(lowest) >= rank - 1
    opposite = min(lowest[suit] for suit in range(4) if (suit in RED_SUITS) != card.red)
    partner = lowest[3 - card.suit]
    # No card that could be put on it is left, and none can come back.
    if opposite >= rank - 1 and not rules.take_back:
        return True
    if rules.decks == 1:
        # Any card that could be built on this one can go home instead, and so can any card that
        # could be built on that. Blake and Gent prove this for one deck, even if cards come back.
        return opposite >= rank - 2 and partner >= rank - 3
    # A card could come back onto it, but only to hold cards that are all home already.
    return opposite >= rank - 1 and partner >= rank - 2


def may_send(position: Position, card: Card, mode: SendHome) -> bool:
    return mode is SendHome.EVERY or (mode is SendHome.SAFE and is_safe(position, card))


def send_home(position: Position, mode: SendHome, held: Held = frozenset()) -> Line:
    """The moves that the setting makes, lowest cards first."""
    moves: list[Move] = []
    while mode is not SendHome.OFF:
        ready = [
            (card, Move(source, homes[0]))
            for source, card in position.tops()
            if (homes := position.homes(card))
            and source not in held
            and may_send(position, card, mode)
        ]
        if not ready:
            break
        moves.append(min(ready)[1])
        position = apply(position, moves[-1])
    return tuple(moves)


def send_home_along(position: Position, mode: SendHome, line: Iterable[Move]) -> Line:
    """After a hinted move: only those cards that both the line and the setting send next."""
    moves = []
    for move in line:
        if move.target.kind != FOUNDATION:
            break
        if not may_send(position, position.cards(move.source)[-1], mode):
            break
        moves.append(move)
        position = apply(position, move)
    return tuple(moves)


def can_finish(position: Position) -> bool:
    """Whether nothing is left but to play the cards home, lowest first."""
    if position.stock or position.waste or any(position.hidden) or position.won:
        return False
    return all(low.rank >= high.rank for pile in position.tableau for low, high in pairwise(pile))


def finish(position: Position) -> Line:
    return send_home(position, SendHome.EVERY) if can_finish(position) else ()
