"""Tune the fair player's weights for a game, and print it for weights.py.

python -m tests.benchmarks.tune_fair number-ten --look-ahead 40
"""

import argparse
from itertools import count, islice

from games.rules import deal, rules_for
from solver.search.fair.player import Player, Settings, set_table
from solver.search.fair.weights import Weights, weights_for

from .evolve import FIRST_TUNING_DEAL, evolve

STEPS = (
    dict.fromkeys(Weights._fields, 50)
    | dict.fromkeys(("pile_low", "base_low", "waste_low", "cell_high", "waste_depth"), 7)
    | dict.fromkeys(("welcome", "waste_welcome", "wanted_depth", "move", "face_down_depth"), 10)
    | dict.fromkeys(("pile_blocks", "waste_blocks_suit", "home_lead", "on_break"), 20)
    | dict.fromkeys(("space", "first_space", "space_early", "cramped", "patience"), 100)
)


def steps_for(rules):
    """No step for a cost that the game never pays."""
    idle = [] if rules.cells else ["cell"]
    idle += [] if rules.stock_size else ["waste", "welcome", "patience", "space_early"]
    idle += [] if any(rules.face_down) else ["face_down"]
    return {name: step for name, step in STEPS.items() if not name.startswith(tuple(idle))}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=rules_for)
    parser.add_argument("--look-ahead", type=int, default=40)
    parser.add_argument("--deals", type=int, default=60, help="in each generation")
    parser.add_argument("--generations", type=int, default=45)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rules, numbers = options.game, count(FIRST_TUNING_DEAL * (1 + options.seed))

    def draw():
        return [set_table(deal(rules, number)) for number in islice(numbers, options.deals)]

    def score(weights, tables):
        player = Player(rules, Settings(weights, options.look_ahead, 5 * options.look_ahead))
        return sum(map(player.play_out, tables)) / (52 * rules.decks * len(tables))

    start, steps = weights_for(rules), steps_for(rules)
    print(evolve(start, steps, draw, score, generations=options.generations, seed=options.seed))


if __name__ == "__main__":
    main()
