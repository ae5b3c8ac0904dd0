"""An account's clubs, for export and for deleting it. Guests have none."""

from collections.abc import Iterator

from accounts import hooks
from accounts.batches import in_batches
from accounts.models import Player

from . import members


def export_clubs(player: Player) -> Iterator[dict[str, object]]:
    for own in player.memberships.select_related("club"):
        club = own.club
        yield {
            "name": club.name,
            "link": club.get_absolute_url(),
            "games": club.games.split(),
            "is_owner": own.is_owner,
            "joined_at": own.joined_at,
        }


def export_places(player: Player) -> Iterator[dict[str, object]]:
    for place in in_batches(player.club_places.select_related("week__club")):
        yield {
            "club": place.week.club.get_absolute_url(),
            "monday": place.week.monday,
            "rank": place.rank,
            "points": place.points,
            "wins": place.wins,
        }


def withdraw_from_clubs(player: Player) -> None:
    for own in player.memberships.select_related("club").order_by("club"):
        members.leave(player, own.club, hands_over=True)
    player.club_places.all().delete()


hooks.exporters["clubs"] = export_clubs
hooks.exporters["club_weeks"] = export_places
# First, so that past weeks are kept while the player's daily results still count in them.
hooks.withdrawers.insert(0, withdraw_from_clubs)
