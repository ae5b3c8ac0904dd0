"""The calibration and the speed of the fair chance, and the wait for a no-peek hint.

python -m tests.benchmarks.chances calibration number-ten --deals 3000
"""

import argparse
import time
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles

from games.rules import Unseen, deal, play, rules_for
from solver.search import warm_up
from solver.search.chances import advise, analyse, chance
from tests.support.chances import quick_game

#: A position counts for the nearest of these, if it is called within ten points of it.
CALLS = (0.2, 0.5, 0.8)


def positions(rules, deals, careless):
    """One with unseen cards from each deal, so that no two share their luck."""
    for number in range(1, deals + 1):
        rng = Random(number)
        game = quick_game(deal(rules, number), rng=rng, careless=careless * rng.random())
        yield rng.choice([(position, unseen) for position, unseen in game if unseen.cards > 1])


def calibration(rules, deals):
    found = {call: [] for call in CALLS}
    for position, unseen in positions(rules, deals, careless=0.5 if rules.moves_runs else 0):
        called = chance(position, unseen).chance
        for call in CALLS:
            if abs(called - call) <= 0.1:
                *_, (end, _) = quick_game(position, unseen)
                found[call].append((called, end.won))
    for call, cases in found.items():
        if cases:
            called, won = map(fmean, zip(*cases, strict=True))
            error = 100 * sqrt(won * (1 - won) / len(cases))
            print(
                f"near {call:.0%}: {len(cases)} positions, called {called:.1%}, "
                f"won {won:.1%} (standard error {error:.1f})"
            )


def speed(rules, deals):
    seconds, redeals, moves = [], [], []
    for position, unseen in positions(rules, deals, careless=0.2):
        started = time.process_time()
        found = analyse(position, unseen)
        seconds.append(time.process_time() - started)
        redeals.append(found.redeals)
        moves.append(len(found.moves))
    print(f"{spread(seconds)}; medians of {median(moves)} moves and {median(redeals)} redeals")


def hints(rules, deals):
    seconds = []
    for number in range(1, deals + 1):
        position = deal(rules, number)
        unseen = Unseen.of(position)
        while unseen.cards > 1:
            started = time.process_time()
            line = advise(position, unseen)
            seconds.append(time.process_time() - started)
            if not line:
                break
            for move in line:
                position = play(position, move)
                unseen = unseen.after(position)
    print(f"{len(seconds)} plans: {spread(seconds)}")


def spread(seconds):
    worst = quantiles(seconds, n=100)[98]
    return f"CPU median {median(seconds):.3f} s, 99% {worst:.3f} s, most {max(seconds):.3f} s"


def main():
    measures = {each.__name__: each for each in (calibration, speed, hints)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("game", type=rules_for)
    parser.add_argument("--deals", type=int, default=200)
    options = parser.parse_args()
    warm_up()
    measures[options.measure](options.game, options.deals)


if __name__ == "__main__":
    main()
