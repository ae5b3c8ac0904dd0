"""Checks the sentence of every hint along the pools' lines, and along no-peek games.

python -m tests.benchmarks.purposes [DEALS [NO_PEEK_DEALS]], each for every game.
"""

import os
import sys
from collections import Counter

import django

NO_PEEK_HINTS = 300


def tally(title, hints):
    from games.play.hints import purpose_text
    from tests.support.family_purposes import claim_of

    said, false = Counter(), Counter()
    for position, line in hints:
        claim = claim_of(position, line, purpose_text(position, line))
        said[claim.form] += 1
        false[claim.form] += not claim.holds()
    print(f"{title}: {said.total():,} sentences, {false.total():,} false", flush=True)
    for form, count in said.most_common():
        print(f"{count:9,} {count / said.total():6.1%} {false[form]:7,} false  {form}", flush=True)
    return false.total()


def measure(deals=500, no_peek_deals=10):
    from games.deals.seeds import read_seeds
    from games.rules import VARIANTS, parse_line, verify
    from tests.support.purposes import along, no_peek_hints

    def seeds(count):
        return (seed for rules in VARIANTS.values() for seed in read_seeds(rules)[:count])

    winning = (
        hint
        for seed in seeds(deals)
        for hint in along(seed.position, verify(seed.position, parse_line(seed.line)))
    )
    no_peek = (
        hint
        for seed in seeds(no_peek_deals)
        for hint in no_peek_hints(seed.position, NO_PEEK_HINTS)
    )
    return tally("Winning lines", winning) + tally("No-peek lines", no_peek)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    sys.exit(bool(measure(*map(int, sys.argv[1:]))))
