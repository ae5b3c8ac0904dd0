"""A game's row of rules in a few words a column, and how two games differ."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from games.rules import VARIANTS, Build, Rules


class Trait(NamedTuple):
    label: StrOrPromise
    value: str


def _count(number: int) -> str:
    return str(number) if number else pgettext("how many", "none")


def _build(rules: Rules) -> str:
    return {
        Build.ALTERNATE: _("alternating colours"),
        Build.SUIT: _("by suit"),
        Build.ANY: _("any suit"),
    }[rules.build]


def _stock(rules: Rules) -> str:
    if not rules.stock_size:
        return pgettext("how many", "none")
    if rules.redeal and not rules.passes:
        # Translators: The number of cards in the stock, in a table.
        return _("%(cards)d, no pass limit") % {"cards": rules.stock_size}
    passes = rules.passes or 1
    text = ngettext("%(cards)d, one pass", "%(cards)d, %(count)d passes", passes)
    return text % {"cards": rules.stock_size, "count": passes}


def _rows(rules: Rules) -> str:
    rows = rules.stock_size // rules.piles
    text = ngettext("%(count)d row of %(cards)d", "%(count)d rows of %(cards)d", rows)
    return text % {"count": rows, "cards": rules.piles}


_Column = tuple[StrOrPromise, Callable[[Rules], str]]

_DECKS: _Column = (gettext_lazy("Decks"), lambda rules: str(rules.decks))
_PILES: _Column = (gettext_lazy("Piles"), lambda rules: str(rules.piles))
_FACE_DOWN: _Column = (
    pgettext_lazy("how many cards", "Face down"),
    lambda rules: _count(sum(rules.face_down)),
)
_BUILD: _Column = (gettext_lazy("Build down"), _build)
_EMPTY_PILE: _Column = (
    gettext_lazy("Empty pile"),
    lambda rules: _("a King") if rules.kings_only else _("any card"),
)
_STOCK: _Column = (gettext_lazy("Stock"), _stock)

_BUILDING: tuple[_Column, ...] = (
    _DECKS,
    _PILES,
    _FACE_DOWN,
    (gettext_lazy("Cells"), lambda rules: _count(rules.cells)),
    _BUILD,
    (gettext_lazy("One move"), lambda rules: _("any run") if rules.moves_runs else _("one card")),
    _EMPTY_PILE,
    _STOCK,
    (gettext_lazy("Cards turned"), lambda rules: _count(rules.stock_size and rules.turns)),
    (gettext_lazy("Back from foundation"), lambda rules: _("yes") if rules.take_back else _("no")),
)
_SPIDER: tuple[_Column, ...] = (
    _DECKS,
    (pgettext_lazy("of cards", "Suits"), lambda rules: str(rules.suits)),
    _PILES,
    _FACE_DOWN,
    _BUILD,
    (gettext_lazy("One move"), lambda rules: _("a run in suit")),
    _EMPTY_PILE,
    (gettext_lazy("Stock"), _rows),
)
_LEAVING = {"pyramid": gettext_lazy("in thirteens"), "tripeaks": gettext_lazy("one up or down")}
_COVERING: tuple[_Column, ...] = (
    _DECKS,
    (gettext_lazy("Cards to clear"), lambda rules: str(rules.piles)),
    _FACE_DOWN,
    (gettext_lazy("Cards leave"), lambda rules: str(_LEAVING[rules.family])),
    _STOCK,
)


class Kind(NamedTuple):
    """Games that can be compared column by column."""

    title: StrOrPromise
    columns: tuple[_Column, ...]


_CLEARING = Kind(gettext_lazy("Clear the table, card by card"), _COVERING)
_KINDS = {
    "building": Kind(gettext_lazy("Build the foundations up from Ace to King"), _BUILDING),
    "spider": Kind(gettext_lazy("Build whole suits down from King to Ace"), _SPIDER),
    "pyramid": _CLEARING,
    "tripeaks": _CLEARING,
}


def kind_of(rules: Rules) -> Kind:
    return _KINDS[rules.family]


def of(rules: Rules) -> list[Trait]:
    return [Trait(label, describe(rules)) for label, describe in kind_of(rules).columns]


def differences(rules: Rules, other: Rules) -> list[Trait]:
    """The traits of `rules` that `other` does not share."""
    return [mine for mine, theirs in zip(of(rules), of(other), strict=True) if mine != theirs]


def relatives(rules: Rules) -> list[Rules]:
    """The other games of its kind that have cells if it does, the most alike first."""
    kind = (kind_of(rules), bool(rules.cells))
    others = [
        each
        for each in VARIANTS.values()
        if (kind_of(each), bool(each.cells)) == kind and each != rules
    ]
    return sorted(others, key=lambda each: len(differences(each, rules)))
