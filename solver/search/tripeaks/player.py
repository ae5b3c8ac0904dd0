"""The fair player of TriPeaks."""

import numpy as np

from games.rules import TABLEAU, TURN, VARIANTS, WASTE, Move, Pile, Position, Unseen, deal

from ..covering.player import Player
from ..covering.rows import bits, places_left, row_of
from ..parts.records import NOWHERE, Records
from .driver import search
from .playing import play
from .weights import Weights

#: From a player who nearly always finds the best streak to one who takes any card that fits.
_NOISES = (1_000.0, 30_000.0, 3_000.0, 8_000.0)
_TUNED = Weights()


class TriPeaksPlayer(Player):
    def quick_move(self, position: Position, unseen: Unseen) -> Move:
        [place], _ = play_rows(position, unseen, row_of(position)[np.newaxis], np.zeros(1))
        return TURN if place == NOWHERE else Move(Pile(TABLEAU, int(place)), WASTE)

    def play_outs(self, position: Position, unseen: Unseen, rows: Records) -> Records:
        return play_rows(position, unseen, rows, np.zeros(len(rows)))[1]

    def varied_plays(self, position: Position, plays: int) -> Records:
        rows = np.tile(row_of(position), (plays, 1))
        return play_rows(position, Unseen.of(position), rows, np.resize(_NOISES, plays))[1]


def play_rows(
    position: Position, unseen: Unseen, rows: Records, noises: Records, weights: Weights = _TUNED
) -> tuple[Records, Records]:
    """For each row, the place that is cleared first, and how many are never cleared."""
    left, (openings, results) = places_left(position), np.empty((2, len(rows)), np.int64)
    known = left & bits(place for place, down in enumerate(unseen.piles) if not down)
    play(rows, left, known, len(position.waste), weights, noises, openings, results)
    return openings, results


PLAYER = TriPeaksPlayer(search, round_redeals=500)


def warm_up() -> None:
    position = deal(VARIANTS["tripeaks"], 1)
    search(position, positions=1)
    PLAYER.progress(position, 1)
