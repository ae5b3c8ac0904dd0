"""Print new weights for the quick player of TriPeaks.

python -m tests.benchmarks.tune_tripeaks
"""

import argparse
from itertools import count

import numpy as np

from games.rules import VARIANTS, Unseen, deal
from solver.search.covering.rows import PLACES
from solver.search.tripeaks.player import play_rows
from solver.search.tripeaks.weights import Weights

from .evolve import FIRST_TUNING_DEAL, evolve


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--deals", type=int, default=2000)
    options = parser.parse_args()
    start, seeds = deal(VARIANTS["tripeaks"], 1), count(FIRST_TUNING_DEAL)
    decks = np.tile(np.arange(52) // 4 + 1, (options.deals, 1))

    def draw():
        return np.random.default_rng(next(seeds)).permuted(decks, axis=1)

    def score(weights, rows):
        """Cards left are less noisy than wins alone."""
        _, left = play_rows(start, Unseen.of(start), rows, np.zeros(len(rows)), weights)
        return np.mean(left == 0) - left.mean() / PLACES

    steps = {name: 50 + abs(value) / 4 for name, value in Weights()._asdict().items()}
    print(evolve(Weights(), steps, draw, score, generations=options.generations))


if __name__ == "__main__":
    main()
