"""What a family tells the pages, so that neither they nor the script need know any rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .cards import Card
from .notation import Pile


class Choice(NamedTuple):
    """Where a card, with those above it, can be dragged, and where a click sends it."""

    targets: list[Pile]
    click: Pile | None


class Purpose(NamedTuple):
    """What a move achieves: a sentence to translate, and what fills it in."""

    template: str
    card: Card | None = None
    #: A tableau pile, counted from 1.
    pile: int = 0


@dataclass(frozen=True)
class StockAction:
    """What clicks on the stock do. The script shows them before the server has answered."""

    #: One click puts a card on each of these piles, as far as the stock reaches.
    deals_to: tuple[Pile, ...] = ()
    #: A click on the empty stock turns this pile over, to be the stock again.
    refills_from: Pile | None = None
    #: How many more times it can do that; None for no limit.
    refills: int | None = None
    #: Whether it deals nothing while one of those piles is empty.
    needs_cards: bool = False


@dataclass(frozen=True)
class Layout:
    """Where a variant's piles lie. The style sheet fits the three groups to the screen."""

    #: The stock, the waste and the cells.
    reserve: tuple[Pile, ...]
    homes: tuple[Pile, ...]
    tableau: tuple[Pile, ...]
    #: The character that an empty pile shows.
    signs: Mapping[Pile, str] = field(default_factory=dict)
    #: For a tableau of single cards that overlap: how far across and down each lies, in half
    #: cards. Without this the piles stand side by side, each fanned downwards.
    places: Mapping[Pile, tuple[int, int]] = field(default_factory=dict)
    #: Whether the top three cards of the waste are in view, and not only one.
    fans_waste: bool = False
    #: Where cards leave in pairs: the pile on which they lie, turned over. A move onto any other
    #: pile sends both its cards there. Its sign is the rank that goes there alone.
    discards: Pile | None = None
    #: Whether the piles grow so long that they should have the whole height of a wide screen.
    long_piles: bool = False
    #: Where cards overlap: pairs of ranks, the first of which may be played on the second. With
    #: them the table can show a quick series of moves before any is answered.
    partners: tuple[str, ...] = ()

    @property
    def rows(self) -> int:
        """How many rows of cards overlap."""
        return max((down + 1 for _, down in self.places.values()), default=0)

    @property
    def columns(self) -> int:
        """The width of the tableau, in cards."""
        if not self.places:
            return len(self.tableau)
        return (max(across for across, _ in self.places.values()) + 3) // 2
