"""The fair player of either game, built on that game's search and its quick player."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import numpy as np

from games.rules import Line, Move, Position, Unseen, apply, legal_moves

from ..parts.records import Records
from ..result import Result, Verdict
from .rows import redealt_rows

#: The search's budget where every card is known.
_POSITIONS = 200_000
_VARIED_PLAYS = 40
_ROUNDS = 4
#: In standard errors: how far behind a rival drops out, and how far ahead it is preferred.
_BEHIND, _AHEAD = 0.5, 1.0


class Player(ABC):
    """Its public methods are those of `OwnPlayer`."""

    def __init__(self, search: Callable[..., Result], round_redeals: int) -> None:
        self._search, self._round_redeals = search, round_redeals

    @abstractmethod
    def quick_move(self, position: Position, unseen: Unseen) -> Move:
        """The quick player's move, where there is a legal one and some card is unseen."""

    @abstractmethod
    def play_outs(self, position: Position, unseen: Unseen, rows: Records) -> Records:
        """For each redealt row, how many places the quick player leaves uncleared."""

    @abstractmethod
    def varied_plays(self, position: Position, plays: int) -> Records:
        """The same for so many players of varied skill, on the real cards."""

    def is_forced(self, move: Move) -> bool:
        """Whether no other move can be better."""
        return False

    def advise(self, position: Position, unseen: Unseen, *, quick: bool) -> Line:
        # `fair_move` asks even when nothing is unseen, and then there is no stock to turn.
        if not unseen.cards:
            return self._search(position, positions=_POSITIONS, short=True).moves
        line: Line = ()
        while unseen.after(position) == unseen and not position.won and legal_moves(position):
            move = self.quick_move(position, unseen)
            if not quick and not self.is_forced(move):
                move = self._contest(position, unseen, move)
            line, position = (*line, move), apply(position, move)
        return line

    def results(
        self, ends: Sequence[Position], unseen: Unseen, *, redeals: int, sample: int
    ) -> Records:
        results = np.empty((len(ends), redeals))
        for end, row in zip(ends, results, strict=True):
            if unseen.cards:
                rows = redealt_rows(end, unseen, redeals, sample)
                row[:] = self.play_outs(end, unseen, rows) == 0
            else:
                row[:] = self._search(end, positions=_POSITIONS).verdict is Verdict.WON
        return results

    def progress(self, position: Position, most: int | None) -> list[float]:
        left = self.varied_plays(position, min(most or _VARIED_PLAYS, _VARIED_PLAYS))
        return [1 - each / position.rules.piles for each in left.tolist()]

    def _contest(self, position: Position, unseen: Unseen, own: Move) -> Move:
        """The quick player's move, unless another wins clearly more of the same redeals."""
        rivals = [move for move in legal_moves(position) if move != own]
        gains = np.empty((len(rivals), 0))
        for sample in range(_ROUNDS):
            if not rivals:
                return own
            ends = [apply(position, move) for move in (own, *rivals)]
            won = self.results(ends, unseen, redeals=self._round_redeals, sample=sample)
            gains = np.hstack([gains, won[1:] - won[0]])
            lead = _AHEAD if sample == _ROUNDS - 1 else -_BEHIND
            kept = np.flatnonzero(gains.sum(axis=1) > lead * np.sqrt(abs(gains).sum(axis=1)))
            rivals, gains = [rivals[index] for index in kept], gains[kept]
        return rivals[gains.sum(axis=1).argmax()] if rivals else own
