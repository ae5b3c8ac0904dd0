"""The coach counts apart from hints, so that it never uses up a player's hints."""

from django.utils.translation import ngettext_lazy

from accounts.limits import Limit

STATUS_SEARCHES = Limit(
    "statuses",
    ngettext_lazy(
        "The limit of %(most)d live status search an hour is reached.",
        "The limit of %(most)d live status searches an hour is reached.",
        "most",
    ),
    per_player=3000,
    per_address=15_000,
)
LIVE_CHANCES = Limit(
    "chances",
    ngettext_lazy(
        "The limit of %(most)d live chance an hour is reached.",
        "The limit of %(most)d live chances an hour is reached.",
        "most",
    ),
    per_player=3000,
    per_address=15_000,
)
ANALYSES = Limit(
    "analyses",
    ngettext_lazy(
        "The limit of %(most)d analysed position an hour is reached.",
        "The limit of %(most)d analysed positions an hour is reached.",
        "most",
    ),
    per_player=1500,
    per_address=4500,
)
ANALYSIS_MOVES = Limit(
    "steps",
    ngettext_lazy(
        "The limit of %(most)d step on the analysis board an hour is reached.",
        "The limit of %(most)d steps on the analysis board an hour is reached.",
        "most",
    ),
    per_player=10_000,
    per_address=30_000,
)
REVIEWS = Limit(
    "reviews",
    ngettext_lazy(
        "The limit of %(most)d review an hour is reached.",
        "The limit of %(most)d reviews an hour is reached.",
        "most",
    ),
    per_player=60,
    per_address=300,
)
TRIES = Limit(
    "tries",
    ngettext_lazy(
        "The limit of %(most)d try at a better move an hour is reached.",
        "The limit of %(most)d tries at a better move an hour is reached.",
        "most",
    ),
    per_player=600,
    per_address=3000,
)
SOLVES = Limit(
    "solves",
    ngettext_lazy(
        "The limit of %(most)d board for the solver an hour is reached.",
        "The limit of %(most)d boards for the solver an hour is reached.",
        "most",
    ),
    per_player=200,
    per_address=600,
)
READINGS = Limit(
    "readings",
    ngettext_lazy(
        "The limit of %(most)d board read into the editor an hour is reached.",
        "The limit of %(most)d boards read into the editor an hour is reached.",
        "most",
    ),
    per_player=2000,
    per_address=6000,
)
SHARED_REPLAYS = Limit(
    "replays",
    ngettext_lazy(
        "The limit of %(most)d shared replay an hour is reached.",
        "The limit of %(most)d shared replays an hour is reached.",
        "most",
    ),
    per_player=600,
    per_address=1200,
)
