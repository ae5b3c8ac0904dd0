"""The fair player for turning three. Its public functions are those of `OwnPlayer`."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from games.rules import TURN, VARIANTS, Line, Position, SendHome, Unseen, deal, send_home

from ..chances.contest import winner
from ..chances.styles import Contest
from ..chances.views import View
from ..parts.records import Records
from ..playouts.player import Effort
from .fair_table import Table

QUICK, CAREFUL = Effort(40, 0.3), Effort(2000, 1.0)
CONTEST = Contest(plans=8, within=0.8, play_outs=384, decisions=8, effort=QUICK, head_start=16)
#: So many redeals choose its moves where a look through the stock has a price.
_VOTERS = 8
#: The players of the grades, from hasty to careful: the look ahead, and the noise in log-odds.
_PANEL = ((4, 3.0), (8, 2.0), (16, 1.0), (32, 0.5)) * 10


def advise(position: Position, unseen: Unseen, *, quick: bool) -> Line:
    if unseen.stock:
        return _first_pass(View(position, unseen))
    table = Table(position, unseen)
    goals = table.goals(QUICK if quick else CAREFUL)
    if not quick and len(goals) > 1:
        return table.line_to(chosen_goal(table, goals, CONTEST))
    return table.line_to(goals[0]) if goals else ()


def results(ends: Sequence[Position], unseen: Unseen, *, redeals: int, sample: int) -> Records:
    return np.array([Table(end, unseen).play_out(QUICK, redeals, sample) for end in ends])


def progress(position: Position, most: int | None) -> list[float]:
    table = Table(position, Unseen.of(position))
    return [
        table.varied_play(Effort(look_ahead, QUICK.margin), noise, seed)
        for seed, (look_ahead, noise) in enumerate(_PANEL[:most])
    ]


def warm_up() -> None:
    position = deal(VARIANTS["klondike-three"], 1)
    advise(position, Unseen.of(position)._replace(stock=0), quick=True)
    progress(position, 1)


def chosen_goal(table: Table, goals: list[int], contest: Contest) -> int:
    values = table.nodes["value"][goals]
    values = values[values >= values[0] - contest.within][: contest.plans]

    def play_round(left: list[int], redeals: int, sample: int) -> Records:
        effort, decisions = contest.effort, contest.decisions
        return np.array(
            [table.play_out(effort, redeals, sample, goals[at], decisions) for at in left]
        )

    return goals[winner(values.tolist(), contest, play_round)]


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
