"""How long moves take while the same web process exports 2,000 won games.

python -m tests.benchmarks.export_beside_moves
"""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import median

from tests.benchmarks.move_cost import Guest
from tests.benchmarks.stack import running_site
from tests.support.player import ApiPlayer

FILL = """
from uuid import uuid4
from games.play.record import Record
from tests.support.histories import give_played_games
give_played_games(Player.objects.get(user__isnull=False), 1)
Record(Game.objects.get(status="won")).compact()
game, packed = Game.objects.get(status="won"), PackedActions.objects.get()
for _ in range(1999):
    game.pk = packed.game_id = uuid4()
    game.save(force_insert=True)
    packed.save(force_insert=True)
"""


def main():
    with running_site(sqlite=True) as site, ThreadPoolExecutor() as threads:
        owner, guest = ApiPlayer(site.url), Guest(site)
        owner.sign_up("Ada")
        site.shell(FILL)
        game, versions = guest.sit("klondike", 1), count()

        def moves(name, until):
            times, begun = [], time.monotonic()
            while not until(times):
                sent = time.monotonic()
                guest.turn(game, [next(versions)])
                times.append(1000 * (time.monotonic() - sent))
                time.sleep(0.02)
            print(
                f"{name}, {time.monotonic() - begun:.1f} s: {len(times)} moves,"
                f" median {median(times):.0f} ms, longest {max(times):.0f} ms"
            )

        moves("Alone", until=lambda times: len(times) == 200)
        export = threads.submit(owner.session.get, f"{site.url}/accounts/export/")
        moves("Beside the export", until=lambda _: export.done())
        assert len(export.result().json()["games"]) == 2000


if __name__ == "__main__":
    main()
