"""The coach counts apart from hints, so that it never uses up a player's hints."""

from django.utils.translation import gettext_lazy as _

from accounts.limits import Limit

STATUS_SEARCHES = Limit(
    "statuses", _("live status searches an hour"), per_player=3000, per_address=15_000
)
LIVE_CHANCES = Limit("chances", _("live chances an hour"), per_player=3000, per_address=15_000)
ANALYSES = Limit("analyses", _("analysed positions an hour"), per_player=1500, per_address=4500)
ANALYSIS_MOVES = Limit(
    "steps", _("steps on the analysis board an hour"), per_player=10_000, per_address=30_000
)
REVIEWS = Limit("reviews", _("reviews an hour"), per_player=60, per_address=300)
TRIES = Limit("tries", _("tries at a better move an hour"), per_player=600, per_address=3000)
SOLVES = Limit("solves", _("boards for the solver an hour"), per_player=200, per_address=600)
READINGS = Limit(
    "readings", _("boards read into the editor an hour"), per_player=2000, per_address=6000
)
SHARED_REPLAYS = Limit("replays", _("shared replays an hour"), per_player=600, per_address=1200)
