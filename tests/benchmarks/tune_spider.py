"""Tune the weights of Spider's search or of its fair player, and print them for weights.py.

python -m tests.benchmarks.tune_spider player spider-two-suits
"""

import argparse
from itertools import count, islice
from statistics import fmean

from games.rules import Unseen, deal, replay, rules_for
from solver.search.spider.costs import Weights
from solver.search.spider.driver import one_pass
from solver.search.spider.player import scores
from solver.search.spider.weights import PLAYER, SEARCH

from .evolve import FIRST_TUNING_DEAL, evolve

STEPS = (
    dict.fromkeys(Weights._fields, 25)
    | dict.fromkeys(("off_suit_rank", "gap_up_size", "base_low", "top_low", "welcome"), 4)
    | dict.fromkeys(("first_block", "base_king", "turn", "deal", "kept_space"), 60)
    | {"long_run": 3, "move": 2, "finished": 250}
)
IDLE = {"player": (), "search": ("on_unknown", "turn", "deal", "welcome", "kept_space")}
MOVES_WORTH_A_WIN = 400


def played(weights, position, look):
    """Wins count most; how far it got still tells weights apart where wins are rare."""
    [score] = scores(position, Unseen((0,) * 10, 0), weights, look, 1, 0)
    return score + (score == 1) / 2


def searched(weights, position, room):
    found = one_pass(position, weights, room)
    if found.won:
        return 2 - len(found.line) / MOVES_WORTH_A_WIN
    end = replay(position, found.line)
    return 1 - (len(end.stock) + sum(map(len, end.tableau))) / 104


def tune(what, rules, start, *, effort, deals, generations, seed=0, step=1.0):
    numbers, measure = count(FIRST_TUNING_DEAL * (1 + seed)), {"player": played, "search": searched}

    def draw():
        return [deal(rules, number) for number in islice(numbers, deals)]

    def score(weights, positions):
        return fmean(measure[what](weights, position, effort) for position in positions)

    steps = {name: size * step for name, size in STEPS.items() if name not in IDLE[what]}
    return evolve(start, steps, draw, score, generations=generations, seed=seed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=IDLE)
    parser.add_argument("game", type=rules_for)
    parser.add_argument("--effort", type=int, help="positions for a plan, or for a pass")
    parser.add_argument("--deals", type=int, default=40, help="in each generation")
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    options = vars(parser.parse_args())
    what, rules = options.pop("what"), options.pop("game")
    tuned, effort = (PLAYER[rules.suits], 200) if what == "player" else (SEARCH, 10_000)
    print(tune(what, rules, tuned, **options | {"effort": options["effort"] or effort}))


if __name__ == "__main__":
    main()
