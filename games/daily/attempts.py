"""Starting a game of a daily board, and recording its result."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.batches import in_batches
from accounts.models import Player
from accounts.players import get_player
from games.play import starting
from games.play.models import Game, Origin, Plan, Status

from .days import today
from .models import Attempt, Board

# A ranked game lasts under 2**28 ms, and no game reaches 2**28 moves.
_MINOR_BITS = 28
_ASSISTED = 1 << 2 * _MINOR_BITS


def start(request: HttpRequest, board: Board, *, ranked: bool = True) -> Game:
    """The player's game of a board: today's once only, an earlier one as often as they like."""
    player = get_player(request)
    with transaction.atomic():
        # Two presses of Start take turns here. On SQLite every transaction already runs alone.
        Player.objects.select_for_update().get(pk=player.pk)
        on_the_day = board.day == today()
        attempts = board.attempts.filter(player=player).select_related("game")
        if not on_the_day:
            attempts = attempts.filter(game__status=Status.PLAYING)
        if attempt := attempts.first():
            return attempt.game
        ranked = ranked and on_the_day
        # A ranked clock runs from the moment that the cards are sent, not from the first move.
        started_at = timezone.now() if ranked else None
        game = starting.start(
            request,
            board.position,
            Origin.DAILY,
            grade=board.grade,
            ranked=ranked,
            closes_at=board.closes_at,
            started_at=started_at,
            clock_at=started_at,
        )
        Plan.objects.create(game=game, start=game.start, line=board.line)
        Attempt.objects.create(board=board, player=player, game=game, on_the_day=on_the_day)
    return game


def record_win(game: Game, **_: Any) -> None:
    if not (game.ranked and game.is_sealed):
        return
    behind = _ASSISTED if game.helped else 0
    Attempt.objects.filter(game=game, won_at=None).update(
        won_at=game.finished_at,
        clock_ms=game.clock_ms,
        moves=game.move_count,
        assisted=game.helped,
        by_time=behind + (game.clock_ms << _MINOR_BITS) + game.move_count,
        by_moves=behind + (game.move_count << _MINOR_BITS) + game.clock_ms,
    )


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
