"""The room that a finished game takes, before and after compacting, and what compacting costs.

python -m tests.benchmarks.storage
python -m tests.support.services python -m tests.benchmarks.storage

The second runs on PostgreSQL. Sizes are those of the tables and their indexes on disk, with no
vacuum that rewrites them. Games arrive in waves, so the last figure counts the room that is reused.
"""

import os
import time
from datetime import timedelta
from random import Random

import django

WAVES, GAMES = 12, 50
TABLES = ("play_game", "play_action", "play_packedactions")


def bytes_on_disk():
    from django.db import connection

    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT * FROM pragma_page_count, pragma_page_size")
            pages, size = cursor.fetchone()
            return pages * size
        # As autovacuum does, but the emptied end of a file is not cut off, which would flatter.
        cursor.execute("VACUUM (TRUNCATE false)")
        cursor.execute("SELECT " + " + ".join(f"pg_total_relation_size('{t}')" for t in TABLES))
        return cursor.fetchone()[0]


def long_game_bytes(actions):
    """The packed row of a game of random moves, of which one in ten follows an Undo."""
    from django.utils import timezone

    from games.play.packing import Entry, pack
    from games.rules import VARIANTS, apply, deal, legal_moves

    random, at, clock_ms = Random(1), timezone.now(), 0
    positions, entries = [deal(VARIANTS["number-ten"], 1)], []
    for number in range(1, actions + 1):
        parent = entries[-1].parent if entries and random.random() < 0.1 else number - 1
        while not (moves := legal_moves(positions[parent])):
            parent = random.randrange(parent)
        positions.append(apply(positions[parent], move := random.choice(moves)))
        at += (wait := timedelta(seconds=random.lognormvariate(0.7, 0.8)))
        clock_ms += round(wait.total_seconds() * 1000)
        entries.append(Entry(number, parent, str(move), clock_ms, random.random() < 0.02, at))
    return len(pack(entries))


def measure():
    from django.core.management import call_command
    from django.utils import timezone

    from accounts.models import Player
    from games.play.compacting import compact_games
    from tests.support.histories import give_played_games

    call_command("migrate", verbosity=0)
    player, sizes, seconds = Player.objects.create(), [], 0
    for wave in range(WAVES):
        empty = bytes_on_disk()
        give_played_games(player, GAMES)
        if not wave:
            print(f"A won Number Ten game: {(bytes_on_disk() - empty) / GAMES / 1000:.1f} KB")
        started = time.process_time()
        assert list(compact_games(finished_before=timezone.now())) == ["done"] * GAMES
        seconds += time.process_time() - started
        sizes.append(bytes_on_disk())
    print(f"Compacted: {(sizes[-1] - sizes[1]) / (WAVES - 2) / GAMES / 1000:.1f} KB")
    print(f"Compacting one: {1000 * seconds / WAVES / GAMES:.0f} ms of CPU")
    for actions in (500, 1000, 10_000):
        print(f"The packed row of {actions} actions: {long_game_bytes(actions) / 1000:.1f} KB")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    measure()
