"""What can be asked of a position of any game. Each function passes the question to its family."""

from collections.abc import Iterable
from functools import cache

from .cards import Card
from .descriptions import Choice, Layout, StockAction
from .errors import IllegalMoveError, gettext_noop
from .notation import FOUNDATION, Line, Move, Pile
from .position import FAMILIES, Held, Position, View
from .row import Rules, SendHome

# What is shown


def visible(position: Position) -> View:
    """What a player may see, with None for each hidden card. Pages and the API get only this."""
    return FAMILIES[position.rules.family].visible(position)


@cache
def layout(rules: Rules) -> Layout:
    return FAMILIES[rules.family].layout(rules)


# Single moves


def legal_moves(position: Position) -> list[Move]:
    return [] if position.won else FAMILIES[position.rules.family].legal_moves(position)


def stock_move(position: Position) -> Move | None:
    """The legal move that a click on the stock makes, if there is one."""
    return None if position.won else FAMILIES[position.rules.family].stock_move(position)


def check(position: Position, move: Move) -> Move:
    """The move, with a bare `f` made definite; or IllegalMoveError naming the rule it breaks."""
    _check_piles(position, move.source, move.target)
    return FAMILIES[position.rules.family].check(position, move)


def apply(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal and names its foundation."""
    return FAMILIES[position.rules.family].apply(position, move)


def play(position: Position, move: Move) -> Position:
    """The position after a move, or IllegalMoveError with the reason."""
    return apply(position, check(position, move))


# Gestures


def stock_action(position: Position) -> StockAction:
    return FAMILIES[position.rules.family].stock_action(position)


def choices(position: Position) -> dict[tuple[Pile, int], Choice]:
    """For each card that can be picked up, keyed by its pile and how many cards come along."""
    return {} if position.won else FAMILIES[position.rules.family].choices(position)


def click(position: Position, source: Pile, size: int = 1) -> Line:
    """The legal moves that a click on a card, or on the stock, stands for."""
    _check_piles(position, source)
    return FAMILIES[position.rules.family].click(position, source, size)


def drag(position: Position, move: Move) -> Line:
    """The legal moves that a drag stands for."""
    _check_piles(position, move.source, move.target)
    return FAMILIES[position.rules.family].drag(position, move)


# Moves that the table makes by itself


def is_safe(position: Position, card: Card) -> bool:
    """Whether sending home a card that can go there leaves every winnable position winnable."""
    return FAMILIES[position.rules.family].is_safe(position, card)


def held_after(held: Held, moves: Iterable[Move]) -> Held:
    """A card taken back stays down until it is moved again or built on."""
    for source, target, _ in moves:
        held -= {source, target}
        if source.kind == FOUNDATION:
            held |= {target}
    return held


def send_home(position: Position, mode: SendHome, held: Held = frozenset()) -> Line:
    """The moves that the player's setting for sending cards home makes."""
    return FAMILIES[position.rules.family].send_home(position, mode, held)


def send_home_along(position: Position, mode: SendHome, line: Iterable[Move]) -> Line:
    """After a hinted move: only those cards that both the line and the setting send next."""
    return FAMILIES[position.rules.family].send_home_along(position, mode, line)


def can_finish(position: Position) -> bool:
    """Whether the rest of the game needs no decision, so that `finish` wins it."""
    return FAMILIES[position.rules.family].can_finish(position)


def finish(position: Position) -> Line:
    return FAMILIES[position.rules.family].finish(position)


# Dead ends


def is_stuck(position: Position) -> bool:
    """No card can move, and none that the stock can still show could."""
    return not position.won and FAMILIES[position.rules.family].is_stuck(position)


def goes_in_circles(position: Position) -> bool:
    """Whether moves remain, but it is proved that none of them ever gets anywhere."""
    return FAMILIES[position.rules.family].goes_in_circles(position)


def _check_piles(position: Position, source: Pile, target: Pile | None = None) -> None:
    """The refusals that every family shares."""
    family = FAMILIES[position.rules.family]
    if family.won(position):
        raise IllegalMoveError(gettext_noop("The game is won; no more moves can be made."))
    piles = family.piles(position.rules)
    for pile in (source,) if target is None or target in family.groups else (source, target):
        if pile not in piles:
            raise IllegalMoveError(gettext_noop("This game has no pile %(pile)s."), pile=pile)
    if source == target:
        raise IllegalMoveError(gettext_noop("A move must go to a different pile."))
