"""A player's games, for merging a guest into an account and for export."""

from collections.abc import Iterator

from accounts.models import Player
from games.rules import format_board

from .clock import elapsed_ms
from .models import Game


def merge_games(guest: Player, player: Player) -> None:
    guest.games.update(player=player)


def export_games(player: Player) -> Iterator[dict[str, object]]:
    for game in player.games.order_by("created_at").iterator():
        actions = game.actions.order_by("number")
        yield {
            "id": game.pk,
            "game": game.variant,
            "deal": game.deal,
            "origin": game.origin,
            "status": game.status,
            "start": _start(game),
            "moves": game.move_count,
            "clock_ms": elapsed_ms(game),
            "helped": game.helped,
            "created_at": game.created_at,
            "finished_at": game.finished_at,
            "head": game.head,
            "opening": game.opening,
            "actions": list(
                actions.values("number", "parent", "moves", "clock_ms", "helped", "created_at")
            ),
        }


def _start(game: Game) -> str | None:
    # An export must not be a way to see a daily board's hidden cards.
    return None if game.is_sealed else format_board(game.start_position)
