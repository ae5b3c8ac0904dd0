"""Simulated players at the table, over HTTP on loopback, with hints asked and a pool refilling.

python -m tests.benchmarks.load [--players 300 600] [--racers 100] [--seconds 60] [--sqlite]
"""

import argparse
import asyncio
import gc
import random
import re
import time
from collections import Counter, defaultdict
from statistics import quantiles

import aiohttp

from tests.benchmarks.stack import cpu_seconds, database_cpu_seconds, running_site

PAUSE = 2.0
HINT_EVERY = 100
GAME_LENGTH = 150
RAMP_UP = 30
RACE_SIZE = 4
#: As the table's script does.
LOOK_EVERY = 1.8


def offered_clicks(html):
    """The clicks that the table says would move a card, the stock's among them."""
    clicks = [{"source": "s"}] if re.search(r'data-count="[1-9]', html) else []
    for inside in html.split('data-pile="')[1:]:
        pile, cards = inside.partition('"')[0], inside.split("data-card=")[1:]
        for size, card in enumerate(reversed(cards), start=1):
            if "data-click=" in card:
                clicks.append({"source": pile, "size": size, "card": card[1:3]})
    return clicks


class Player:
    def __init__(self, session, number, tally):
        self.session, self.tally = session, tally
        self.random = random.Random(number)
        self.slug = ("number-ten", "four-by-ten")[number % 2]

    async def play(self):
        await asyncio.sleep(self.random.uniform(0, RAMP_UP))
        self.html = await self.request("page", "GET", f"/{self.slug}/")
        self.sit()
        moves = self.random.randrange(GAME_LENGTH)
        while self.tally.is_running:
            next_move = time.monotonic() + PAUSE
            clicks, moves = offered_clicks(self.html), moves + 1
            if not clicks or moves % GAME_LENGTH == 0:
                self.html = await self.request("new deal", "POST", f"{self.game}new-deal/")
                self.sit()
            else:
                await self.act("move", **self.random.choice(clicks))
                if self.random.randrange(HINT_EVERY) == 0 and 'data-status="playing"' in self.html:
                    await self.hint()
            await asyncio.sleep(next_move - time.monotonic())

    async def hint(self):
        asked = time.monotonic()
        await self.act("hint")
        while 'data-hint="thinking"' in self.html and self.tally.is_running:
            await asyncio.sleep(0.25)
            await self.act("hint")
        if 'data-hint="unavailable"' in self.html:
            self.tally.errors["hint unavailable"] += 1
        self.tally.note("hint, until answered", asked)

    def sit(self):
        self.game = re.search(r'data-url="([^"]+)"', self.html)[1]

    async def act(self, kind, **form):
        form["version"] = re.search(r'data-version="(\d+)"', self.html)[1]
        self.html = await self.request(kind, "POST", f"{self.game}{kind}/", form)

    async def request(self, kind, method, path, form=None):
        token = next((c.value for c in self.session.cookie_jar if c.key == "csrftoken"), "")
        sent = time.monotonic()
        async with self.session.request(
            method, path, data=form, headers={"X-CSRFToken": token}
        ) as r:
            r.raise_for_status()
            text = await r.text()
        self.tally.note(kind, sent)
        return text


class Racer(Player):
    """Joins a lobby, and then moves as the others do while looking at the rivals' progress."""

    def __init__(self, session, number, tally, lobby):
        super().__init__(session, number, tally)
        self.number, self.lobby = number, lobby

    async def play(self):
        await asyncio.sleep(random.Random(self.number // RACE_SIZE).uniform(0, RAMP_UP / 2))
        self.html = await self.request("page", "POST", f"{await self.gather()}play/")
        self.sit()
        await asyncio.sleep(self.random.uniform(0, PAUSE))
        await asyncio.gather(self.every(PAUSE, self.move), self.every(LOOK_EVERY, self.look))

    async def gather(self):
        """Returns the race's address once its countdown has ended."""
        await self.request("page", "GET", "/challenges/")
        name, is_maker = f"Racer {'abcd'[self.number % RACE_SIZE]}", not self.number % RACE_SIZE
        if is_maker:
            slug = ("number-ten", "four-by-ten")[self.number // RACE_SIZE % 2]
            form = {"game": slug, "name": name, "is_race": "true"}
            page = await self.request("page", "POST", "/challenges/", form)
            self.lobby.set_result(re.search(r'action="([^"]+)play/"', page)[1])
        race = await self.lobby
        await self.request("page", "POST", f"{race}play/", {"name": name, "join": ""})
        while "when you press Play" not in (
            page := await self.request("lobby", "GET", f"{race}changes/")
        ):
            if is_maker and "Start the race" in page and f"{RACE_SIZE} of 8" in page:
                await self.request("page", "POST", f"{race}start/")
            await asyncio.sleep(1)
        return race

    async def every(self, seconds, act):
        while self.tally.is_running:
            next_time = time.monotonic() + seconds
            await act()
            await asyncio.sleep(next_time - time.monotonic())

    async def move(self):
        if clicks := offered_clicks(self.html):
            await self.act("move", **self.random.choice(clicks))
        else:
            await self.act("restart")

    async def look(self):
        await self.request("rivals", "GET", f"{self.game}rivals/")


class Tally:
    def __init__(self, seconds):
        self.start = time.monotonic() + RAMP_UP
        self.end = self.start + seconds
        self.times, self.errors = defaultdict(list), Counter()

    @property
    def is_running(self):
        return time.monotonic() < self.end

    def note(self, kind, since):
        if since >= self.start:
            self.times[kind].append(1000 * (time.monotonic() - since))


def cpu_by_part(site):
    """The CPU seconds that each part of the stack has used so far."""
    return {
        "web": cpu_seconds(site.web_processes()),
        **{f"(process {each.pid})": cpu_seconds([each]) for each in site.web_processes()[-2:]},
        "PostgreSQL": database_cpu_seconds(site.postgres) if site.postgres else 0,
        "hint worker": cpu_seconds(site.children("hints")),
        "pool worker": cpu_seconds(site.children("pools")),
        "players": time.process_time(),
    }


async def crowd(site, players, racers, seconds):
    url, tally, lobbies = site.url, Tally(seconds), defaultdict(asyncio.Future)

    async def meter():
        await asyncio.sleep(RAMP_UP)
        before = cpu_by_part(site)
        await asyncio.sleep(seconds)
        tally.cores = {k: (used - before[k]) / seconds for k, used in cpu_by_part(site).items()}

    async def one(number):
        jar, timeout = aiohttp.CookieJar(unsafe=True), aiohttp.ClientTimeout(30)
        async with aiohttp.ClientSession(url, cookie_jar=jar, timeout=timeout) as session:
            try:
                if number < racers:
                    await Racer(session, number, tally, lobbies[number // RACE_SIZE]).play()
                else:
                    await Player(session, number, tally).play()
            except (aiohttp.ClientError, TimeoutError) as error:
                tally.errors[str(getattr(error, "status", type(error).__name__))] += 1

    await asyncio.gather(meter(), *map(one, range(players)))
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[300])
    parser.add_argument("--racers", type=int, default=0, help="how many of them, in fours")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--sqlite", action="store_true")
    parser.add_argument("--workers", type=int, default=2, help="web processes")
    options = parser.parse_args()
    with running_site(sqlite=options.sqlite, workers=options.workers) as site:
        site.shell(
            "from games.deals.filling import top_up\n"
            "Pool.objects.filter(variant='forty-thieves').update(target=5000)\n"
            "top_up(Pool.objects.get(variant='forty-thieves'))"
        )
        # A pause of this process would be counted against the server.
        gc.disable()
        for players in options.players:
            [(before,)] = site.sql("SELECT count(*) FROM deals_deal")
            tally = asyncio.run(crowd(site, players, options.racers, options.seconds))
            [(after,)] = site.sql("SELECT count(*) FROM deals_deal")
            rate = len(tally.times["move"]) / options.seconds
            print(f"{players} players: {rate:.0f} moves a second, {after - before} deals proved,")
            print(f"  errors: {dict(tally.errors) or 'none'}")
            print("  cores used:", ", ".join(f"{k} {used:.2f}" for k, used in tally.cores.items()))
            for kind, times in sorted(tally.times.items()):
                if len(times) > 1:
                    cuts = quantiles(times, n=100, method="inclusive")
                    print(
                        f"  {kind}: {len(times)}, median {cuts[49]:.0f} ms, 99% {cuts[98]:.0f} ms"
                    )


if __name__ == "__main__":
    main()
