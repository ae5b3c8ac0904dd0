"""The words for Spider."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Rules

from .phrases import dealing, facing, join, starting_foundations, starting_stock


def three_lines(rules: Rules) -> tuple[str, str, str]:
    return (
        _("Build runs from King down to Ace in one suit. Each leaves the table by itself."),
        join(_("A card goes on any card one rank higher, or into an empty pile."), _moving(rules)),
        _stock(),
    )


def goal(rules: Rules) -> str:
    return join(
        ngettext(
            "Sort all the cards into one run, from King down to Ace in one suit.",
            "Sort all the cards into %(count)d runs, each from King down to Ace in one suit.",
            rules.foundations,
        )
        % {"count": rules.foundations},
        _("You build them in the piles, and each leaves the table as soon as it is whole."),
    )


def set_up(rules: Rules) -> list[str]:
    suits = {
        1: _("Every card is a spade, so there are eight of each rank."),
        2: _("Every card is a spade or a heart, so there are four of each card."),
        4: _("All four suits are in play, so there are two of each card."),
    }
    return [
        dealing(rules),
        suits[rules.suits],
        facing(rules),
        join(starting_stock(rules), _("There is no waste.")),
        starting_foundations(rules),
    ]


def play(rules: Rules) -> list[str]:
    if rules.suits == 1:
        building = _("Build the piles down: a 6 goes on a 7.")
    else:
        building = _("Build the piles down, whatever the suit: any 6 goes on any 7.")
    return [
        join(building, _("Ranks do not wrap, so a King never goes on an Ace.")),
        join(_moving(rules), _("You may take the whole run, or any top part of it.")),
        _("An empty pile takes any card or run."),
        _("A face-down card turns up as soon as it is uncovered."),
        join(_stock(), _("The new cards land face up, whether they fit or not.")),
        _(
            "A face-up run from King to Ace in one suit, on top of its pile, goes to a foundation "
            "by itself and stays there. No card goes home in any other way."
        ),
    ]


def winning(rules: Rules) -> str:
    return _("You win when the last run has left the table.")


def _moving(rules: Rules) -> str:
    if rules.suits == 1:
        return _("Cards in descending order move together.")
    return _("Cards move together only if they descend in one suit.")


def _stock() -> str:
    return _("The stock deals a card to every pile, but not while a pile is empty.")
