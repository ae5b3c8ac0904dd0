"""How hard the trained player thinks in each kind of game. docs/chances.md has the figures."""

from functools import cache
from typing import NamedTuple

from games.rules import Rules

from ..playouts.player import Effort, weights_name
from ..support import PLAY_OUTS, overrides_rules


class Contest(NamedTuple):
    """How the best few plans are tried against each other, for a hint."""

    plans: int
    #: How far below the best a plan's log-odds may be.
    within: float
    #: The play-outs of one round, which the plans that are left share.
    play_outs: int
    #: A play-out is cut short after so many, and judged as it stands.
    decisions: int
    effort: Effort
    #: How many play-outs a plan's own judgement counts as.
    head_start: int


class Style(NamedTuple):
    #: In a play-out.
    quick: Effort
    #: For a hint.
    careful: Effort
    #: The play-outs of a whole game that one analysis may cost.
    analysis: int
    contest: Contest


_STYLES = {
    "runs": Style(
        Effort(40, 0.15), Effort(4000, 1.5), 600, Contest(5, 0.35, 192, 4, Effort(300, 0.5), 40)
    ),
    "singles": Style(
        Effort(300, 0.15), Effort(2000, 0.4), 400, Contest(4, 0.3, 64, 3, Effort(300, 0.15), 16)
    ),
    "by-suit": Style(
        Effort(300, 0.5), Effort(2000, 0.8), 800, Contest(8, 0.5, 384, 6, Effort(150, 0.4), 8)
    ),
    "redeal": Style(
        Effort(40, 0.15), Effort(1000, 0.5), 2400, Contest(6, 0.6, 384, 8, Effort(40, 0.15), 16)
    ),
}


@cache
def style_for(rules: Rules) -> Style | None:
    """None for a game that has no trained weights, which the player of the grades plays instead."""
    if PLAY_OUTS.objection(rules) or overrides_rules(rules):
        return None
    return _STYLES[weights_name(rules)]
