"""Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from typing import NamedTuple

#: How freely the volatility may change.
TAU = 0.5
#: Above this deviation a rating is shown as provisional.
PROVISIONAL = 110
_SCALE = 173.7178
_MIDDLE = 1500
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float = _MIDDLE
    deviation: float = 350
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL


def expected(own: float, other: Rating) -> float:
    """The chance of beating the other."""
    return 1 / (1 + math.exp(-_weight(other) * (own - other.value) / _SCALE))


def updated(own: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """After one period's results: each an opponent, and 1 for a win or 0 for a loss."""
    terms = [(_weight(other), expected(own.value, other), score) for other, score in results]
    variance = 1 / sum(weight**2 * chance * (1 - chance) for weight, chance, _ in terms)
    surprise = sum(weight * (score - chance) for weight, chance, score in terms)
    spread = own.deviation / _SCALE
    volatility = _volatility(own.volatility, spread**2 + variance, variance * surprise)
    spread = 1 / math.sqrt(1 / (spread**2 + volatility**2) + 1 / variance)
    return Rating(own.value + _SCALE * spread**2 * surprise, _SCALE * spread, volatility)


def _weight(other: Rating) -> float:
    return 1 / math.sqrt(1 + 3 * (other.deviation / _SCALE / math.pi) ** 2)


def _volatility(old: float, variance: float, change: float) -> float:
    """The paper's step 5, which finds the root of `slope` by the Illinois method."""
    start = math.log(old**2)

    def slope(x: float) -> float:
        total = variance + math.exp(x)
        return math.exp(x) * (change**2 - total) / (2 * total**2) - (x - start) / TAU**2

    a, b = start, math.log(change**2 - variance) if change**2 > variance else start - TAU
    while change**2 <= variance and slope(b) < 0:
        b -= TAU
    at_a, at_b = slope(a), slope(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = slope(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return math.exp(a / 2)
