"""What reviews find, and how long they take.

python -m tests.benchmarks.review [careless] [planted] [strong] [speed]

careless  Lost games of a player who takes the first gain in sight, and overlooks one in ten.
          The target is a confirmed mistake in 80%.
planted   Games of the strong player with one move replaced by a random one that costs 20 points or
          more, as measured on redeals that no review uses. The target is to name 90% of them.
strong    Games of the strong player. The target is a mistake or worse in under 2% of its choices.
speed     Games of 250 moves that follow up to 80% of a winning line, go on at random and end with
          no win in sight, which is the slow case. The target is 5 s at the median.

A time is the CPU time of all a review's jobs, database included. Tune with `--first 1001`.
"""

import argparse
import os
import sys
import time
from collections import Counter
from itertools import accumulate, count, islice
from random import Random
from statistics import fmean, median

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402

from accounts.models import Player  # noqa: E402
from games.coach import reviews  # noqa: E402
from games.coach.ratings import Grade  # noqa: E402
from games.jobs.leases import unclaimed  # noqa: E402
from games.play import changes  # noqa: E402
from games.rules import TURN, Unseen, apply, deal, legal_moves, replay, rules_for  # noqa: E402
from solver.search import Verdict, solve  # noqa: E402
from solver.search.chances import advise, chance, compare  # noqa: E402
from solver.tasks import work  # noqa: E402
from tests.support.coach import careless_line, play  # noqa: E402
from tests.support.games import make_game  # noqa: E402

MOVES = 250
BLUNDER = 0.2
#: Redeals to spot a blunder and then to measure it, with the cost that it must show on them.
SIZING = ((8, 0.1), (24, 0.12), (96, 0.15), (600, BLUNDER))
#: No review reaches it.
FIRST_SAMPLE = 10**7


class Reviews:
    def __init__(self, rules):
        self.rules, self.player = rules, Player.objects.create()
        self.times, self.rounds = [], []

    def of(self, number, moves):
        game = play(make_game(self.player, self.rules.slug, number=number), moves)
        if not game.is_over:
            changes.abandon(game)
        reviews.ask(game)
        taken = []
        while unclaimed("pools").exists():
            started = time.process_time()
            work("pools")
            taken.append(time.process_time() - started)
        self.times.append(sum(taken))
        self.rounds += taken
        return reviews.ask(game)

    def __str__(self):
        return (
            f"median {median(self.times):.2f} s, worst {max(self.times):.2f} s, "
            f"longest round {max(self.rounds):.2f} s"
        )


def grave(report):
    return [mistake for mistake in report.mistakes if mistake.grade != Grade.INACCURACY]


def mean_accuracy(reports):
    return fmean(each.accuracy for each in reports if each.accuracy is not None)


def is_lost(position):
    """A player who stops with a win in sight has only given up."""
    return solve(position, positions=20_000).verdict is not Verdict.WON


def unseen_after(start, moves):
    unseen = Unseen.of(start)
    for position in accumulate(moves, apply, initial=start):
        unseen = unseen.after(position)
    return unseen


def strong_line(start, moves=()):
    """The moves given, and then the strong player's."""
    moves, position, unseen = list(moves), replay(start, moves), unseen_after(start, moves)
    while not position.won and len(moves) < 2 * MOVES and (line := advise(position, unseen)):
        for move in line:
            position = apply(position, move)
            unseen = unseen.after(position)
        moves += line
    return moves


def careless(reviewer, numbers, most):
    starts = ((number, deal(reviewer.rules, number)) for number in numbers)
    games = ((number, start, careless_line(start, Random(number))) for number, start in starts)
    lost = ((number, line) for number, start, line in games if is_lost(replay(start, line)))
    reports = [reviewer.of(*game) for game in islice(lost, most or 50)]
    named = [mistake for each in reports for mistake in each.mistakes]
    return (
        f"of {len(reports)} lost games, {sum(bool(each.mistakes) for each in reports)} have a "
        f"named choice and {sum(bool(grave(each)) for each in reports)} a mistake or worse; "
        f"accuracy {mean_accuracy(reports):.0f}; {dict(Counter(each.reason for each in named))}"
    )


def with_plan(position, unseen, move, *, quick):
    """The move, and how the fair player goes on until a new card is seen."""
    after = apply(position, move)
    return (move, *advise(after, unseen, quick=quick)) if unseen.after(after) == unseen else (move,)


def blunder_cost(position, unseen, good, bad):
    """None unless it is a blunder. A move that the strong player puts right again is none."""
    lines = [with_plan(position, unseen, move, quick=True) for move in (good, bad)]
    if replay(position, lines[0]).shape == replay(position, lines[1]).shape:
        return None
    for sample, (redeals, least) in enumerate(SIZING, FIRST_SAMPLE):
        if least == BLUNDER:
            lines = [with_plan(position, unseen, move, quick=False) for move in (good, bad)]
        kept, left = map(fmean, compare(position, lines, unseen, redeals=redeals, sample=sample))
        if kept - left < least:
            return None
    return kept - left


def blunder_in(start, moves, rng):
    """The place, the move and its cost; or None if no move is found to be a blunder."""
    positions = list(accumulate(moves, apply, initial=start))
    unseen = list(accumulate(positions[1:], Unseen.after, initial=Unseen.of(start)))
    # A game that is as good as won has hardly any blunder in it, so only the rest is searched.
    places = [
        at
        for first in range(0, len(moves), 10)
        if chance(positions[first], unseen[first], redeals=12, sample=FIRST_SAMPLE - 1).chance < 0.9
        for at in range(first, min(first + 10, len(moves)))
        if unseen[at].cards > 1
    ]
    tries = [(at, move) for at in places for move in legal_moves(positions[at])]
    for at, move in rng.sample(tries, len(tries)):
        if cost := blunder_cost(positions[at], unseen[at], moves[at], move):
            return at, move, cost
    return None


def planted(reviewer, numbers, most):
    costs, missed = [], []
    while len(costs) < (most or 20):
        start = deal(reviewer.rules, number := next(numbers))
        moves = strong_line(start)
        if replay(start, moves).won and (blunder := blunder_in(start, moves, Random(number))):
            at, move, cost = blunder
            report = reviewer.of(number, strong_line(start, [*moves[:at], move]))
            costs.append(cost)
            if at not in [mistake.after_moves for mistake in report.mistakes]:
                missed.append(f"deal {number}, move {at + 1}, {100 * cost:.0f} points")
            print(f"{len(costs)} planted, {len(missed)} missed", file=sys.stderr, flush=True)
    return (
        f"{len(costs) - len(missed)} of {len(costs)} blunders are named at their move; their "
        f"median cost is {100 * median(costs):.0f} points; missed: {missed}"
    )


def strong(reviewer, numbers, most):
    reports = [
        reviewer.of(number, strong_line(deal(reviewer.rules, number)))
        for number in islice(numbers, most or 20)
    ]
    blamed = sum(len(grave(each)) for each in reports)
    choices = sum(each.rating.choices for each in reports)
    return (
        f"{blamed} of {choices} choices ({blamed / choices:.2%}) in {len(reports)} games are "
        f"a mistake or worse; accuracy {mean_accuracy(reports):.0f}"
    )


def wandering_games(rules, numbers):
    rng = Random(rules.slug)
    for number in numbers:
        line = solve(deal(rules, number), positions=20_000).moves
        moves = list(line[: int(len(line) * rng.uniform(0, 0.8))])[:MOVES]
        position = replay(deal(rules, number), moves)
        while len(moves) < MOVES and (legal := legal_moves(position)):
            moves.append(TURN if position.stock and rng.random() < 0.2 else rng.choice(legal))
            position = apply(position, moves[-1])
        whole = line and len(moves) == MOVES
        if whole and is_lost(position):
            yield number, moves


def speed(reviewer, numbers, most):
    games = islice(wandering_games(reviewer.rules, numbers), most or 20)
    outcomes = Counter(str(reviewer.of(*game).outcome) for game in games)
    return f"{outcomes.total()} games of {MOVES} moves, {dict(outcomes)}"


def main():
    parts = {part.__name__: part for part in (careless, planted, strong, speed)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--game", type=rules_for, default="number-ten")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--reviews", type=int, help="for each part")
    options = parser.parse_args()
    call_command("migrate", verbosity=0)
    # Loading the kernels is no part of a review's time.
    Reviews(options.game).of(1, legal_moves(deal(options.game, 1))[:1])
    for name in options.parts:
        reviewer = Reviews(options.game)
        found = parts[name](reviewer, count(options.first), options.reviews)
        print(f"{name}: {found}; {reviewer}", flush=True)


if __name__ == "__main__":
    main()
