"""Lists of a player's games. A visitor with no player has none."""

from django.db.models import QuerySet

from accounts.models import Player
from games.play.models import Game, Status
from games.play.modes import MODES


def past_games(player: Player | None) -> QuerySet[Game]:
    """Newest first, without the deals that were passed over untouched."""
    games = _games(player).exclude(status=Status.ABANDONED, started_at=None)
    return games.order_by("-created_at")


def unfinished_games(player: Player | None) -> QuerySet[Game]:
    """Those begun, the one played last first."""
    games = _games(player).filter(status=Status.PLAYING, started_at__isnull=False)
    return games.order_by("-updated_at")


def _games(player: Player | None) -> QuerySet[Game]:
    if player is None:
        return Game.objects.none()
    unlisted = [origin for origin, mode in MODES.items() if not mode.is_listed]
    return player.games.exclude(origin__in=unlisted).defer("start", "board", "last_key", "windows")
