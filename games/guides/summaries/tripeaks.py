"""The words for TriPeaks."""

from django.utils.translation import gettext as _

from games.rules import Rules

from .phrases import join


def three_lines(rules: Rules) -> tuple[str, str, str]:
    return (_("Clear the three peaks by moving their cards onto the waste."), _moving(), _stock())


def pitch(rules: Rules) -> str:
    return _("One deck. Clear three peaks in streaks, one rank up or down at a time.")


def goal(rules: Rules) -> str:
    text = _("Move all %(cards)d cards of the three peaks onto the waste. Suits do not matter.")
    return text % {"cards": rules.piles}


def set_up(rules: Rules) -> list[str]:
    return [
        _("Shuffle one deck and deal %(cards)d cards as three peaks, in rows of 3, 6, 9 and 10.")
        % {"cards": rules.piles},
        _("The bottom row is face up. Each of the other %(down)d lies face down under two cards.")
        % {"down": rules.piles_down},
        _("The next card starts the waste, face up."),
        _("The other %(cards)d cards are the stock, face down.") % {"cards": rules.stock_size},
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
