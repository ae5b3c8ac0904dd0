"""What the board editor is told. It knows no game, only places and how many cards each is dealt."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple, TypedDict

from games.play.names import card_name, pile_name
from games.rules import (
    CELL,
    DECK,
    FOUNDATION,
    STOCK,
    TABLEAU,
    VARIANTS,
    WASTE,
    BoardError,
    Pile,
    Position,
    Rules,
    deal,
    layout,
    parse_board,
)
from games.rules.boards import parse_draft, pass_number
from games.rules.cards import SUIT_SYMBOLS
from games.rules.covering.family import Covering
from games.rules.position import FAMILIES
from games.rules.spider import Spider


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
    most_passes = max(rules.passes or 0 for rules in VARIANTS.values())
    return {
        "suits": suits,
        "passes": list(range(1, most_passes + 1)),
        "games": {slug: _shape(rules) for slug, rules in VARIANTS.items()},
    }


def reading(rules: Rules, text: str) -> dict[str, object]:
    """A text, whole or half made, as the editor holds it. BoardError if it is neither."""
    draft, rest_have_gone = parse_draft(rules, text), False
    # A whole board may leave out the cards that have gone, and Spider's finished suits.
    with suppress(BoardError):
        if is_spider(rules):
            draft = draft._replace(foundations=parse_board(rules, text).foundations)
        elif layout(rules).places and sum(map(len, map(draft.cards, _places(draft)))) < len(DECK):
            parse_board(rules, text)
            rest_have_gone = True
    found: dict[str, object] = {"piles": _piles_of(draft)}
    if rules.passes:
        found["pass"] = pass_number(draft)
    if rest_have_gone:
        found["restHaveGone"] = True
    return found


def drawing(position: Position) -> dict[str, object]:
    """The piles of each kind, with the cards that a player would not see."""
    rules, drawn = position.rules, {pile: _drawn(position, pile) for pile in _places(position)}
    kinds = defaultdict(list)
    for pile, each in drawn.items():
        kinds[pile.kind].append(each)
    rows = [[(range(gap), drawn[pile]) for gap, pile in row] for row in _rows(rules)]
    return {
        **kinds,
        "rows": rows,
        "columns": layout(rules).columns,
        "deals_rows": is_spider(rules),
        "hides": any(position.hidden),
        "pass": rules.passes and pass_number(position),
    }


def is_spider(rules: Rules) -> bool:
    """Whether the stock deals whole rows, and a foundation takes a whole suit at a stroke."""
    return isinstance(FAMILIES[rules.family], Spider)


def _places(position: Position) -> list[Pile]:
    """Discards are no place: they are the cards that lie nowhere else."""
    discards = layout(position.rules).discards
    return [pile for pile in position.piles if pile != discards]


def _piles_of(position: Position) -> dict[str, Cards]:
    return {
        str(pile): {
            "cards": [str(card) for card in position.cards(pile)[:: -1 if pile == STOCK else 1]],
            "down": _down(position, pile),
        }
        for pile in _places(position)
    }


def _drawn(position: Position, pile: Pile) -> DrawnPile:
    cards, down = position.cards(pile)[:: -1 if pile == STOCK else 1], _down(position, pile)
    drawn = [(str(card), card_name(card), depth < down) for depth, card in enumerate(cards)]
    return DrawnPile(pile_name(pile, position.rules), drawn)


def _rows(rules: Rules) -> list[list[tuple[int, Pile]]]:
    """Where cards overlap: each row's places, with the gap before each in half cards."""
    plan = layout(rules)
    rows: list[list[tuple[int, Pile]]] = [[] for _ in range(plan.rows)]
    ends = [0] * plan.rows
    for pile, (across, down) in plan.places.items():
        rows[down].append((across - ends[down], pile))
        ends[down] = across + 2
    return rows


def _shape(rules: Rules) -> dict[str, object]:
    start = deal(rules, 1)
    places = [
        {
            "name": str(pile),
            "kind": pile.kind,
            "label": pile_name(pile, rules),
            "dealt": len(start.cards(pile)),
            "down": _down(start, pile),
        }
        | _limits(rules, pile)
        for pile in _places(start)
    ]
    return {
        "suits": sorted({card.suit for card in rules.cards}),
        "copies": rules.cards.count(rules.cards[0]),
        "hides": any(rules.face_down),
        "dealsRows": is_spider(rules),
        "passes": rules.passes,
        "columns": layout(rules).columns,
        "rows": [[(gap, str(pile)) for gap, pile in row] for row in _rows(rules)],
        "discards": bool(layout(rules).discards),
        "places": places,
    }


def _limits(rules: Rules, pile: Pile) -> dict[str, object]:
    family = FAMILIES[rules.family]
    if pile.kind == TABLEAU:
        if not isinstance(family, Covering):
            return {}
        return {"room": 1, "covers": [str(Pile(TABLEAU, at)) for at in family.covers[pile.slot]]}
    if pile.kind == FOUNDATION:
        return {"whole": True} if is_spider(rules) else {"suit": pile.slot % 4}
    if pile == WASTE and not rules.foundations:
        return {"room": len(rules.cards)}
    return {"room": 1 if pile.kind == CELL else rules.stock_size}


def _down(position: Position, pile: Pile) -> int:
    return position.face_down(pile) if pile.kind == TABLEAU else 0
