"""Whether 30 puzzles rank players: python -m tests.benchmarks.puzzle_ratings [--players N]

Fair players of known strength take turns at the shipped puzzles, through the site's own choosing
and rating. Each really plays: it finds a line with its budget, or misses.
"""

import argparse
import os
import random
from statistics import correlation
from unittest import mock


def simulate(*, players, puzzles, seed):
    """Each player's level, and their rating at the end."""
    from accounts.models import Player
    from games.puzzles import attempts, choosing, outcomes, ratings, supply
    from games.puzzles.models import Outcome
    from games.rules.goals import parse_goal
    from solver.puzzles.strengths import solves

    supply.load_puzzles()
    rng = random.Random(seed)
    # From one who fails at nearly all to one who solves nearly all.
    levels = {Player.objects.create(): rng.uniform(-0.5, 8) for _ in range(players)}
    with mock.patch.object(choosing, "random", rng):
        for _ in range(puzzles):
            for player, level in levels.items():
                attempt = attempts.start_next(player, choosing.Wanted())
                goal, chance = parse_goal(attempt.goal), rng.randrange(1000, 1 << 40)
                solved = solves(attempt.puzzle.position, goal, level, chance)
                outcomes.settle(attempt, Outcome.SOLVED if solved else Outcome.GAVE_UP)
    return [(level, ratings.rating_of(player).value) for player, level in levels.items()]


def rank_correlation(pairs):
    """Spearman's, for values without ties."""
    columns = zip(*pairs, strict=True)
    return correlation(*([sorted(column).index(each) for each in column] for column in columns))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0)
    pairs = simulate(players=options.players, puzzles=30, seed=options.seed)
    print(f"Rank correlation of {len(pairs)} players: {rank_correlation(pairs):.3f}")
