"""Choosing among the best few plans by playing them out."""

from collections.abc import Callable

import numpy as np

from games.rules import Line

from ..parts.records import Records
from ..playouts.plans import plans
from .sampling import play_out
from .styles import Contest, Style
from .views import View

#: With log-odds above this, the best plan is good enough untried.
_SAFE = 2.5


def chosen_line(view: View, style: Style) -> Line:
    contest = style.contest
    found = plans(view.position, style.careful, contest.plans, contest.within)
    if not found:
        return ()
    if found[0].value > _SAFE:
        return found[0].line

    def play_round(left: list[int], redeals: int, sample: int) -> Records:
        ends, decisions = [found[at].end for at in left], contest.decisions
        return play_out(
            view, ends, contest.effort, redeals=redeals, sample=sample, decisions=decisions
        )

    return found[winner([plan.value for plan in found], contest, play_round)].line


def winner(
    values: list[float], contest: Contest, play_round: Callable[[list[int], int, int], Records]
) -> int:
    """Each round plays all plans out on the same fresh redeals, and drops the worse half.

    Plans are given by their log-odds, and named by their index.
    """
    left, sample = list(range(len(values))), 0
    totals = contest.head_start / (1 + np.exp(-np.array(values)))
    while len(left) > 1:
        totals += play_round(left, contest.play_outs // len(left), sample).sum(axis=1)
        kept = np.argsort(-totals, kind="stable")[: (len(left) + 1) // 2]
        left, totals, sample = [left[index] for index in kept], totals[kept], sample + 1
    return left[0]
