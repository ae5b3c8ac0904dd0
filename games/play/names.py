"""What cards, piles and moves are called when they are read aloud."""

from django.utils.translation import gettext, ngettext

from games.names import card_name, suit_name
from games.rules import (
    CELL,
    DEAL_ROW,
    FOUNDATION,
    STOCK,
    TABLEAU,
    Card,
    Move,
    Pile,
    Position,
    Rules,
    layout,
)

__all__ = ["card_name", "partner", "pile_label", "pile_name", "pile_names", "stock_words"]


def pile_name(pile: Pile, rules: Rules | None = None) -> str:
    """Without `rules`, as in a game of the building family."""
    plan = rules and layout(rules)
    parts = {"number": pile.slot + 1, "suit": suit_name(pile.slot % 4)}
    if plan and pile in plan.places:
        across, row = plan.places[pile]
        number = sum(down == row and other <= across for other, down in plan.places.values())
        return gettext("Row %(row)d, place %(number)d") % {"row": row + 1, "number": number}
    if pile.kind == TABLEAU:
        # Translators: A column of the tableau.
        return gettext("Pile %(number)d") % parts
    if pile.kind == CELL:
        return gettext("Cell %(number)d") % parts
    if pile.kind != FOUNDATION:
        return gettext("Stock") if pile == STOCK else gettext("Waste")
    if plan and plan.discards:
        # Translators: The name of the pile to which Pyramid's pairs go.
        return gettext("Discards")
    if plan and pile not in plan.signs:
        return gettext("Foundation %(number)d") % parts
    # Translators: suit is a suit's name, such as "spades".
    return gettext("Foundation %(number)d (%(suit)s)") % parts


def pile_names(position: Position) -> dict[str, str]:
    """By notation, for a script."""
    return {str(pile): pile_name(pile, position.rules) for pile in position.piles}


def pile_label(
    pile: Pile, *, empty: bool, face_down: int, rules: Rules | None = None, covered: bool = False
) -> str:
    """The name, and what the names of its face-up cards would not tell."""
    name = pile_name(pile, rules)
    parts = {"pile": name, "count": face_down}
    if empty:
        # Translators: Read aloud for any pile, so "empty" cannot agree with its gender.
        return gettext("%(pile)s, empty") % parts
    if not face_down:
        return gettext("%(pile)s, covered") % parts if covered else name
    label = ngettext(
        "%(pile)s, %(count)d card face down", "%(pile)s, %(count)d cards face down", face_down
    )
    return label % parts


def partner(position: Position, move: Move) -> Card | None:
    """The second card of a move that takes a pair."""
    if STOCK in move[:2] or move.target.kind == FOUNDATION or not layout(position.rules).discards:
        return None
    return position.cards(move.target)[-1]


def stock_words(move: Move) -> str:
    if move == DEAL_ROW:
        return gettext("Deal a row.")
    return gettext("Turn the stock.") if move.source == STOCK else gettext("Take the waste back.")
