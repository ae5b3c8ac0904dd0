"""The words for the building family."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import DECK, Build, Rules

from .phrases import dealing, facing, join, starting_foundations, starting_stock


def three_lines(rules: Rules) -> tuple[str, str, str]:
    return (
        _("Move every card to the foundations, by suit from Ace to King."),
        join(_building(rules), _moving(rules), _empty_pile(rules)),
        join(_stock(rules), _cells(rules)) or _("There is no stock, and there are no cells."),
    )


def goal(rules: Rules) -> str:
    cards = len(DECK) * rules.decks
    return join(
        ngettext(
            "Move %(count)d card to the foundations.",
            "Move all %(count)d cards to the foundations.",
            cards,
        )
        % {"count": cards},
        _("Each foundation starts with an Ace and is built up in that suit to the King."),
    )


def set_up(rules: Rules) -> list[str]:
    sentences = (
        dealing(rules),
        facing(rules),
        _starting_cells(rules),
        join(starting_stock(rules), _("The waste starts empty.")) if rules.stock_size else "",
        starting_foundations(rules),
    )
    return [sentence for sentence in sentences if sentence]


def play(rules: Rules) -> list[str]:
    sentences = (
        join(_building(rules), _building_example(rules)),
        join(_moving(rules), _runs(rules)),
        _empty_pile(rules),
        _("A face-down card turns up as soon as it is uncovered.") if any(rules.face_down) else "",
        _stock(rules),
        _waste(rules),
        _cells(rules),
        _taking_back(rules),
    )
    return [sentence for sentence in sentences if sentence]


def winning(rules: Rules) -> str:
    return _("You win when the last King is home.")


def _starting_cells(rules: Rules) -> str:
    if not rules.cells:
        return ""
    if not rules.dealt_cells:
        return ngettext(
            "The cell starts empty.", "The %(count)d cells start empty.", rules.cells
        ) % {"count": rules.cells}
    return join(
        ngettext("There is one cell.", "There are %(count)d cells.", rules.cells)
        % {"count": rules.cells},
        ngettext(
            "The first cell is dealt a card.",
            "The first %(count)d cells are each dealt a card.",
            rules.dealt_cells,
        )
        % {"count": rules.dealt_cells},
    )


def _building(rules: Rules) -> str:
    if rules.build is Build.SUIT:
        return _("Build the piles down by suit.")
    return _("Build the piles down in alternating colours.")


def _building_example(rules: Rules) -> str:
    if rules.build is Build.SUIT:
        example = _("The 6 of hearts goes only on the 7 of hearts.")
    else:
        example = _("A red 6 goes on a black 7.")
    return join(example, _("Ranks do not wrap, so a King never goes on an Ace."))


def _moving(rules: Rules) -> str:
    return _("Runs move together.") if rules.moves_runs else _("One card moves at a time.")


def _runs(rules: Rules) -> str:
    if rules.moves_runs:
        return _(
            "A run is a face-up card with every card on top of it, if they all follow the building "
            "rule. It may be of any length, or part of a longer run."
        )
    if rules.cells and rules.kings_only:
        room = _("A run can be relayed, card by card, through free cells.")
    elif rules.cells:
        room = _("A run can be relayed, card by card, through free cells and empty piles.")
    else:
        room = _("A run can be relayed, card by card, through empty piles.")
    return join(room, _("Click or drag the run, and the table plays those steps for you."))


def _empty_pile(rules: Rules) -> str:
    if rules.kings_only and rules.moves_runs:
        return _("An empty pile takes only a King or its run.")
    if rules.kings_only:
        return _("An empty pile takes only a King.")
    if rules.moves_runs:
        return _("An empty pile takes any card or run.")
    return _("An empty pile takes any card.")


def _stock(rules: Rules) -> str:
    if not rules.stock_size:
        return ""
    if rules.redeal:
        text = ngettext(
            "Turn the stock one card at a time, and go through it as often as you like.",
            "Turn the stock %(count)d cards at a time, and go through it as often as you like.",
            rules.turns,
        )
    else:
        text = ngettext(
            "Turn the stock one card at a time. You go through it only once.",
            "Turn the stock %(count)d cards at a time. You go through it only once.",
            rules.turns,
        )
    return text % {"count": rules.turns}


def _waste(rules: Rules) -> str:
    if not rules.stock_size:
        return ""
    waste = _("Turned cards go to the waste, and only its top card plays.")
    if rules.turns == 1:
        return waste
    return join(waste, _("The last turn of a pass takes whatever cards are left."))


def _cells(rules: Rules) -> str:
    if not rules.cells:
        return ""
    return ngettext(
        "The cell holds any one card, which you can play at any time.",
        "Each of the %(count)d cells holds any one card, which you can play at any time.",
        rules.cells,
    ) % {"count": rules.cells}


def _taking_back(rules: Rules) -> str:
    if not rules.take_back:
        return _("A card on a foundation stays there.")
    if rules.cells:
        return _("The top card of a foundation may come back to an empty cell or a pile it fits.")
    return _("The top card of a foundation may come back to a pile that it fits.")
