"""The fair player for turning three. Its public functions are those of `OwnPlayer`."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from games.rules import TURN, VARIANTS, Line, Position, SendHome, Unseen, deal, send_home

from ..chances.views import View
from ..parts.records import Records
from ..playouts.player import Effort
from .fair_table import TO_THE_END, Table


class Round(NamedTuple):
    """The best few plans are played out on the same fresh redeals."""

    plans: int
    redeals: int
    #: A play-out is cut short after so many, and judged as it stands.
    decisions: int
    #: How much the round counts, beside all that was known of a plan before.
    weight: float


QUICK, CAREFUL = Effort(12, 0.1), Effort(1000, 0.8)
#: Short play-outs are cheap and steady, so they sift many plans. Long ones are truer.
_ROUNDS = (
    Round(48, 1, 1, 0.9),
    Round(16, 32, 3, 0.75),
    Round(7, 56, 7, 0.65),
    Round(3, 128, TO_THE_END, 0.6),
)
#: So many redeals choose its moves where a look through the stock has a price.
_VOTERS = 8
#: The players of the grades, from hasty to careful: the look ahead, and the noise in log-odds.
_PANEL = ((4, 3.0), (8, 2.0), (16, 1.0), (32, 0.5)) * 10
_PANEL_MARGIN = 0.3


def advise(position: Position, unseen: Unseen, *, quick: bool) -> Line:
    if unseen.stock:
        return _first_pass(View(position, unseen))
    table = Table(position, unseen)
    goals = table.goals(QUICK if quick else CAREFUL)
    if not quick and len(goals) > 1:
        return table.line_to(_chosen_goal(table, goals, unseen))
    return table.line_to(goals[0]) if goals else ()


def results(ends: Sequence[Position], unseen: Unseen, *, redeals: int, sample: int) -> Records:
    return np.array([Table(end, unseen).play_out(QUICK, redeals, sample) for end in ends])


def progress(position: Position, most: int | None) -> list[float]:
    table = Table(position, Unseen.of(position))
    return [
        table.varied_play(Effort(look_ahead, _PANEL_MARGIN), noise, seed)
        for seed, (look_ahead, noise) in enumerate(_PANEL[:most])
    ]


def warm_up() -> None:
    position = deal(VARIANTS["klondike-three"], 1)
    advise(position, Unseen.of(position)._replace(stock=0), quick=True)
    progress(position, 1)


def _chosen_goal(table: Table, goals: list[int], unseen: Unseen) -> int:
    values = table.nodes["value"][goals]
    left = np.array(goals)[values >= values[0] - CAREFUL.margin]
    chances = 1 / (1 + np.exp(-values))
    for sample, (plans, redeals, decisions, weight) in enumerate(_ROUNDS):
        if len(left) == 1:
            break
        # So each unseen card is the next to turn up equally often.
        redeals = unseen.cards * ceil(redeals / unseen.cards)
        rows = [table.play_out(QUICK, redeals, sample, goal, decisions) for goal in left[:plans]]
        chances = (1 - weight) * chances[: len(rows)] + weight * np.mean(rows, axis=1)
        order = np.argsort(-chances, kind="stable")
        left, chances = left[order], chances[order]
    return int(left[0])


def _first_pass(view: View) -> Line:
    """Moves as far as the next unseen card, while some of the stock has never been in view."""
    position, unseen = view
    if view.can_look_through_stock:
        safe = view.as_far_as_seen(send_home(position, SendHome.SAFE))
        return safe or (TURN,)
    rng, known = Random(0), unseen._replace(stock=0)
    redeals = (unseen.redealt(position, rng) for _ in range(_VOTERS))
    lines = (view.as_far_as_seen(advise(each, known, quick=True)) for each in redeals)
    return Counter(line or (TURN,) for line in lines).most_common(1)[0][0]
