"""Totals over many deals, and what they say about a game."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, median_high

from solver.search import Verdict

from .answers import DealAnswer

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    positions: int = 0
    seconds: float = 0.0

    def add(self, answer: DealAnswer) -> None:
        self.verdicts[answer.verdict] += 1
        self.positions += answer.positions
        self.seconds += answer.seconds
        if answer.verdict is Verdict.WON:
            self.lengths[len(answer.moves)] += 1

    @property
    def deals(self) -> int:
        return self.verdicts.total()

    @property
    def median_moves(self) -> int | None:
        return median_high(self.lengths.elements()) if self.lengths else None

    def counts(self) -> str:
        return ", ".join(f"{self.verdicts[verdict]:,} {verdict}" for verdict in Verdict)

    def summary(self) -> str:
        won, lost = self.verdicts[Verdict.WON], self.verdicts[Verdict.LOST]
        lines = [
            f"{self.deals:,} deals: {self.counts()}",
            f"Winnable: {winnable_share(won, lost, self.deals)} (95% confidence)",
            f"Mean per deal: {self.positions / self.deals:,.0f} positions, "
            f"{1000 * self.seconds / self.deals:,.1f} ms of CPU",
        ]
        if self.lengths:
            lines.append(f"Median line: {self.median_moves:,} moves")
        return "\n".join(lines)


def winnable_share(won: int, lost: int, deals: int) -> str:
    """A 95% interval that counts undecided deals as lost at one end and as won at the other."""
    low, high = _wilson_low(won, deals), 1 - _wilson_low(lost, deals)
    # Rounded outwards, so that a game with a lost deal in a million is not said to have none.
    return f"{int(low * 10_000) / 100:.2f}–{100 - int((1 - high) * 10_000) / 100:.2f}%"


def _wilson_low(hits: int, trials: int) -> float:
    spread = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return max((hits + _Z**2 / 2 - spread) / (trials + _Z**2), 0.0)
