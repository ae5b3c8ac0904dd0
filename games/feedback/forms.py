from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.formats import date_text
from accounts.forms import FormKeyField
from games.names import game_name
from games.play.models import Game

from .models import daily_day

LONGEST_MESSAGE = 4000


class LinesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and then sends two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ContactForm(forms.Form):
    text = LinesField(
        label=_("Message"),
        help_text=_("Up to 4,000 characters. Your browser's name is sent too, to find faults."),
        max_length=LONGEST_MESSAGE,
        widget=forms.Textarea({"rows": 7}),
    )
    reply_to = forms.EmailField(
        label=_("Email address (optional)"),
        help_text=_("Only if you would like an answer."),
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    form_key = FormKeyField()

    def __init__(self, data: Any, *, game: Game | None, reply_to: str) -> None:
        super().__init__(data, initial={"reply_to": reply_to, "attach": True})
        if game:
            self.fields["attach"] = forms.BooleanField(
                label=_attach_label(game),
                help_text=_("We then see the board as it stands now."),
                required=False,
            )


def _attach_label(game: Game) -> str:
    if day := daily_day(game):
        text = _("Attach my game of %(name)s, the daily board of %(day)s")
        return text % {"name": game_name(game.rules), "day": date_text(day, "j F Y")}
    return _("Attach my game of %(name)s") % {"name": game_name(game.rules)}
