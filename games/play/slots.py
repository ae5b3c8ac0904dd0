"""Places at the table that other apps fill, so that the table need not know them."""

from typing import Literal

Slot = Literal[
    "status",
    "game_links",
    "variant_links",
    "site_links",
    "notice_links",
    "summary_links",
    "win_notes",
]

#: The templates of each slot, in the order of their apps. docs/modes.md says where each one is.
SLOTS: dict[Slot, list[str]] = {
    "status": [],
    "game_links": [],
    "variant_links": [],
    "site_links": [],
    "notice_links": [],
    "summary_links": [],
    "win_notes": [],
}
