"""The server CPU of a move, beside a bare view and beside move 2,000 of a game.

python -m tests.benchmarks.move_cost
"""

import json
import re
from collections import Counter

import requests

from games.rules import parse_line
from tests.benchmarks.stack import cpu_seconds, database_cpu_seconds, running_site
from tests.support.player import NOTHING_AUTOMATIC
from tests.support.site import ROOT

GAMES = 12
ROUNDS = 30


class Guest:
    def __init__(self, site):
        self.url, self.session = site.url, requests.Session()
        self.session.get(f"{self.url}/freecell/")
        self.session.headers["X-CSRFToken"] = self.session.cookies["csrftoken"]
        self.session.headers["HX-Request"] = "true"

    def post(self, path, **form):
        answer = self.session.post(self.url + path, form)
        answer.raise_for_status()
        return answer

    def sit(self, slug, number):
        page = self.session.get(f"{self.url}/{slug}/deal/{number}/", headers={"HX-Request": None})
        return re.search(r'data-url="([^"]+)"', page.text)[1]

    def play(self, game, version, move):
        form = {"source": str(move.source), "size": move.size, "key": f"k{version}"}
        if form["source"] != "s":
            form["target"] = str(move.target)
        self.post(f"{game}move/", version=version, **form)

    def turn(self, game, versions):
        for version in versions:
            self.post(f"{game}move/", version=version, key=f"k{version}", source="s")
        return len(versions)


class Meter:
    """CPU per request for each kind, measured in alternating blocks so that drift cancels."""

    def __init__(self, site):
        self.site = site
        self.requests, self.web, self.database = Counter(), Counter(), Counter()

    def add(self, kind, work):
        web, postgres = self.site.web_processes(), self.site.postgres
        before = cpu_seconds(web), database_cpu_seconds(postgres)
        self.requests[kind] += work()
        self.web[kind] += cpu_seconds(web) - before[0]
        self.database[kind] += database_cpu_seconds(postgres) - before[1]

    def report(self, kind, against):
        def ms(name, *parts):
            return 1000 * sum(part[name] for part in parts) / self.requests[name]

        for label, parts in (("web", [self.web]), ("with PostgreSQL", [self.web, self.database])):
            own, other = ms(kind, *parts), ms(against, *parts)
            print(f"{kind}, {label}: {own:.2f} ms, {own / other:.2f} x {against} ({other:.2f} ms)")


def whole_games(guest, meter):
    for slug in ("number-ten", "four-by-ten"):
        for row in (ROOT / f"seeds/{slug}.jsonl").read_text().splitlines()[:GAMES]:
            seed = json.loads(row)
            game, line = guest.sit(slug, seed["deal"]), parse_line(seed["moves"])
            meter.add("bare view", lambda line=line: len([guest.post("/bare/", a=1) for _ in line]))
            meter.add(
                slug,
                lambda game=game, line=line: len(
                    [guest.play(game, version, move) for version, move in enumerate(line)]
                ),
            )
        meter.report(slug, against="bare view")


def long_game(guest, meter):
    """Turns Klondike's stock, which goes round for ever in 25 moves."""
    old = guest.sit("klondike", 1)
    guest.turn(old, range(2000))
    for index in range(ROUNDS):
        young = json.loads(
            guest.session.post(
                f"{guest.url}/api/v1/games/", json={"game": "klondike", "deal": 1}
            ).text
        )
        young = f"/games/{young['id']}/"
        guest.turn(young, range(20))
        late = range(2000 + 50 * index, 2050 + 50 * index)
        meter.add("move 20", lambda young=young: guest.turn(young, range(20, 70)))
        meter.add("move 2,000", lambda late=late: guest.turn(old, late))
    meter.report("move 2,000", against="move 20")


def main():
    with running_site(DJANGO_SETTINGS_MODULE="tests.benchmarks.bare.settings") as site:
        guest = Guest(site)
        guest.post("/settings/table/", **NOTHING_AUTOMATIC)
        guest.turn(guest.sit("klondike", 2), range(200))
        whole_games(guest, Meter(site))
        long_game(guest, Meter(site))


if __name__ == "__main__":
    main()
