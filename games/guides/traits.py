"""A game's row of rules in a few words a column, and how two games differ."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.rules import VARIANTS, Build, Rules


class Trait(NamedTuple):
    label: StrOrPromise
    value: str


def _count(number: int) -> str:
    return str(number) if number else _("none")


def _build(rules: Rules) -> str:
    return {
        Build.ALTERNATE: _("alternating colours"),
        Build.SUIT: _("by suit"),
        Build.ANY: _("any suit"),
    }[rules.build]


def _stock(rules: Rules) -> str:
    if not rules.stock_size:
        return _("none")
    text = _("%(cards)d, no pass limit") if rules.redeal else _("%(cards)d, one pass")
    return text % {"cards": rules.stock_size}


_COLUMNS: tuple[tuple[StrOrPromise, Callable[[Rules], str]], ...] = (
    (gettext_lazy("Decks"), lambda rules: str(rules.decks)),
    (gettext_lazy("Piles"), lambda rules: str(rules.piles)),
    (gettext_lazy("Face down"), lambda rules: _count(sum(rules.face_down))),
    (gettext_lazy("Cells"), lambda rules: _count(rules.cells)),
    (gettext_lazy("Build down"), _build),
    (gettext_lazy("One move"), lambda rules: _("any run") if rules.moves_runs else _("one card")),
    (gettext_lazy("Empty pile"), lambda rules: _("a King") if rules.kings_only else _("any card")),
    (gettext_lazy("Stock"), _stock),
    (gettext_lazy("Back from foundation"), lambda rules: _("yes") if rules.take_back else _("no")),
)
LABELS = tuple(label for label, _describe in _COLUMNS)


def of(rules: Rules) -> list[Trait]:
    return [Trait(label, describe(rules)) for label, describe in _COLUMNS]


def differences(rules: Rules, other: Rules) -> list[Trait]:
    """The traits of `rules` that `other` does not share."""
    return [mine for mine, theirs in zip(of(rules), of(other), strict=True) if mine != theirs]


def relatives(rules: Rules) -> list[Rules]:
    """The other games of its family that have cells if it does, the most alike first."""
    kind = (rules.family, bool(rules.cells))
    others = [
        each
        for each in VARIANTS.values()
        if (each.family, bool(each.cells)) == kind and each != rules
    ]
    return sorted(others, key=lambda each: len(differences(each, rules)))
