"""A player's settings. Only those that differ from the defaults are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

THEMES = {"auto": _("As my device"), "light": _("Light"), "dark": _("Dark")}
FELTS = {"green": _("Green"), "blue": _("Blue"), "wine": _("Wine"), "slate": _("Slate")}
BACKS = {"navy": _("Navy"), "crimson": _("Crimson"), "teal": _("Teal"), "gold": _("Gold")}
TEXT_SIZES = {
    "normal": pgettext_lazy("text size", "Normal"),
    "large": pgettext_lazy("text size", "Large"),
    "largest": pgettext_lazy("text size", "Largest"),
}
PACES = {
    "slow": pgettext_lazy("animation speed", "Slow"),
    "normal": pgettext_lazy("animation speed", "Normal"),
    "fast": pgettext_lazy("animation speed", "Fast"),
    "none": pgettext_lazy("animation speed", "None"),
}


@dataclass(frozen=True)
class Preferences:
    # Play
    autoplay: bool = True
    auto_complete: bool = True
    tap_to_place: bool = False
    #: By game; a game that is left out uses its own default.
    send_home: Mapping[str, str] = field(default_factory=dict)
    # New deals
    winnable: bool = True
    grade: str = ""
    # Coach
    no_peek: bool = False
    live_status: bool = False
    live_chance: bool = False
    # Look and sound
    theme: str = "auto"
    felt: str = "green"
    back: str = "navy"
    large_faces: bool = False
    four_colours: bool = False
    left_handed: bool = False
    sounds: bool = False
    hide_clock: bool = False
    show_score: bool = False
    text_size: str = "normal"
    pace: str = "normal"
    stock_low: bool = True
    #: Large faces are offered once, on a small screen.
    large_faces_offered: bool = False

    @property
    def has_live_strip(self) -> bool:
        """Whether the table keeps room above the cards for the verdict or the chance."""
        return self.live_status or self.live_chance

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Preferences":
        return cls(**{name: value for name, value in stored.items() if name in _NAMES})


_NAMES = frozenset(each.name for each in fields(Preferences))
