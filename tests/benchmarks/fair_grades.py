"""Do the grades predict? Fresh plays of graded deals by a different, weaker player.

python -m tests.benchmarks.fair_grades [GAME...]
"""

import argparse
import time
from collections import defaultdict
from itertools import islice
from statistics import fmean

from games.rules import DECK, VARIANTS, Build, rules_for
from solver.search.fair import grade
from solver.search.fair.grading import winnable_deals
from solver.search.fair.player import Player, Settings, set_table
from solver.search.fair.weights import Weights
from solver.search.support import GRADING

GAMES = [rules for rules in VARIANTS.values() if not GRADING.objection(rules)]
GRADES = ("easy", "medium", "hard")
#: Beyond those of the plays that set a grade.
FIRST_SEED = 1_000


def weaker_player(rules):
    """Untuned costs, another look-ahead, and more left to chance."""
    # Just enough to win now and then; single cards in alternating colours need the most.
    look_ahead = 10 if rules.moves_runs else 20 if rules.build is Build.SUIT else 100
    return Player(rules, Settings(Weights(), look_ahead, 5 * look_ahead, noise=250))


def measure(rules, deals, plays):
    player, seeds = weaker_player(rules), range(FIRST_SEED, FIRST_SEED + plays)
    wins, own_rates, seconds = defaultdict(list), [], []
    for position in islice(winnable_deals(rules, 1), deals):
        started = time.process_time()
        difficulty = grade(position)
        seconds.append(time.process_time() - started)
        own_rates.append(difficulty.win_rate)
        table = set_table(position)
        homes = [player.play_out(table, seed) for seed in seeds]
        wins[difficulty.grade].append(homes.count(len(DECK) * rules.decks))
    cells = [
        rules.name,
        " / ".join(str(len(wins[name])) for name in GRADES),
        f"{fmean(own_rates):.1%}",
        *(f"{fmean(wins[name]) / plays:.1%} ({sum(wins[name])})" for name in GRADES),
        f"{1000 * fmean(seconds[1:]):.0f} ms",
    ]
    print("|", " | ".join(cells), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=rules_for, default=GAMES)
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--plays", type=int, default=30)
    options = parser.parse_args()
    print("| Game | Deals | Grading plays won | Easy | Medium | Hard | CPU to grade |")
    for rules in options.games:
        measure(rules, options.deals, options.plays)


if __name__ == "__main__":
    main()
