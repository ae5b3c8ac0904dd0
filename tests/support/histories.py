"""An account with years of games, made quickly."""

from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from games.play.models import Game, Origin, Status
from games.rules import VARIANTS, deal, encode

_ACTIONS = """
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {most})
INSERT INTO play_action (game_id, number, parent, moves, board, held, clock_ms, helped, created_at)
SELECT id, n, n - 1, 't4-t9 t4-f', board, '', n * 1500, n = 2, created_at
FROM play_game JOIN numbers ON n <= action_count
WHERE player_id = {player} ORDER BY created_at, id, n
"""


@transaction.atomic
def give_games(player, games, actions):
    """Won games with rows of the real size, for a player who has none. They cannot be replayed."""
    board, first = encode(deal(VARIANTS["number-ten"], 1)), timezone.now() - timedelta(days=300)
    same = {"variant": "number-ten", "origin": Origin.NUMBER, "status": Status.WON}
    same |= {"start": board, "board": board, "head": actions, "action_count": actions}
    # Every three share a time, so that an order by time has ties.
    times = [first + timedelta(seconds=61.0007 * (number // 3)) for number in range(games)]
    made = Game.objects.bulk_create(
        Game(player=player, deal=number, created_at=at, started_at=at, finished_at=at, **same)
        for number, at in enumerate(times, 1)
    )
    with connection.cursor() as cursor:
        cursor.execute(_ACTIONS.format(most=actions, player=player.pk))
    return made
