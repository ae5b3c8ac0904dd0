"""Choosing among the best few plans by playing them out."""

import numpy as np

from games.rules import Line

from ..playouts.plans import plans
from .sampling import play_out
from .styles import Style
from .views import View

#: With log-odds above this, the best plan is good enough untried.
_SAFE = 2.5


def chosen_line(view: View, style: Style) -> Line:
    """Each round plays all plans out on the same fresh redeals, and drops the worse half."""
    contest = style.contest
    left = plans(view.position, style.careful, contest.plans, contest.within)
    if left and left[0].value > _SAFE:
        return left[0].line
    totals, sample = contest.head_start / (1 + np.exp([-plan.value for plan in left])), 0
    while len(left) > 1:
        totals += play_out(
            view,
            [plan.end for plan in left],
            contest.effort,
            redeals=contest.play_outs // len(left),
            sample=sample,
            decisions=contest.decisions,
        ).sum(axis=1)
        kept = np.argsort(-totals, kind="stable")[: (len(left) + 1) // 2]
        left, totals, sample = [left[index] for index in kept], totals[kept], sample + 1
    return left[0].line if left else ()
