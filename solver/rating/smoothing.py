"""Taking the sampling noise out of a graph.

The chance wanders as cards turn up, so neighbouring estimates say something about each other. This
is a Kalman smoother for such a walk, with every variance counted in play-outs.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Estimate(NamedTuple):
    chance: float = 0
    #: How many play-outs it is worth.
    weight: float = 0

    def joined(self, other: "Estimate") -> "Estimate":
        weight = self.weight + other.weight
        total = self.chance * self.weight + other.chance * other.weight
        return Estimate(total / weight, weight) if weight else self

    def carried(self, link: float) -> "Estimate":
        """What it says of a neighbour, of which the exact chance would be worth `link`."""
        return Estimate(self.chance, self.weight * link / (self.weight + link or 1))


def smooth(estimates: Sequence[Estimate], links: Sequence[float]) -> list[Estimate]:
    """`links` has one number between each two estimates. Across a 0, neither affects the other."""
    if not estimates:
        return []
    earlier, later = _carry(estimates, links), _carry(reversed(estimates), reversed(links))[::-1]
    return [own.joined(a).joined(b) for own, a, b in zip(estimates, earlier, later, strict=True)]


def _carry(estimates: Iterable[Estimate], links: Iterable[float]) -> list[Estimate]:
    """What the estimates before each place say of it."""
    found = [Estimate()]
    for estimate, link in zip(estimates, links, strict=False):
        found.append(found[-1].joined(estimate).carried(link))
    return found
