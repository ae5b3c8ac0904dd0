"""Why a move is illegal. No reason names a hidden card."""

from ..cards import ACE, Card, card_of
from ..errors import IllegalMoveError, gettext_noop, ngettext_noop
from ..notation import CELL, FOUNDATION, HOME, REDEAL, STOCK, TABLEAU, TURN, WASTE, Move, Pile
from ..position import Position
from ..row import Build

_BUILD_RULES = {
    Build.ALTERNATE: gettext_noop(
        "The %(card)s cannot go on the %(top)s: piles build down in alternating colours."
    ),
    Build.SUIT: gettext_noop(
        "The %(card)s cannot go on the %(top)s: piles build down in one suit."
    ),
    Build.ANY: gettext_noop("The %(card)s cannot go on the %(top)s: piles build down by rank."),
}


def check(position: Position, move: Move) -> Move:
    """The move, with a bare `f` made definite; or IllegalMoveError naming the rule it breaks."""
    source, target, size = move
    if STOCK in (source, target) or target == WASTE:
        _check_stock(position, move)
        return move
    card = lifted(position, source, size)
    if size > 1 and not position.rules.moves_runs:
        raise IllegalMoveError(gettext_noop("In this game only one card moves at a time."))
    if target.kind == FOUNDATION:
        return Move(source, _foundation_for(position, card, move))
    check_landing(position, card, move)
    return move


def lifted(position: Position, source: Pile, size: int) -> Card:
    """The lowest of the `size` top cards of a pile, if they may be picked up together."""
    cards = position.cards(source)
    if not cards:
        raise IllegalMoveError(gettext_noop("That pile is empty."))
    if source.kind == FOUNDATION and not position.rules.take_back:
        raise IllegalMoveError(gettext_noop("In this game cards never leave the foundations."))
    if not 1 <= size <= len(cards):
        raise IllegalMoveError(
            ngettext_noop(
                "That pile does not have %(size)d card.",
                "That pile does not have %(size)d cards.",
                size,
            ),
            size=size,
        )
    if size > len(cards) - position.face_down(source):
        raise IllegalMoveError(gettext_noop("Face-down cards cannot be moved."))
    if size > 1 and source.kind != TABLEAU:
        raise IllegalMoveError(gettext_noop("Only the top card of that pile can be played."))
    if size > 1 and size > position.run_length(source.slot):
        raise IllegalMoveError(
            gettext_noop("The %(card)s is covered by cards that do not form a run with it."),
            card=cards[-size].label,
        )
    return cards[-size]


def check_landing(position: Position, card: Card, move: Move) -> None:
    """Whether a cell or tableau pile takes the run that starts with this card."""
    rules, there = position.rules, position.cards(move.target)
    if move.target.kind == CELL:
        if there or move.size > 1:
            raise IllegalMoveError(gettext_noop("A cell holds only one card."))
    elif not there:
        if not rules.fills_space(card):
            raise IllegalMoveError(gettext_noop("An empty pile takes only a King."))
    elif not rules.builds_on(card, there[-1]):
        raise IllegalMoveError(_BUILD_RULES[rules.build], card=card.label, top=there[-1].label)


def _check_stock(position: Position, move: Move) -> None:
    if move == TURN:
        if not position.stock:
            raise IllegalMoveError(gettext_noop("The stock is empty."))
    elif move == REDEAL:
        if not position.rules.redeal:
            raise IllegalMoveError(gettext_noop("This game has only one pass through the stock."))
        if position.stock:
            raise IllegalMoveError(gettext_noop("The waste goes back only to an empty stock."))
        if not position.waste:
            raise IllegalMoveError(gettext_noop("The stock and the waste are empty."))
    elif move.source == STOCK and position.rules.turns > 1:
        raise IllegalMoveError(gettext_noop("The stock turns only onto the waste."))
    elif move.source == STOCK:
        raise IllegalMoveError(gettext_noop("The stock turns onto the waste, one card at a time."))
    else:
        raise IllegalMoveError(gettext_noop("Cards cannot be put on the stock or the waste."))


def _foundation_for(position: Position, card: Card, move: Move) -> Pile:
    if move.source.kind == FOUNDATION:
        raise IllegalMoveError(gettext_noop("A card cannot go from one foundation to another."))
    if move.size > 1:
        raise IllegalMoveError(gettext_noop("Cards go to the foundations one at a time."))
    homes = position.homes(card)
    if homes and move.target == HOME:
        return homes[0]
    if move.target in homes:
        return move.target
    if move.target != HOME and move.target.slot % 4 != card.suit:
        raise IllegalMoveError(
            gettext_noop("The %(card)s belongs on a foundation of its own suit."), card=card.label
        )
    if card.rank == ACE:
        raise IllegalMoveError(gettext_noop("An Ace goes only on an empty foundation."))
    raise IllegalMoveError(
        gettext_noop("Foundations build up by suit: the %(card)s goes on the %(below)s."),
        card=card.label,
        below=card_of(card.rank - 1, card.suit).label,
    )
