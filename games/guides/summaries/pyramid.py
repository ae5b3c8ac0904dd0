"""The words for Pyramid."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Rules

from .phrases import join, starting_stock


def three_lines(rules: Rules) -> tuple[str, str, str]:
    return (
        _("Clear the pyramid by pairing uncovered cards that add up to 13."),
        join(_values(), _("Click one card and then the other. A King leaves alone.")),
        join(_stock(rules), _("The top card of the waste pairs too.")),
    )


def goal(rules: Rules) -> str:
    return _("Remove every card of the pyramid, in pairs that add up to 13. Suits do not matter.")


def set_up(rules: Rules) -> list[str]:
    return [
        _("Shuffle one deck and deal 28 cards face up, in rows of 1 to 7."),
        _("Each card is covered by the two below it, so only the bottom row starts free."),
        join(starting_stock(rules), _("The waste starts empty.")),
    ]


def play(rules: Rules) -> list[str]:
    return [
        _("The cards in play are those that nothing covers, and the top card of the waste."),
        join(
            _("Two cards in play leave together if they add up to 13."),
            _values(),
            _("Click one and then the other, or drag one onto the other."),
        ),
        _("A King is 13 by itself, and leaves alone on a click."),
        _("A card cannot pair with one that it covers."),
        join(_stock(rules), _("Between passes the waste goes back in the order it was turned.")),
        _("Cards that have left do not come back."),
    ]


def winning(rules: Rules) -> str:
    return _("You win when the pyramid is gone, whatever is left in the stock and the waste.")


def _values() -> str:
    return _("An Ace counts 1, a Jack 11 and a Queen 12.")


def _stock(rules: Rules) -> str:
    passes = rules.passes or 1
    return ngettext(
        "Turn the stock one card at a time, with one pass in all.",
        "Turn the stock one card at a time, with %(count)d passes in all.",
        passes,
    ) % {"count": passes}
