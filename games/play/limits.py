"""How much one visitor may ask of the site. All are far above real play."""

from django.utils.translation import ngettext_lazy

from accounts.limits import Limit

MAX_ACTIONS = 10_000
NEW_GAMES = Limit(
    "games",
    ngettext_lazy(
        "The limit of %(most)d new game an hour is reached.",
        "The limit of %(most)d new games an hour is reached.",
        "most",
    ),
    per_player=600,
    per_address=3000,
)
NEW_GUESTS = Limit(
    "guests",
    ngettext_lazy(
        "The limit of %(most)d new guest an hour is reached.",
        "The limit of %(most)d new guests an hour is reached.",
        "most",
    ),
    per_player=1,
    per_address=3000,
)
SEARCHES = Limit(
    "searches",
    ngettext_lazy(
        "The limit of %(most)d solver search an hour is reached.",
        "The limit of %(most)d solver searches an hour is reached.",
        "most",
    ),
    per_player=600,
    per_address=3000,
)
