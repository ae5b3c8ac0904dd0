"""Which cards a player has never had in view. A card once seen stays known, even after an undo."""

from itertools import islice
from random import Random
from typing import NamedTuple

from .cards import Card
from .position import Position


class Unseen(NamedTuple):
    """How many cards at the bottom of each pile, and of the stock, have never been in view."""

    piles: tuple[int, ...]
    stock: int

    @classmethod
    def of(cls, position: Position) -> "Unseen":
        """For a player who has seen only this position."""
        return cls(position.hidden, len(position.stock))

    @property
    def cards(self) -> int:
        return sum(self.piles) + self.stock

    def after(self, position: Position) -> "Unseen":
        """What is left once the player has also seen another position of the same game."""
        piles = tuple(map(min, self.piles, position.hidden))
        return Unseen(piles, min(self.stock, len(position.stock)))

    def faces(self, position: Position) -> list[Card]:
        """The unseen cards in order of rank, which says nothing of where they lie."""
        piles = zip(position.tableau, self.piles, strict=True)
        buried = (card for cards, count in piles for card in cards[:count])
        return sorted([*position.stock[: self.stock], *buried])

    def placed(self, position: Position, faces: list[Card]) -> Position:
        """The position with these cards in the unseen places: the piles first, then the stock."""
        cards, piles = iter(faces), zip(position.tableau, self.piles, strict=True)
        tableau = tuple((*islice(cards, count), *pile[count:]) for pile, count in piles)
        return position._replace(tableau=tableau, stock=(*cards, *position.stock[self.stock :]))

    def masked(self, position: Position) -> Position:
        """One position that stands for all those which the player cannot tell apart."""
        return self.placed(position, self.faces(position))

    def redealt(self, position: Position, rng: Random) -> Position:
        """The position with the unseen cards shuffled. How they really lie has no part in it."""
        faces = self.faces(position)
        rng.shuffle(faces)
        return self.placed(position, faces)
