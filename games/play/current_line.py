"""Which actions lead to the position on show, at a cost that does not grow with the game.

Each list holds their numbers in the order of play, and 0 stands for the start. Only `Record` calls
these functions.
"""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from uuid import UUID

from django.db import connection

from .models import Game

_BACKWARDS = """
    WITH RECURSIVE line (number, depth) AS (
        SELECT CAST(%s AS integer), 1
        UNION ALL
        SELECT (SELECT parent FROM play_action WHERE game_id = %s AND number = line.number),
            depth + 1
        FROM line WHERE number > 0 AND depth < %s
    )
    SELECT number FROM line ORDER BY number
"""


def latest_numbers(game: Game, most: int) -> list[int]:
    game_id = Game._meta.pk.get_db_prep_value(game.pk, connection)
    with connection.cursor() as cursor:
        cursor.execute(_BACKWARDS, [game.head, game_id, most])
        return [number for (number,) in cursor.fetchall()]


def all_numbers(game: Game, *, latest: list[int]) -> Sequence[int]:
    """The whole line, given its end. A process reads it once, and then only follows its changes."""
    if latest[0] == 0:
        return latest
    memory = _memory(game.pk)
    # An action never changes, so what led to it in the remembered line still does.
    known = memory[0]
    at = bisect_left(known, latest[0])
    if at < len(known) and known[at] == latest[0]:
        line = known[:at] + array("I", latest)
    else:
        line = array("I", latest_numbers(game, game.head + 1))
    memory[0] = line
    return line


@lru_cache(maxsize=512)
def _memory(game_id: UUID) -> list["array[int]"]:
    """Holds the game's last line, of 40 KB at most. Threads replace it, and never edit it."""
    return [array("I")]
