"""Train the weights of the play-outs by temporal differences, on games that the player plays.

    python -m tests.benchmarks.train_chances runs --checkpoint runs.npz

A run that is stopped goes on from its checkpoint. docs/chances.md gives the method.
"""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np

from games.rules import VARIANTS, Unseen, deal
from solver.search.parts.records import NOWHERE
from solver.search.playouts import features
from solver.search.playouts.lanes import LANES, LEAK, add
from solver.search.playouts.planning import play_to
from solver.search.playouts.player import WEIGHT_STEP, WEIGHTS, Effort, new_player, set_table
from solver.search.playouts.playing import decide, observe, show_next_card, shuffle
from solver.search.playouts.records import EMPTY, ROOT, WASTE


class Stage(NamedTuple):
    batches: int
    effort: Effort
    #: The share of the reward that is for a tidy table when the stock runs out, not for the win.
    #: Without it, a game that is nearly always won, or lost, teaches little.
    tidiness: float
    #: Most games stop once they are safe, and the others are finished with care.
    favours_hard_games: bool = False


class Recipe(NamedTuple):
    #: They take turns, a batch each.
    games: tuple[str, ...]
    stages: tuple[Stage, ...]


RECIPES = {
    "runs": Recipe(
        ("number-ten", "number-ten", "number-ten", "rank-and-file"),
        (
            Stage(12, Effort(40, 0.15), 0.8),
            Stage(20, Effort(100, 0.3), 0.8),
            Stage(140, Effort(100, 0.3), 0.6, favours_hard_games=True),
            Stage(91, Effort(400, 0.7), 0.4, favours_hard_games=True),
        ),
    ),
    "singles": Recipe(("deauville",), (Stage(10, Effort(300, 0.15), 0.8),)),
    "by-suit": Recipe(
        ("forty-thieves",), (Stage(10, Effort(300, 0.15), 0.8), Stage(12, Effort(300, 0.5), 0.8))
    ),
    "redeal": Recipe(("klondike",), (Stage(40, Effort(40, 0.15), 0),)),
}
BATCH = 5_000
RATE = 0.01
#: How far a position's target is what came later, and not the next position's value.
TRACE = 0.8
#: In half of the games, up to this share of the plans are random: people get into such positions.
CARELESS = 0.02
#: Neighbouring positions teach nearly the same, so only this share of them is learnt from.
LEARNT = 0.3
#: A table with this many cards out of order earns nothing for tidiness.
HOPELESS = 60
#: Where hard games are favoured: the log-odds that are safe, the effort once the stock is out,
#: and the sums of squares with which AdaGrad starts again, since the reward has changed.
SAFE, ENDING, FRESH_SQUARES = 3, (1000, 0.8), 5
MOST_DECISIONS = 400
MOST_FEATURES = features.SLOTS + 2 * 104


@numba.njit(_nrt=False)
def note_features(player, node, noted):
    count = 0
    for feature in node.features:
        noted[count] = feature
        count += feature != features.NOTHING
    for place in range(WASTE + 1):
        at = node.piles[place]
        while at != EMPTY:
            link = player.links[at]
            noted[count], noted[count + 1] = link.lying, link.blocking
            count, at = count + 1 + (link.blocking != features.NOTHING), link.under
    return count


@numba.njit
def learn(player, squares, noted, target):
    """One step of AdaGrad on the weights of a position's features."""
    sums, slope = np.zeros(LANES, np.float32), np.empty(LANES, np.float32)
    for feature in noted:
        add(sums, player.weights[feature])
    value = 0.0
    for lane in range(LANES):
        slope[lane] = player.signs[lane] * (1 if sums[lane] > 0 else LEAK)
        value += slope[lane] * sums[lane]
    error = target - 1 / (1 + np.exp(-value))
    for feature in noted:
        squares[feature] += error * error
        size = np.float32(RATE * error) / np.sqrt(squares[feature])
        for lane in range(LANES):
            sums[lane] = size * slope[lane]
        add(player.weights[feature], sums)


@numba.njit
def train(players, tables, squares, batch, tidiness, favours_hard_games):
    """Play a batch and learn from each game. Returns the share of the whole careful games won."""
    player, table = players[0], tables[0]
    noted = np.empty((MOST_DECISIONS, MOST_FEATURES), np.int32)
    counts, strayed = np.empty(MOST_DECISIONS, np.int64), np.empty(MOST_DECISIONS, np.bool_)
    best = np.empty(MOST_DECISIONS)
    np.random.seed(batch)
    won = whole = 0
    effort = player.look_ahead, player.margin
    for game in range(BATCH):
        straying = CARELESS * np.random.random() * (game % 2)
        shuffle(table, batch * BATCH + game)
        observe(player, table)
        player.look_ahead, player.margin = effort
        may_stop, has_stopped = favours_hard_games and game % 10 > 1, False
        made, trouble, last_turn = 0, -1, -1
        while True:
            goal, links = decide(player)
            if trouble < 0 and not player.stock_left:
                trouble, last_turn = player.nodes[ROOT].trouble, made - 1
                if favours_hard_games:
                    player.look_ahead, player.margin = ENDING
            if goal == NOWHERE or player.nodes[goal].ordered:
                break
            node = player.nodes[goal]
            best[made], strayed[made] = 1 / (1 + np.exp(node.bias - node.value)), False
            if may_stop and node.value > SAFE and player.stock_left:
                has_stopped = True
                break
            if np.random.random() < straying:
                other = np.random.randint(player.node_count)
                if player.nodes[other].is_goal:
                    goal, strayed[made] = other, other != goal
            counts[made] = 0
            if np.random.random() < LEARNT:
                counts[made] = note_features(player, player.nodes[goal], noted[made])
            made += 1
            play_to(player, goal, links)
            show_next_card(player, table)
        if game % 2 == 0 and not may_stop:
            won, whole = won + (goal != NOWHERE), whole + 1
        target = best[made] if has_stopped else 1.0 * (goal != NOWHERE)
        for at in range(made - 1, -1, -1):
            if at == last_turn:
                target += tidiness * (max(0, 1 - trouble / HOPELESS) - target)
            if counts[at]:
                learn(player, squares, noted[at, : counts[at]], target)
            target = best[at] if strayed[at] else (1 - TRACE) * best[at] + TRACE * target
    return won / whole


def first_weights(player):
    """Chance makes the lanes differ. The rest makes it play cards at all."""
    weights, signs = player["weights"][0], player["signs"][0]
    rng = np.random.default_rng(0)
    for start, end in (features.FACE_DOWN, features.FACE), (features.STOCK_LEFT, features.FEATURES):
        weights[start:end] = rng.normal(0, 0.01, (end - start, LANES))
    weights[features.FACE_DOWN : features.LYING] -= 0.01 * signs
    weights[features.WASTE_LYING : features.WASTE_BLOCKING] -= 0.01 * signs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", choices=RECIPES)
    parser.add_argument("--checkpoint", type=Path, required=True, help="a file that ends in .npz")
    options = parser.parse_args()
    recipe = RECIPES[options.weights]
    player = new_player(VARIANTS[recipe.games[0]])
    weights, squares, done = player["weights"][0], np.full(features.FEATURES, 0.05, np.float32), 0
    first_weights(player)
    if options.checkpoint.exists():
        with np.load(options.checkpoint) as saved:
            weights[:], squares, done = saved["weights"], saved["squares"], int(saved["done"])
    stages = [stage for stage in recipe.stages for _ in range(stage.batches)]
    for batch in range(done, len(stages)):
        started, start = (
            time.process_time(),
            deal(VARIANTS[recipe.games[batch % len(recipe.games)]], 1),
        )
        stage = stages[batch]
        if stage.favours_hard_games and not stages[batch - 1].favours_hard_games:
            squares[:] = FRESH_SQUARES
        player["look_ahead"], player["margin"] = stage.effort
        won = train(
            player,
            set_table(start, Unseen.of(start)._replace(piles=start.rules.pile_sizes)),
            squares,
            batch,
            float(stage.tidiness),
            stage.favours_hard_games,
        )
        np.savez(options.checkpoint, weights=weights, squares=squares, done=batch + 1)
        print(
            f"{batch} {start.rules.name}: {won:.1%} in {time.process_time() - started:.1f} s",
            flush=True,
        )
    stored = np.rint(weights / WEIGHT_STEP).astype(np.int16)
    np.savez_compressed(WEIGHTS / f"{options.weights}.npz", weights=stored)


if __name__ == "__main__":
    main()
