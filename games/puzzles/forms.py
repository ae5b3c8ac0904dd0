from django import forms
from django.utils.translation import gettext_lazy as _

from games.rules import VARIANTS

from .choosing import Wanted
from .models import GAMES
from .themes import Theme


class WantedForm(forms.Form):
    game = forms.ChoiceField(
        label=_("Game"),
        choices=[("", _("Both main games")), *((slug, VARIANTS[slug].name) for slug in GAMES)],
        required=False,
        widget=forms.RadioSelect,
    )
    theme = forms.ChoiceField(choices=Theme, required=False)

    @property
    def wanted(self) -> Wanted:
        return Wanted(tuple(self.cleaned_data["game"].split()), self.cleaned_data["theme"])
