"""Model pieces that the game apps share."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.names import game_name
from games.rules import VARIANTS, Rules


def variant_choices() -> dict[str, str]:
    # A callable, so that a new row of rules needs no migration.
    return {slug: game_name(rules) for slug, rules in VARIANTS.items()}


class Grade(models.TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class OfVariant(models.Model):
    variant = models.CharField(_("game"), max_length=32, choices=variant_choices)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return VARIANTS[self.variant]
