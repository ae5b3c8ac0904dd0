"""A first start with nothing compiled, and then one worker filling Number Ten's empty pool.

python -m tests.benchmarks.start_up
"""

import tempfile
import time

import requests

from games.rules import VARIANTS
from tests.support.site import Site, wait_for


def main():
    with tempfile.TemporaryDirectory() as folder:
        started = time.monotonic()
        with Site(folder, SOLITAIRE_KERNELS="", SOLITAIRE_DAILY_DAYS_AHEAD="7") as site:
            session = requests.Session()
            session.get(f"{site.url}/number-ten/").raise_for_status()
            print(f"First table: {time.monotonic() - started:.1f} s")

            session.headers["X-CSRFToken"] = session.cookies["csrftoken"]
            games = f"{site.url}/api/v1/games/"
            game = session.post(games, json={"game": "number-ten", "deal": 1}).json()
            wait_for(
                lambda: session.post(f"{games}{game['id']}/hint/").status_code == 200, "a hint"
            )
            print(f"First searched hint: {time.monotonic() - started:.1f} s")

            boards = "SELECT count(*) FROM daily_board"
            main = f"{boards} WHERE variant IN ('number-ten', 'four-by-ten')"
            wait_for(lambda: site.sql(main) == [(16,)], "the main games' boards", seconds=900)
            print(f"Eight days of the main games' boards: {time.monotonic() - started:.1f} s")
            wait_for(lambda: site.sql(boards) == [(8 * len(VARIANTS),)], "the boards", seconds=900)
            print(f"Eight days of daily boards: {time.monotonic() - started:.1f} s")

            site.shell(
                "from games.deals.filling import retire\n"
                "retire(list(Deal.objects.filter(variant='number-ten')))"
            )
            started = time.monotonic()
            size = "SELECT count(*) FROM deals_deal WHERE variant = 'number-ten'"
            wait_for(lambda: site.sql(size) == [(1000,)], "the pool", seconds=900)
            print(f"Number Ten's pool from empty to 500: {time.monotonic() - started:.1f} s")


if __name__ == "__main__":
    main()
