"""What the readers of all families share: counting cards, and the lines under headings."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable

from ..cards import DECK, SUIT_SYMBOLS, Card
from ..errors import BoardError, gettext_noop, ngettext_noop
from ..position import Cards, Position
from ..row import Rules
from .layout import Kind, TextLine, TypedCard, sort_lines
from .sections import Headed, Sections, ways_to_divide, without_arrows

#: From a text to the ways in which its lines may go with the headings.
Divider = Callable[[str], list[Sections]]


def divide(text: str) -> list[Sections]:
    return ways_to_divide(sort_lines(text))


def listed(cards: Iterable[Card]) -> str:
    """Few enough for a message."""
    codes = list(map(str, cards))
    return " ".join(codes[:12]) + (" …" if codes[12:] else "")


class Reader(ABC):
    """Reads one board for one game, remembering the lines on which each card was met.

    `whole` asks for every card. `drawn` takes the lines at their word: nothing is worked out from
    the cards that are missing, and piles that are not given are empty.
    """

    def __init__(self, rules: Rules, *, whole: bool = True, drawn: bool = False) -> None:
        self.rules, self.whole, self.drawn = rules, whole, drawn
        self.copies = Counter(rules.cards)
        self.met: dict[Card, list[int]] = {card: [] for card in DECK}
        #: The first card that play could not have brought to where it lies.
        self.misfit: TypedCard | None = None
        #: How many cells the board lists, full or empty.
        self.cells_listed = 0

    @staticmethod
    def divider(rules: Rules) -> Divider:
        return divide

    @abstractmethod
    def read(self, sections: Sections) -> Position:
        """The position, with a pile's top card still face down if it was typed so."""

    @property
    def missing(self) -> list[Card]:
        return [card for card in DECK for _ in range(self.copies[card] - len(self.met[card]))]

    def _cells(self, lines: list[TextLine]) -> tuple[Card | None, ...]:
        count = self.rules.cells
        for line in lines:
            for each in line.cards:
                self._meet(each)
        cells = [word.card for line in lines for word in line.words]
        self.cells_listed = len(cells)
        if any(cells[count:]):
            raise lines[0].error(
                gettext_noop("Line %(line)d fills more cells than the %(cells)d of %(game)s."),
                cells=count,
                game=self.rules.name,
            )
        return tuple(cells + [None] * count)[:count]

    def _talon(self, lines: list[TextLine]) -> tuple[Card, ...]:
        cards = [each for line in without_arrows(lines) for each in line.cards]
        if cards and not self.rules.stock_size:
            raise lines[0].error(
                gettext_noop("Line %(line)d: %(game)s has no stock or waste."), game=self.rules.name
            )
        return tuple(map(self._meet, cards))

    def _check_none_missing(self) -> None:
        if missing := self.missing:
            raise BoardError(
                gettext_noop("No line has these cards: %(cards)s."), cards=listed(missing)
            )

    def _meet(self, typed: TypedCard) -> Card:
        card, _, line = typed
        if not self.copies[card]:
            raise line.error(
                gettext_noop("Line %(line)d has %(card)s, but %(game)s has only %(suits)s."),
                card=card,
                game=self.rules.name,
                suits=" ".join(SUIT_SYMBOLS[each.suit] for each in DECK[:4] if self.copies[each]),
            )
        if len(self.met[card]) == self.copies[card]:
            raise line.error(
                gettext_noop("Line %(line)d has one %(card)s too many; see line %(others)s."),
                card=card,
                others=", ".join(map(str, sorted(set(self.met[card])))),
            )
        self.met[card].append(line.number)
        return card

    def _check_talon(self, headed: Headed, stock: Cards, waste: Cards) -> None:
        if len(stock + waste) > self.rules.stock_size and not self.drawn:
            raise headed[Kind.STOCK if stock else Kind.WASTE][0].error(
                ngettext_noop(
                    "Line %(line)d: stock and waste hold at most %(most)d card.",
                    "Line %(line)d: stock and waste hold at most %(most)d cards.",
                    self.rules.stock_size,
                ),
                most=self.rules.stock_size,
            )

    def _face_down_error(self, typed: TypedCard) -> BoardError:
        return typed.line.error(
            gettext_noop("Line %(line)d: %(card)s is face down; in %(game)s no card is."),
            card=typed.card,
            game=self.rules.name,
        )
