"""Train the fair player for turning three by temporal differences, on games that it plays.

    python -m tests.benchmarks.train_turn_three --checkpoint three.npz

A run that is stopped goes on from its checkpoint. docs/solver-klondike.md gives the method.
"""

import argparse
import time
from pathlib import Path

import numba
import numpy as np

from games.rules import VARIANTS, Unseen, deal
from solver.search.klondike.best_first import state_at
from solver.search.klondike.fair_features import FEATURES, describe
from solver.search.klondike.fair_network import WEIGHT_STEP, WEIGHTS, log_odds, new_network
from solver.search.klondike.fair_planning import look_ahead
from solver.search.klondike.fair_playing import lay_out, shuffle, turn_up
from solver.search.klondike.fair_records import MOST_ROWS
from solver.search.klondike.fair_table import Table
from solver.search.klondike.records import HOMEWARD
from solver.search.parts.records import NOWHERE
from solver.search.playouts.player import Effort

from .evolve import FIRST_TUNING_DEAL
from .train_chances import learn

BATCH = 10_000
#: So many batches, the look ahead, its margin, and what AdaGrad's sums keep from batch to batch.
STAGES = (
    (10, 30, 0.3, 0.1),
    (11, 40, 0.3, 0.3),
    (17, 20, 0.15, 0.2),
    (15, 20, 0.15, 0.95),
    (40, 20, 0.15, 1),
)
#: How far a position's target is what came later, and not the next position's value.
TRACE = 0.6
#: In every second game, this share of the plans are random: people get into such positions.
CARELESS = 0.05
FIRST_SQUARES, LEAST_SQUARES = 0.05, 1
GAMES_OF_A_DEAL = 20
MOST_DECISIONS = 22


@numba.njit(_nrt=False)
def note(player, game, node, noted):
    describe(player, game, state_at(node), np.int64(node.turning))
    for index in range(player.row_count):
        noted[index] = player.rows[index]
    return player.row_count


@numba.njit
def train(players, games, networks, start, squares, seed, count):
    """Play games and learn from each. Returns how many of the careful ones were won."""
    player, game, network = players[0], games[0], networks[0]
    # For each decision: a position on the way to its goal, and the goal.
    noted = np.empty((MOST_DECISIONS, 2, MOST_ROWS), np.int64)
    counts = np.zeros((MOST_DECISIONS, 2), np.int64)
    best, strayed = np.empty(MOST_DECISIONS), np.empty(MOST_DECISIONS, np.bool_)
    np.random.seed(seed)
    won = 0
    for number in range(count):
        shuffle(player, seed + number)
        state, made = lay_out(player, game, start), 0
        while True:
            goal = look_ahead(player, game, network, state)
            if goal == NOWHERE or not player.nodes[goal].turning:
                break
            at = goal
            for _ in range(1 + np.random.randint(player.nodes[goal].moves)):
                at = player.nodes[at].parent
            counts[made, 0] = note(player, game, player.nodes[at], noted[made, 0])
            counts[made, 1] = note(player, game, player.nodes[goal], noted[made, 1])
            best[made] = 1 / (1 + np.exp(-log_odds(network.weights, player.rows, player.row_count)))
            other = np.random.randint(player.node_count)
            strayed[made] = np.random.random() < CARELESS * 3 * (number % 2)
            if strayed[made] and player.nodes[other].turning:
                goal = other
                counts[made, 1] = note(player, game, player.nodes[goal], noted[made, 1])
            else:
                strayed[made] = False
            node, made = player.nodes[goal], made + 1
            state = turn_up(player, game, state_at(node), node.step % HOMEWARD)
        won += goal != NOWHERE and number % 2 == 0
        target = 1.0 * (goal != NOWHERE)
        if goal == NOWHERE:
            size = note(
                player, game, player.nodes[np.random.randint(player.node_count)], noted[made, 0]
            )
            learn(network, squares, noted[made, 0, :size], 0.0)
        for at in range(made - 1, -1, -1):
            learn(network, squares, noted[at, 1, : counts[at, 1]], target)
            target = best[at] if strayed[at] else (1 - TRACE) * best[at] + TRACE * target
            learn(network, squares, noted[at, 0, : counts[at, 0]], target)
    return won


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", type=Path, required=True, help="a file that ends in .npz")
    options = parser.parse_args()
    networks, squares, done = new_network(), np.full(FEATURES, FIRST_SQUARES, np.float32), 0
    weights = networks["weights"][0]
    weights[:] = np.random.default_rng(0).normal(0, 0.01, weights.shape)
    if options.checkpoint.exists():
        with np.load(options.checkpoint) as saved:
            weights[:], squares, done = saved["weights"], saved["squares"], int(saved["done"])
    stages = [stage[1:] for stage in STAGES for _ in range(stage[0])]
    for batch in range(done, len(stages)):
        started, won = time.process_time(), 0
        look, margin, kept = stages[batch]
        # The kernel redeals all but the seven cards in view, so each deal serves for a few games.
        for first in range(batch * BATCH, (batch + 1) * BATCH, GAMES_OF_A_DEAL):
            start = deal(VARIANTS["klondike-three"], FIRST_TUNING_DEAL + first)
            table = Table(start, Unseen.of(start))
            table.set_effort(Effort(look, margin), is_thorough=False)
            state = table.start.state
            won += train(
                table.players, table.games, networks, state, squares, first, GAMES_OF_A_DEAL
            )
        squares[:] = np.maximum(squares * kept, np.minimum(squares, LEAST_SQUARES))
        np.savez(options.checkpoint, weights=weights, squares=squares, done=batch + 1)
        print(
            f"{batch}: {2 * won / BATCH:.1%} in {time.process_time() - started:.1f} s", flush=True
        )
    # A feature that never came up keeps no weight, which makes the file smaller.
    weights[squares == np.float32(FIRST_SQUARES)] = 0
    np.savez_compressed(WEIGHTS, weights=np.rint(weights / WEIGHT_STEP).astype(np.int16))


if __name__ == "__main__":
    main()
