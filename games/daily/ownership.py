"""A player's attempts, for export and for deleting their account."""

from collections.abc import Iterator

from accounts import hooks
from accounts.batches import in_batches
from accounts.models import Player


def export_attempts(player: Player) -> Iterator[dict[str, object]]:
    for attempt in in_batches(player.attempts.select_related("board")):
        yield {
            "game": attempt.board.variant,
            "day": attempt.board.day,
            "game_id": attempt.game_id,
            "on_the_day": attempt.on_the_day,
            "won_at": attempt.won_at,
            "clock_ms": attempt.clock_ms,
            "moves": attempt.moves,
            "assisted": attempt.assisted,
            "hidden": attempt.hidden,
        }


def withdraw_attempts(player: Player) -> None:
    player.attempts.all().delete()


hooks.exporters["daily_attempts"] = export_attempts
hooks.withdrawers.append(withdraw_attempts)
