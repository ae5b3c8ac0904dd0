"""How hard the trained player thinks in each kind of game. docs/chances.md has the figures."""

from functools import cache
from typing import NamedTuple

from games.rules import Rules

from ..playouts.player import Effort, weights_name
from ..support import PLAY_OUTS, overrides_rules


class Style(NamedTuple):
    #: In a play-out.
    quick: Effort
    #: For a hint.
    careful: Effort
    #: The play-outs of a whole game that one analysis may cost.
    analysis: int


_STYLES = {
    "runs": Style(Effort(40, 0.15), Effort(4000, 0.8), 600),
    "singles": Style(Effort(300, 0.15), Effort(2000, 0.4), 400),
    "by-suit": Style(Effort(300, 0.5), Effort(2000, 0.8), 800),
    "redeal": Style(Effort(40, 0.15), Effort(1000, 0.5), 2400),
}


@cache
def style_for(rules: Rules) -> Style | None:
    """None for a game that has no trained weights, which the player of the grades plays instead."""
    if PLAY_OUTS.objection(rules) or overrides_rules(rules):
        return None
    return _STYLES[weights_name(rules)]
