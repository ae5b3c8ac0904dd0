"""Tune the weights of the Klondike search, and print them for records.py.

python -m tests.benchmarks.tune_klondike [klondike-three]
"""

import argparse
from itertools import count, islice
from math import log
from statistics import mean

from games.rules import deal, rules_for
from solver.search.klondike.driver import one_pass
from solver.search.klondike.records import TURNING_THREE, Weights

from .evolve import FIRST_TUNING_DEAL, evolve

STEPS = {"buried": 4, "low_rank": 0.7, "depth": 1.5, "blocking": 3, "anchor": 4}
STEPS |= {"talon": 1.5, "home": 1.5, "move": 1}
THREE_STEPS = {"talon": 3, "home": 2.5, "reach": 1.5, "move": 2, "crowd": 10}
BUDGET = 10_000
#: Wins come quickly with almost any weights, so the length of the line counts too.
MOVES_WORTH_A_FACTOR_OF_E = 15


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", type=rules_for, default="klondike")
    parser.add_argument("--deals", type=int, default=30, help="in each generation")
    parser.add_argument("--generations", type=int, default=30)
    options = parser.parse_args()
    is_three = options.game.turns > 1
    start, steps = (TURNING_THREE, STEPS | THREE_STEPS) if is_three else (Weights(), STEPS)
    deals = (deal(options.game, number) for number in count(FIRST_TUNING_DEAL))
    # A lost deal takes the same search whatever the weights.
    winnable = (position for position in deals if one_pass(position, 10**5, start).moves)

    def cost(result):
        if is_three:
            # Here it is the hard deals that count.
            return (result.positions / BUDGET) ** 0.5 + (not result.moves)
        return log(result.positions) + (len(result.moves) or 250) / MOVES_WORTH_A_FACTOR_OF_E

    def score(weights, positions):
        return -mean(cost(one_pass(position, BUDGET, weights)) for position in positions)

    def draw():
        return list(islice(winnable, options.deals))

    print(evolve(start, steps, draw, score, generations=options.generations, pairs=8))


if __name__ == "__main__":
    main()
