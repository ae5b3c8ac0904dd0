"""Random changes to the costs, so that a pass follows another plan than the last one did."""

from math import exp
from random import Random

from ..parts.records import Records
from .records import EMPTY
from .weights import Weights

#: A weight is about halved or doubled at most.
_WEIGHT_SPREAD = 0.7
#: The most that one card's cost changes: a little more than a card in the waste costs.
_CARD_SPREAD = 850


class Shake:
    """Each use gives new changes, in the same order in every search."""

    def __init__(self) -> None:
        self._random = Random(0)

    def weights(self, weights: Weights) -> Weights:
        return Weights(*(round(each * exp(self._draw(_WEIGHT_SPREAD))) for each in weights))

    def cards(self, game: Records, links: Records) -> None:
        """Make some cards more urgent to move than others, in the stock and in the root's piles."""
        for turn in range(game["stock_size"][0]):
            game["turn_costs"][0, turn] = round(self._draw(_CARD_SPREAD))
        changes = [0]
        for under in links["under"][EMPTY + 1 : game["links"][0]]:
            changes.append(changes[under] + round(self._draw(_CARD_SPREAD)))
        links["cost"][: len(changes)] += changes

    def _draw(self, spread: float) -> float:
        return spread * (2 * self._random.random() - 1)
