"""The CPU time of one poll of live status, in a short game and in a long one.

python -m tests.benchmarks.live_status
"""

import os
import time
from statistics import median

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402

from accounts.models import Player  # noqa: E402
from games.coach import live  # noqa: E402
from tests.support.games import run_jobs  # noqa: E402
from tests.support.long_games import long_game  # noqa: E402


def milliseconds(game):
    started = time.process_time()
    live.ask(game)
    return (time.process_time() - started) * 1000


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    for name, parked in (("winnable", 3), ("lost", 9)):
        for length in (20, 10_000):
            game = long_game(Player.objects.create(), parked=parked, length=length)
            while not live.ask(game).is_settled:
                run_jobs()
            # As when the last search was about another board, so that no known line answers.
            live.STATUS.jobs.update(player=None)
            times = [milliseconds(game) for _ in range(21)]
            spread = f"{min(times):.1f} to {max(times):.1f}"
            print(f"{name}, {length:,} actions: {median(times):.1f} ms ({spread})")
