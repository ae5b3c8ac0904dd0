"""What the board editor is told. It knows no game, only places and how many cards each is dealt."""

from typing import NamedTuple, TypedDict

from games.play.names import card_name, pile_name
from games.rules import (
    CELL,
    DECK,
    FOUNDATION,
    STOCK,
    TABLEAU,
    VARIANTS,
    Pile,
    Position,
    Rules,
    deal,
)
from games.rules.cards import SUIT_SYMBOLS


class Cards(TypedDict):
    #: In the order of a board's text, which for the stock is the next card first.
    cards: list[str]
    #: How many of the first cards are face down.
    down: int


class DrawnPile(NamedTuple):
    label: str
    #: The code and the name of each card, and whether it is face down.
    cards: list[tuple[str, str, bool]]


def setup() -> dict[str, object]:
    suits = [
        {
            "symbol": symbol,
            "cards": [
                {"code": str(card), "rank": card.rank_label, "name": card_name(card)}
                for card in DECK[suit::4]
            ],
        }
        for suit, symbol in enumerate(SUIT_SYMBOLS)
    ]
    return {"suits": suits, "games": {slug: _shape(rules) for slug, rules in VARIANTS.items()}}


def piles_of(position: Position) -> dict[str, Cards]:
    return {
        str(pile): {
            "cards": [str(card) for card in position.cards(pile)[:: -1 if pile == STOCK else 1]],
            "down": _down(position, pile),
        }
        for pile in position.piles
    }


def drawing(position: Position) -> dict[str, list[DrawnPile]]:
    """The piles of each kind, with the cards that a player would not see."""
    kinds: dict[str, list[DrawnPile]] = {}
    for pile in position.piles:
        cards, down = position.cards(pile)[:: -1 if pile == STOCK else 1], _down(position, pile)
        drawn = [(str(card), card_name(card), depth < down) for depth, card in enumerate(cards)]
        kinds.setdefault(pile.kind, []).append(DrawnPile(pile_name(pile), drawn))
    return kinds


def _shape(rules: Rules) -> dict[str, object]:
    start = deal(rules, 1)
    places = [
        {
            "name": str(pile),
            "kind": pile.kind,
            "label": pile_name(pile),
            "dealt": len(start.cards(pile)),
            "down": _down(start, pile),
        }
        | _limits(rules, pile)
        for pile in start.piles
    ]
    return {"decks": rules.decks, "hides": any(rules.face_down), "places": places}


def _limits(rules: Rules, pile: Pile) -> dict[str, object]:
    if pile.kind == TABLEAU:
        return {}
    if pile.kind == FOUNDATION:
        return {"suit": pile.slot % 4}
    return {"room": 1 if pile.kind == CELL else rules.stock_size}


def _down(position: Position, pile: Pile) -> int:
    return position.face_down(pile) if pile.kind == TABLEAU else 0
