"""Starting a game of a daily board."""

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.jobs.asking import Charge, no_charge
from games.play import starting
from games.play.models import Game, Plan, Status

from .days import today
from .models import Attempt, Board
from .modes import DailyMode


def start(player: Player, board: Board, *, ranked: bool = True, charge: Charge = no_charge) -> Game:
    """The player's game of a board: today's once only, an earlier one as often as they like."""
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
        charge()
        game = starting.start(
            player,
            board.position,
            DailyMode.origin,
            grade=board.grade,
            ranked=ranked,
            closes_at=board.closes_at,
            started_at=started_at,
            clock_at=started_at,
        )
        Plan.objects.create(game=game, start=game.start, line=board.line)
        Attempt.objects.create(board=board, player=player, game=game, on_the_day=on_the_day)
    return game
