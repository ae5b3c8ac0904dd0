"""What it costs to export and to delete an account of 2,000 games of 130 actions each.

python -m tests.benchmarks.large_account
python -m tests.support.services python -m tests.benchmarks.large_account

The second runs on PostgreSQL, whose own CPU time is not counted. On SQLite, a transaction keeps
every other writer waiting, so the longest is the most that a move can be held up by one.
"""

import os
import time
import tracemalloc
from contextlib import contextmanager

import django

GAMES, ACTIONS = 2000, 130


@contextmanager
def measured(name):
    from django.db import connection

    queries, begun, transactions = 0, None, [(0, 0)]
    commit = connection.commit

    def count(execute, *statement):
        nonlocal queries, begun
        queries += 1
        if connection.in_atomic_block and begun is None:
            begun = time.process_time(), time.perf_counter()
        return execute(*statement)

    def timed_commit():
        nonlocal begun
        commit()
        if begun:
            transactions.append((time.process_time() - begun[0], time.perf_counter() - begun[1]))
        begun = None

    connection.commit, started = timed_commit, time.process_time()
    with connection.execute_wrapper(count):
        yield
    del connection.commit
    cpu, wall = (1000 * max(each) for each in zip(*transactions, strict=True))
    print(
        f"{name:22} {time.process_time() - started:6.2f} s of CPU {queries:6} queries;"
        f" longest transaction {cpu:5.0f} ms of CPU, {wall:5.0f} ms in all"
    )


def measure():
    from django.core.management import call_command
    from django.test import Client

    from accounts.models import Player
    from games.play.models import Game
    from solitaire import tasks
    from tests.support.games import make_user
    from tests.support.histories import give_games
    from tests.support.site import PASSWORD

    def run_until_erased(task):
        while Game.objects.exists():
            task()

    def export():
        answer = client.get("/accounts/export/", headers={"Accept-Encoding": "gzip"})
        return sum(map(len, answer))

    call_command("migrate", verbosity=0)
    call_command("createcachetable", verbosity=0)
    client, user = (
        Client(headers={"Host": "localhost"}),
        make_user(is_staff=True, is_superuser=True),
    )
    client.force_login(user)
    client.get("/accounts/")
    give_games(user.player, GAMES, ACTIONS)
    with measured("Export, compressed"):
        export()
    tracemalloc.start()
    export()
    print(f"{'':22} {tracemalloc.get_traced_memory()[1] / 2**20:6.1f} MB of memory at most")
    tracemalloc.stop()
    with measured("Deleting: the request"):
        client.post("/accounts/delete/", {"password": PASSWORD})
    with measured("Deleting: the worker"):
        # Looked up late, so that this also runs on a release that deletes within the request.
        run_until_erased(lambda: tasks.erase_deleted())
    give_games(Player.objects.create(last_seen="2000-01-01"), GAMES, ACTIONS)
    with measured("Clearing such a guest"):
        run_until_erased(tasks.clear_out)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    measure()
