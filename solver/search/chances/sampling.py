"""Playing positions out on the same redeals of the unseen cards."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from games.rules import VARIANTS, Line, Position, apply, deal

from ..choosing import compiling, own_player
from ..fair import player as untrained
from ..fair.weights import weights_for
from ..parts.records import Records
from ..playouts import entries
from ..playouts.plans import plans
from ..playouts.player import Effort, player_for, set_table
from .styles import style_for
from .views import View

#: More decisions than any game has.
TO_THE_END = 10_000


@cache
def load_kernel() -> None:
    """Compile or load it. One process compiles for all, since two would take cores from hints."""
    view, effort = View.of(deal(VARIANTS["number-ten"], 1), None), Effort(8, 0)
    with compiling("playouts"):
        plans(view.position, effort)
        play_out(view, [view.position], effort, redeals=1)


def results_after(
    view: View, lines: Sequence[Line], redeals: int, sample: int, *, sure: float = np.inf
) -> Records:
    """A row for each line, with 1 for each redeal that is won and 0 for each that is lost.

    One whose log-odds pass `sure` stops there, and counts as the player judges it.
    """
    if redeals < 1:
        raise ValueError(f"An estimate needs at least 1 redeal, not {redeals}.")
    ends = [view.end_of(line) for line in lines]
    if player := own_player(view.position.rules):
        return player.results(ends, view.unseen, redeals=redeals, sample=sample)
    if style := style_for(view.position.rules):
        load_kernel()
        return play_out(view, ends, style.quick, redeals=redeals, sample=sample, sure=sure)
    return _untrained_results(view, lines, redeals, sample)


def play_out(
    view: View,
    ends: Sequence[Position],
    effort: Effort,
    *,
    redeals: int,
    sample: int = 0,
    decisions: int = TO_THE_END,
    sure: float = np.inf,
) -> Records:
    """A row for each end of a line. A play-out that is cut short counts as the player judges it."""
    player = player_for(view.position.rules, effort, sure)
    results = np.empty((len(ends), redeals))
    for end, row in zip(ends, results, strict=True):
        entries.play_outs(player, set_table(end, view.unseen), sample << 24, decisions, row)
    return results


def _untrained_results(view: View, lines: Sequence[Line], redeals: int, sample: int) -> Records:
    rules, rng = view.position.rules, Random(sample)
    # With nothing to redeal, only its noise makes one play differ from the next.
    settings = untrained.Settings(weights_for(rules), 30, 150, noise=100 * view.is_open)
    player, results = untrained.Player(rules, settings), np.empty((len(lines), redeals))
    for column in results.T:
        redealt, seed = view.unseen.redealt(view.position, rng), rng.getrandbits(31)
        for row, line in enumerate(lines):
            end = redealt
            for move in line:
                end = apply(end, move)
            column[row] = player.play_out(untrained.set_table(end), seed) == 52 * rules.decks
    return results
