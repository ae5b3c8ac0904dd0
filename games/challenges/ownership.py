"""A player's challenges, for merging a guest, for export and for deleting their account."""

from collections.abc import Iterator

from accounts import hooks
from accounts.batches import in_batches
from accounts.models import Player
from games.play.models import Game

from .models import Entry


def merge_challenges(guest: Player, player: Player) -> None:
    """Where both have begun one challenge, the account's game is its counted one."""
    guest.challenges.update(maker=player)
    shared = guest.entries.filter(challenge__in=player.entries.values("challenge"))
    for entry in shared:
        own = player.entries.get(challenge=entry.challenge_id)
        if own.game_id is None:
            own.delete()
        elif entry.is_over:
            _leave_as_a_guests(entry)
        else:
            Game.objects.filter(entries=entry).update(ranked=False)
            entry.delete()
    guest.entries.update(player=player, name="")


def _leave_as_a_guests(entry: Entry) -> None:
    """On a shared device it may be someone else's result, so it stays in the table."""
    other = Player.objects.create()
    Game.objects.filter(entries=entry).update(player=other)
    Entry.objects.filter(pk=entry.pk).update(player=other)


def export_entries(player: Player) -> Iterator[dict[str, object]]:
    for entry in in_batches(player.entries.select_related("challenge")):
        challenge = entry.challenge
        results = ("stage", "home", "clock_ms", "moves", "assisted", "joined_at", "ended_at")
        yield {
            "link": challenge.get_absolute_url(),
            "game": challenge.variant,
            "is_race": challenge.is_race,
            "is_maker": challenge.maker_id == player.pk,
            "game_id": entry.game_id,
            **{name: getattr(entry, name) for name in results},
        }


def withdraw_entries(player: Player) -> None:
    """The challenges that they made go on for the others."""
    player.entries.all().delete()
    player.challenges.update(maker=None)


hooks.mergers.append(merge_challenges)
hooks.exporters["challenges"] = export_entries
hooks.withdrawers.append(withdraw_entries)
