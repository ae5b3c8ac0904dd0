"""Which moves are legal in Spider, why others are not, and what they do."""

from collections.abc import Iterator

from ..building.moves import Openings
from ..building.refusals import check_landing, lifted
from ..cards import KING, Card
from ..errors import IllegalMoveError, gettext_noop
from ..notation import DEAL_ROW, FOUNDATION, STOCK, TABLEAU, Move, Pile
from ..position import Cards, Position


def targets(openings: Openings, card: Card) -> list[Pile]:
    """In the order that a click prefers: its own suit, any other card, an empty pile."""
    tableau = openings.position.tableau
    builds = sorted(openings.builds(card), key=lambda to: tableau[to.slot][-1].suit != card.suit)
    return builds + openings.spaces


def runs(position: Position) -> Iterator[tuple[Pile, int, Card]]:
    """Each pile, count of cards and lowest card that can be picked up."""
    for slot, cards in enumerate(position.tableau):
        for size in range(1, position.run_length(slot) + 1):
            yield Pile(TABLEAU, slot), size, cards[-size]


def card_moves(position: Position) -> Iterator[Move]:
    openings = Openings(position)
    for source, size, card in runs(position):
        for target in targets(openings, card):
            yield Move(source, target, size)


def stock_move(position: Position) -> Move | None:
    return DEAL_ROW if position.stock and all(position.tableau) else None


def is_stranded(position: Position) -> bool:
    """A row is left, but too few cards ever to fill the piles for it."""
    return bool(position.stock) and sum(map(len, position.tableau)) < len(position.tableau)


def legal_moves(position: Position) -> list[Move]:
    return [DEAL_ROW] * bool(stock_move(position)) + list(card_moves(position))


def check(position: Position, move: Move) -> Move:
    if move == DEAL_ROW:
        if not position.stock:
            raise IllegalMoveError(gettext_noop("The stock is empty."))
        if is_stranded(position):
            raise IllegalMoveError(
                gettext_noop("Too few cards are left to fill every pile, so no row can be dealt.")
            )
        if not all(position.tableau):
            raise IllegalMoveError(gettext_noop("Fill every empty pile before you deal a row."))
        return move
    if move.source == STOCK:
        raise IllegalMoveError(gettext_noop("The stock deals a card to every pile at once."))
    if move.target == STOCK:
        raise IllegalMoveError(gettext_noop("Cards cannot be put on the stock."))
    card = lift(position, move.source, move.size)
    if move.target.kind == FOUNDATION:
        raise IllegalMoveError(
            gettext_noop("Only a whole suit from King to Ace goes home, and it goes by itself.")
        )
    check_landing(position, card, move)
    return move


def lift(position: Position, source: Pile, size: int) -> Card:
    """The lowest of the `size` top cards of a pile, if they may be picked up together."""
    face_up = len(position.cards(source)) - position.face_down(source)
    if source.kind == TABLEAU and position.run_length(source.slot) < size <= face_up:
        raise IllegalMoveError(
            gettext_noop("The %(card)s is covered by cards that do not follow it down in suit."),
            card=position.cards(source)[-size].label,
        )
    return lifted(position, source, size)


def with_row(position: Position) -> Position:
    """The next row as it lands, before any suit that it finishes has left."""
    tableau, stock = list(position.tableau), list(position.stock)
    for slot in range(min(len(tableau), len(stock))):
        tableau[slot] += (stock.pop(),)
    return position._replace(tableau=tuple(tableau), stock=tuple(stock))


def apply(position: Position, move: Move) -> Position:
    dealt = with_row(position) if move == DEAL_ROW else position
    tableau, stock = list(dealt.tableau), dealt.stock
    if move == DEAL_ROW:
        changed = list(range(len(position.stock) - len(stock)))
    else:
        changed = source, target = [move.source.slot, move.target.slot]
        tableau[target] += tableau[source][-move.size :]
        tableau[source] = tableau[source][: -move.size]

    hidden, foundations = list(position.hidden), list(position.foundations)
    for slot in changed:
        while _ends_in_whole_suit(tableau[slot][hidden[slot] :]):
            foundations[foundations.index(0)] = tableau[slot][-1].suit + 1
            tableau[slot] = tableau[slot][:-KING]
        hidden[slot] = min(hidden[slot], max(len(tableau[slot]) - 1, 0))
    return Position(position.rules, tuple(tableau), tuple(hidden), (), tuple(foundations), stock)


def _ends_in_whole_suit(cards: Cards) -> bool:
    if len(cards) < KING:
        return False
    return all(cards[-rank] == rank * 4 + cards[-1].suit for rank in range(1, KING + 1))
