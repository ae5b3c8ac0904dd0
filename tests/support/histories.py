"""An account with years of games, made quickly."""

from datetime import timedelta
from itertools import accumulate, cycle, islice
from random import Random

from django.db import connection, transaction
from django.utils import timezone

from games.deals.seeds import read_seeds
from games.play.models import Action, Game, Origin, Status
from games.rules import VARIANTS, apply, deal, encode, parse_line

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


@transaction.atomic
def give_played_games(player, games, *, slug="number-ten", most_actions=None):
    """Finished games that follow the pool's lines, a move to an action, at a person's pace."""
    random, at = Random(1), timezone.now() - timedelta(days=300)
    for seed in islice(cycle(read_seeds(VARIANTS[slug])), games):
        line = parse_line(seed.line)[:most_actions]
        positions = list(accumulate(line, apply, initial=seed.position))
        texts, rows, clock_ms = list(map(encode, positions)), [], 0
        game = Game(player=player, variant=slug, origin=Origin.POOL, deal=seed.number)
        game.created_at = game.started_at = at
        for number, move in enumerate(line, 1):
            at += (wait := timedelta(seconds=random.lognormvariate(0.7, 0.8)))
            clock_ms += round(wait.total_seconds() * 1000)
            fields = {"moves": str(move), "board": texts[number], "clock_ms": clock_ms}
            rows.append(
                Action(game=game, number=number, parent=number - 1, created_at=at, **fields)
            )
        game.start, game.board, game.finished_at, game.clock_ms = texts[0], texts[-1], at, clock_ms
        game.head = game.action_count = game.move_count = game.version = len(line)
        game.status = Status.WON if positions[-1].won else Status.ABANDONED
        game.save()
        Action.objects.bulk_create(rows)
