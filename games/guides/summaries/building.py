"""The words for the building family."""

from django.contrib.humanize.templatetags.humanize import apnumber
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import DECK, Build, Rules

from .phrases import dealing, decks, facing, join


def three_lines(rules: Rules) -> tuple[str, str, str]:
    return (
        _("Move every card to the foundations, by suit from Ace to King."),
        join(_building(rules), _moving(rules), _empty_pile(rules)),
        join(_stock(rules), _cells(rules)) or _("There is no stock, and there are no cells."),
    )


def pitch(rules: Rules) -> str:
    down = sum(rules.face_down)
    parts = (
        capfirst(decks(rules)),
        rules.cells and _("%(count)d free cells") % {"count": rules.cells},
        down and _("%(count)d cards face down") % {"count": down},
        rules.is_open and _("every card in view"),
        rules.build is Build.SUIT and _("built by suit"),
        rules.moves_runs and _("runs move together"),
        not (rules.moves_runs or rules.cells) and _("one card at a time"),
        rules.take_back and _("cards may come back"),
        rules.turns > 1 and _("%(count)s cards a turn") % {"count": apnumber(rules.turns)},
    )
    return ", ".join(part for part in parts if isinstance(part, str)) + "."


def goal(rules: Rules) -> str:
    return _(
        "Move all %(cards)d cards to the %(foundations)d foundations. Each foundation starts with "
        "an Ace and is built up in that suit to the King."
    ) % {"cards": len(DECK) * rules.decks, "foundations": rules.foundations}


def set_up(rules: Rules) -> list[str]:
    stock = _("The other %(cards)d cards are the stock, face down. The waste starts empty.")
    sentences = (
        dealing(rules),
        facing(rules),
        _starting_cells(rules),
        stock % {"cards": rules.stock_size} if rules.stock_size else "",
        _("The %(count)d foundations start empty.") % {"count": rules.foundations},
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
    counts = {"cells": rules.cells, "dealt": rules.dealt_cells}
    if rules.dealt_cells:
        return _("There are %(cells)d cells, and the first %(dealt)d are dealt a card.") % counts
    return _("The %(cells)d cells start empty.") % counts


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
            "Turn the stock %(count)s card at a time, and go through it as often as you like.",
            "Turn the stock %(count)s cards at a time, and go through it as often as you like.",
            rules.turns,
        )
    else:
        text = ngettext(
            "Turn the stock %(count)s card at a time. You go through it only once.",
            "Turn the stock %(count)s cards at a time. You go through it only once.",
            rules.turns,
        )
    return text % {"count": apnumber(rules.turns)}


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
    text = _("Each of the %(cells)d cells holds any one card, which you can play at any time.")
    return text % {"cells": rules.cells}


def _taking_back(rules: Rules) -> str:
    if not rules.take_back:
        return _("A card on a foundation stays there.")
    if rules.cells:
        return _("The top card of a foundation may come back to an empty cell or a pile it fits.")
    return _("The top card of a foundation may come back to a pile that it fits.")
