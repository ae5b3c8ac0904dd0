"""Telling bad luck from a mistake, by how two moves fare when the unseen cards lie otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.jobs.searches import Answer

REDEALS = 20
#: The other move is better, not just luckier, if it keeps this many more redeals winnable.
_CLEAR_LEAD = 4


class Judgement(StrEnum):
    MISTAKE = "mistake"
    BAD_LUCK = "bad_luck"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Tally:
    won: int
    lost: int
    unknown: int

    @classmethod
    def of(cls, verdicts: Sequence[Answer]) -> "Tally":
        return cls(*map(verdicts.count, (Answer.WON, Answer.LOST, Answer.UNKNOWN)))

    @property
    def at_most(self) -> int:
        """How many could be winnable."""
        return self.won + self.unknown


@dataclass(frozen=True)
class Redeals:
    #: How many cards the player had not seen. With fewer than two there is nothing to redeal.
    unseen: int
    #: For each redeal, the verdicts after the move played and after the better one.
    verdicts: Sequence[tuple[Answer, Answer]]

    @property
    def played(self) -> Tally:
        return Tally.of([played for played, _ in self.verdicts])

    @property
    def better(self) -> Tally:
        return Tally.of([better for _, better in self.verdicts])

    @property
    def judgement(self) -> Judgement:
        """A mistake or bad luck only if that holds however the unfinished searches would end."""
        played, better = self.played, self.better
        if not self.verdicts or better.won - played.at_most >= _CLEAR_LEAD:
            return Judgement.MISTAKE
        if better.at_most - played.won < _CLEAR_LEAD:
            return Judgement.BAD_LUCK
        return Judgement.UNDECIDED
