"""What the table weighs, and the CPU time of its fragment. Needs Chromium.

python -m tests.benchmarks.table
"""

import gzip
import os
import shutil
import statistics
import tempfile
import time
from collections import Counter
from itertools import accumulate
from pathlib import PurePosixPath
from urllib.parse import urlparse

import django
from playwright.sync_api import sync_playwright

from tests.support.site import Site


def fragments():
    """Every position of the first proved deal of each game."""
    from games import rules
    from games.deals.seeds import read_seeds
    from games.play.models import Game
    from games.play.modes import mode_of
    from games.play.views.answers import _notice, table_html

    print(f"{'game':15} {'CPU, median':>12} {'gzipped, largest':>17}")
    for variant in rules.VARIANTS.values():
        seed = read_seeds(variant)[0]
        line = accumulate(rules.parse_line(seed.line), rules.play, initial=seed.position)
        games = [Game(variant=variant.slug, board=rules.encode(position)) for position in line]
        times, sizes = [], []
        for game in (game for game in games[:-1] if not _notice(mode_of(game), game.position)):
            start = time.process_time()
            for _ in range(10):
                html = table_html(None, game)
            times.append((time.process_time() - start) / 10)
            sizes.append(len(gzip.compress(html.encode(), 6)))
        print(f"{variant.name:15} {statistics.median(times) * 1e3:9.2f} ms {max(sizes):15,} B")


def first_visit():
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as driver:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = driver.chromium.launch(executable_path=program)
        page, requests, weights = browser.new_page(), [], Counter()
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(f"{site.url}/number-ten/", wait_until="networkidle")
        for request in requests:
            sizes = request.sizes()
            kind = PurePosixPath(urlparse(request.url).path).suffix or "html"
            weights[kind] += sizes["responseBodySize"]
            weights["headers"] += sizes["responseHeadersSize"]
    print(f"First visit: {weights.total():,} B in {len(requests)} requests", dict(weights))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    fragments()
    first_visit()
