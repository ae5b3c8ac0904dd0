"""The ideas that a puzzle can turn on."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Theme(models.TextChoices):
    """No value is part of another, since a puzzle's themes are stored and searched as one text."""

    EMPTY_PILE = "empty-pile", _("Using an empty pile")
    TAKE_BACK = "take-back", _("Taking a card back")
    SPLIT_RUN = "split-run", _("Splitting a run")
    ORDER = "order", _("The order of moves")
    HOLD_BACK = "hold-back", _("Keeping a card in play")
    RIGHT_PLACE = "right-place", _("The better of two places")
    UNCOVER = "uncover", _("Uncovering a place to build")

    @property
    def idea(self) -> str:
        return str(_IDEAS[self])


_IDEAS = {
    Theme.EMPTY_PILE: _("An empty pile takes any card, and other cards can then be built on it."),
    Theme.TAKE_BACK: _("A card comes down from its foundation, to carry others."),
    Theme.SPLIT_RUN: _("Cards that fit together are parted, because one is needed elsewhere."),
    Theme.ORDER: _("A move that can be made early works only if it waits for its turn."),
    Theme.HOLD_BACK: _("A card that could go home does more good on the table."),
    Theme.RIGHT_PLACE: _("A card fits on a pile, but belongs somewhere else."),
    Theme.UNCOVER: _("The card that is needed to build on lies under others."),
}
