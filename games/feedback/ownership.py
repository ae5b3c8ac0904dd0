"""A player's messages, for merging a guest into an account and for export."""

from collections.abc import Iterable, Mapping

from accounts import hooks
from accounts.batches import in_batches
from accounts.models import Player

from .models import Message


def merge_messages(guest: Player, player: Player) -> None:
    Message.objects.filter(player=guest).update(player=player, user=player.user)


def export_messages(player: Player) -> Iterable[Mapping[str, object]]:
    # Without the board, which would give away hidden cards.
    for message in in_batches(Message.objects.filter(player=player)):
        yield {
            "created_at": message.created_at,
            "text": message.text,
            "reply_to": message.reply_to,
            "browser": message.browser,
            "game": message.game_id,
            "version": message.version,
        }


hooks.mergers.append(merge_messages)
hooks.exporters["feedback"] = export_messages
