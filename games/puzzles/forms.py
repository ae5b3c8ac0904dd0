from django import forms
from django.utils.translation import gettext_lazy as _

from games.names import game_name
from games.rules import VARIANTS

from .choosing import Wanted
from .models import GAMES
from .themes import Theme


def _game_choices() -> list[tuple[str, str]]:
    return [("", str(_("Both main games"))), *((slug, game_name(VARIANTS[slug])) for slug in GAMES)]


class WantedForm(forms.Form):
    game = forms.ChoiceField(
        label=_("Game"),
        choices=_game_choices,
        required=False,
        widget=forms.RadioSelect,
    )
    theme = forms.ChoiceField(choices=Theme, required=False)

    @property
    def wanted(self) -> Wanted:
        return Wanted(tuple(self.cleaned_data["game"].split()), self.cleaned_data["theme"])
