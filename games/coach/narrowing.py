"""Finding where a line of play stopped being winnable, in few searches.

Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost. So the
winnable positions come first, the lost ones last, and halving finds both edges.
"""

from dataclasses import dataclass, field

from games.jobs.searches import Answer


@dataclass
class Narrowing:
    #: How many positions the line has.
    length: int
    #: What searches have said so far, by the position's place on the line.
    verdicts: dict[int, Answer] = field(default_factory=dict)

    @property
    def last_won(self) -> int | None:
        return max(self._places(Answer.WON), default=None)

    @property
    def first_lost(self) -> int | None:
        return min(self._places(Answer.LOST), default=None)

    def next_for_win(self, *, growing: bool = False) -> int | None:
        """The place to search next for a later win, or None if the edge is found.

        The middle of a `growing` line shifts with every move. Round places are taken instead, so
        that the searches made for the shorter line serve again.
        """
        low = max(self._places(Answer.WON), default=-1)
        high = min((at for at in self.verdicts if at > low), default=self.length)
        return _roundest(low, high) if growing else _between(low, high)

    def next_for_loss(self) -> int | None:
        """The same, for an earlier loss."""
        if (high := self.first_lost) is None:
            return None
        return _between(max((at for at in self.verdicts if at < high), default=-1), high)

    def _places(self, answer: Answer) -> list[int]:
        return [at for at, verdict in self.verdicts.items() if verdict is answer]


def _between(low: int, high: int) -> int | None:
    return (low + high) // 2 if high - low > 1 else None


def _roundest(low: int, high: int) -> int | None:
    """The number between these two that is a multiple of the highest power of two."""
    if high - low <= 1:
        return None
    if low < 0:
        return 0
    step = 1 << ((low ^ (high - 1)).bit_length() - 1)
    return (high - 1) // step * step
