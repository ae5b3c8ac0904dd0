"""The forms that change a player's preferences."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from accounts.preferences import BACKS, FELTS, PACES, TEXT_SIZES, THEMES, Preferences
from games.fields import Grade
from games.names import game_name
from games.rules import Rules, SendHome
from games.rules.scores import is_scored

SEND_HOME = {
    SendHome.EVERY.value: _("Every card"),
    SendHome.SAFE.value: _("Safe cards"),
    SendHome.OFF.value: _("Off"),
}


def _switch(label: StrOrPromise, help_text: StrOrPromise = "") -> forms.BooleanField:
    widget = forms.CheckboxInput({"role": "switch"})
    return forms.BooleanField(label=label, help_text=help_text, required=False, widget=widget)


def _one_of(label: StrOrPromise, choices: Any, *, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=choices, required=required, widget=forms.RadioSelect
    )


class PreferencesForm(forms.Form):
    """Each field is named after the preference that it sets.

    A page may be older than other changes, so only what the player changed on it is saved. The
    table names that field in `only`. The settings page sends what it showed, in `shown`.
    """

    def __init__(self, preferences: Preferences, data: QueryDict | None = None) -> None:
        super().__init__(data, initial=asdict(preferences))
        self.preferences = preferences

    @property
    def shown(self) -> list[str]:
        """Each field's value as the player first saw it, for the page to send back."""
        first = [_named(name, self.initial[name]) for name in self.fields]
        return self._posted("shown") or first

    def changes(self) -> dict[str, Any]:
        only, shown = self._posted("only"), self._posted("shown")
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if (name in only or not only) and _named(name, value) not in shown
        }

    def save(self, player: Player) -> None:
        player.prefer(**self.changes())

    def _posted(self, name: str) -> list[str]:
        return self.data.getlist(name) if isinstance(self.data, QueryDict) else []


def _named(name: str, value: object) -> str:
    return f"{name}={value}"


class DealingForm(PreferencesForm):
    winnable = _switch(_("Winnable"), _("Only deals that the solver has won."))
    grade = _one_of(_("Difficulty"), [("", _("Any")), *Grade.choices], required=False)


class SettingsForm(PreferencesForm):
    autoplay = _switch(_("Autoplay"), _("A click moves a card to its best place."))
    auto_complete = _switch(_("Auto complete"), _("Plays out a game that is as good as won."))
    tap_to_place = _switch(_("Tap to pick, tap to place"), _("Choose a place without dragging."))
    no_peek = _switch(_("No-peek hints"), _("Hints use only the cards that you have seen."))
    live_status = _switch(
        _("Live status"),
        _("Says after each move if you can still win. With No-peek hints, it does not peek."),
    )
    live_chance = _switch(_("Winning chance"), _("A small bar, from the cards that you have seen."))
    theme = _one_of(_("Theme"), THEMES)
    felt = _one_of(_("Felt"), FELTS)
    back = _one_of(_("Card back"), BACKS)
    # Not required, since a page from before these two existed sends neither.
    text_size = _one_of(_("Text size"), TEXT_SIZES, required=False)
    pace = _one_of(_("Animation speed"), PACES, required=False)
    large_faces = _switch(_("Large faces"))
    four_colours = _switch(_("Four colours"))
    left_handed = _switch(_("Left-handed layout"))
    stock_low = _switch(_("Stock at the bottom"), _("On an upright phone, near your thumb."))
    sounds = _switch(_("Sounds"))
    hide_clock = _switch(_("Hide the clock"))
    show_score = _switch(_("Show the score"), _("In Klondike, Spider and TriPeaks."))

    def __init__(
        self, preferences: Preferences, data: QueryDict | None = None, *, games: Collection[Rules]
    ) -> None:
        super().__init__(preferences, data)
        self.has_scores = any(map(is_scored, games))
        self.has_stocks = any(each.stock_size for each in games)
        # Only that family sends single cards home, or plays a game out.
        self.games = {f"send_home_{each.slug}": each for each in games if each.family == "building"}
        for name, rules in self.games.items():
            self.fields[name] = _one_of(game_name(rules), SEND_HOME, required=False)
            self.initial[name] = preferences.send_home.get(rules.slug, rules.send_home.value)

    @property
    def send_home_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.games]

    def changes(self) -> dict[str, Any]:
        chosen = super().changes()
        for name in ("text_size", "pace", "stock_low"):
            if not self._was_on_page(name):
                chosen.pop(name, None)
        # Whoever switches large faces off knows of them, and needs no offer.
        turned_off = self.preferences.large_faces and chosen.get("large_faces") is False
        if turned_off or "large_faces_offered" in self._posted("only"):
            chosen["large_faces_offered"] = True
        return chosen

    def _was_on_page(self, name: str) -> bool:
        """A switch that is off sends nothing, and so does one that an older page never had."""
        if self.cleaned_data[name] is not False:
            return bool(self.cleaned_data[name])
        return name in self._posted("only") or _named(name, True) in self._posted("shown")

    def save(self, player: Player) -> None:
        chosen = self.changes()
        send_home = dict(player.preferences.send_home)
        for name, rules in self.games.items():
            if (mode := chosen.pop(name, "")) == rules.send_home:
                send_home.pop(rules.slug, None)
            elif mode:
                send_home[rules.slug] = mode
        player.prefer(**chosen, send_home=send_home)
