"""Places on a game's pages that other apps fill, so that those pages need not know them."""

from typing import Literal

Slot = Literal[
    "status",
    "game_links",
    "variant_links",
    "site_links",
    "notice_links",
    "summary_links",
    "win_notes",
    "review_links",
    "history_links",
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
    "review_links": [],
    "history_links": [],
}
