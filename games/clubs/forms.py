from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import tidy_name, validate_title
from games.fields import variant_choices
from games.groups import featured_slugs

from .models import LONGEST_NAME


class TitleField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class ClubForm(forms.Form):
    name = TitleField(label=_("Club's name"), max_length=LONGEST_NAME, validators=[validate_title])
    games = forms.MultipleChoiceField(
        label=_("Its games"),
        choices=variant_choices,
        initial=featured_slugs,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one game.")},
    )
