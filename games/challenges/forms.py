from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import FormKeyField, NameField
from accounts.models import Player
from games.clubs.models import Club
from games.fields import Grade, variant_choices


class NameForm(forms.Form):
    """Asks a guest for a name, and offers the one that they gave last. An account has its own."""

    def __init__(self, player: Player | None, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        if not (player and player.user_id):
            last = player.entries.order_by("pk").last() if player else None
            self.fields["name"] = NameField(
                label=_("Your name"),
                help_text=_("The others in this challenge see it."),
                initial=last.name if last and not last.name_hidden else None,
            )

    @property
    def guest_name(self) -> str:
        return str(self.cleaned_data.get("name", ""))


class FromGameForm(NameForm):
    def __init__(self, player: Player | None, data: Any = None, **options: Any) -> None:
        super().__init__(player, data, **options)
        clubs = Club.objects.filter(memberships__player=player) if player else Club.objects.none()
        # A page that named a club must not make an open challenge for one who has left it since.
        if clubs or (data and data.get("club")):
            self.fields["club"] = forms.ModelChoiceField(
                clubs,
                label=_("Who may play"),
                empty_label=_("Anyone with the link"),
                to_field_name="key",
                required=False,
                error_messages={"invalid_choice": _("You are no longer in that club.")},
            )


class NewChallengeForm(FromGameForm):
    game = forms.ChoiceField(label=_("Game"), choices=variant_choices)
    grade = forms.ChoiceField(
        # Translators: "Grade" is how hard a deal is, and "Any" means any grade.
        label=_("Grade"),
        choices=[("", _("Any")), *Grade.choices],
        required=False,
    )
    form_key = FormKeyField()
