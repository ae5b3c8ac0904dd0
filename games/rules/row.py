"""One variant's rules: a row of the table in `variants.py`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial

from .cards import DECK, KING, Card, card_of

_HEARTS, _SPADES = 2, 3


class Build(StrEnum):
    """Which suits may follow each other down a pile."""

    ALTERNATE = "alternate"
    SUIT = "suit"
    ANY = "any"


class SendHome(StrEnum):
    EVERY = "every"
    SAFE = "safe"
    OFF = "off"


@dataclass(frozen=True)
class Rules:
    """A new field goes last, and its default must leave every game as it was.

    The solver relies on that: it refuses any other value of a field that it does not know.
    """

    slug: str
    name: str
    decks: int
    pile_sizes: tuple[int, ...]
    #: How many cards of each pile are dealt face up; None for all of them.
    face_up: int | None = None
    cells: int = 0
    dealt_cells: int = 0
    build: Build = Build.ALTERNATE
    moves_runs: bool = False
    kings_only: bool = False
    redeal: bool = False
    take_back: bool = False
    send_home: SendHome = SendHome.OFF
    #: The name of the `Family` that deals, moves and judges this game.
    family: str = "building"
    #: What else cards must follow to move together. None if building on each other is enough.
    run_build: Build | None = None
    #: How many cards the stock turns at a time.
    turns: int = 1
    #: With a redeal, how often the stock is gone through in all; None for no limit.
    passes: int | None = None
    #: With two suits, clubs are dealt as spades and diamonds as hearts. With one, all are spades.
    suits: int = 4
    dealt_waste: int = 0
    #: How many piles, from the first, are dealt wholly face down.
    piles_down: int = 0
    #: None for one foundation to each suit of each deck.
    foundation_count: int | None = None

    def __post_init__(self) -> None:
        # A row that was read from JSON has strings and lists, but code compares with `is` and
        # uses rows as keys.
        settle = partial(object.__setattr__, self)
        settle("pile_sizes", tuple(self.pile_sizes))
        settle("build", Build(self.build))
        settle("send_home", SendHome(self.send_home))
        settle("run_build", self.run_build and Build(self.run_build))

    @property
    def piles(self) -> int:
        return len(self.pile_sizes)

    @property
    def foundations(self) -> int:
        return 4 * self.decks if self.foundation_count is None else self.foundation_count

    @cached_property
    def stock_size(self) -> int:
        return len(DECK) * self.decks - sum(self.pile_sizes) - self.dealt_cells - self.dealt_waste

    @cached_property
    def face_down(self) -> tuple[int, ...]:
        up = self.face_up
        down = tuple(0 if up is None else max(size - up, 0) for size in self.pile_sizes)
        return self.pile_sizes[: self.piles_down] + down[self.piles_down :]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card of the game, in order of rank."""
        return tuple(sorted(map(self.dealt_as, DECK * self.decks)))

    def dealt_as(self, card: Card) -> Card:
        if self.suits == 4:
            return card
        return card_of(card.rank, _HEARTS if card.red and self.suits == 2 else _SPADES)

    @property
    def is_open(self) -> bool:
        """Whether every card is in view from the deal on."""
        return not self.stock_size and not any(self.face_down)

    @cached_property
    def parents(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, the cards that it may be put on."""
        return {low: tuple(high for high in DECK if _fits(self.build, low, high)) for low in DECK}

    @cached_property
    def run_parents(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, those of its parents with which it forms a run."""
        build = self.run_build or self.build
        return {
            low: tuple(high for high in parents if _fits(build, low, high))
            for low, parents in self.parents.items()
        }

    def builds_on(self, card: Card, parent: Card) -> bool:
        return parent in self.parents[card]

    def fills_space(self, card: Card) -> bool:
        return not self.kings_only or card.rank == KING


def _fits(build: Build, low: Card, high: Card) -> bool:
    if low.rank + 1 != high.rank:
        return False
    if build is Build.ALTERNATE:
        return low.red != high.red
    return build is Build.ANY or low.suit == high.suit
