"""The words for TriPeaks."""

from django.utils.translation import gettext as _

from games.rules import Rules

from .phrases import join, starting_stock


def three_lines(rules: Rules) -> tuple[str, str, str]:
    return (_("Clear the three peaks by moving their cards onto the waste."), _moving(), _stock())


def goal(rules: Rules) -> str:
    return _("Move every card of the three peaks onto the waste. Suits do not matter.")


def set_up(rules: Rules) -> list[str]:
    return [
        _("Shuffle one deck and deal 28 cards as three peaks, in rows of 3, 6, 9 and 10."),
        _("The bottom row is face up. Every other card lies face down under two cards."),
        _("The next card starts the waste, face up."),
        starting_stock(rules),
    ]


def play(rules: Rules) -> list[str]:
    return [
        _moving(),
        _("That card is the new top of the waste. You may change direction as often as you like."),
        _("A face-down card turns up as soon as both cards that cover it have gone."),
        join(_stock(), _("You may turn it even when a card could be played.")),
        _("Cards never leave the waste."),
    ]


def winning(rules: Rules) -> str:
    return _("You win when all three peaks are gone, whatever is left in the stock.")


def _moving() -> str:
    return _(
        "An uncovered card goes onto the waste if it is one rank above or below the top card. "
        "King and Ace are neighbours."
    )


def _stock() -> str:
    return _("Turn the stock onto the waste one card at a time. You go through it only once.")
