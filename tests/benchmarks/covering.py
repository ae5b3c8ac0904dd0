"""Pyramid and TriPeaks: the time of no-peek hints, whether grades predict, and peak memory.

python -m tests.benchmarks.covering
"""

import argparse
import resource
import time
from collections import defaultdict
from itertools import islice
from random import Random
from statistics import fmean, median

from games.rules import STOCK, VARIANTS, apply, deal, legal_moves
from solver.search import DEFAULT_POSITIONS, solve
from solver.search.chances import advise
from solver.search.choosing import bytes_needed
from solver.search.fair import grade
from solver.search.fair.grading import winnable_deals
from tests.support.chances import quick_game

MEGABYTE = 1_000_000
TIMED_GAMES, PLAYS = 10, 10


def hint_times(rules):
    for number in range(1, TIMED_GAMES + 1):
        for position, unseen in quick_game(deal(rules, number)):
            if unseen.cards > 1:
                started = time.process_time()
                advise(position, unseen)
                yield time.process_time() - started


def hasty_player_wins(position, rng):
    """It shares no code with the graders: it takes any card that it can, or else turns."""
    while not position.won and (moves := legal_moves(position)):
        takes = [move for move in moves if STOCK not in (move.source, move.target)]
        position = apply(position, rng.choice(takes or moves))
    return position.won


def wins_by_grade(rules, deals):
    rng, wins = Random(0), defaultdict(list)
    for position in islice(winnable_deals(rules, 1), deals):
        wins[grade(position).grade] += [hasty_player_wins(position, rng) for _ in range(PLAYS)]
    return {name: fmean(wins[name]) for name in ("easy", "medium", "hard")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    deals = parser.parse_args().deals
    for rules in (VARIANTS["pyramid"], VARIANTS["tripeaks"]):
        times = list(hint_times(rules))
        print(
            f"{rules.name}: a no-peek hint takes {median(times):.3f} s, {max(times):.3f} at worst"
        )
        shares = wins_by_grade(rules, deals)
        print("  a hasty player wins", *(f"{name} {share:.1%}" for name, share in shares.items()))
        most = max(solve(deal(rules, n), short=True).positions for n in range(1, deals + 1))
        bound = bytes_needed(rules, DEFAULT_POSITIONS) // MEGABYTE
        print(f"  a short line takes up to {most:,} positions; the bound is {bound} MB")
    print(
        f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 // MEGABYTE} MB"
    )


if __name__ == "__main__":
    main()
