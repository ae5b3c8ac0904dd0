"""The cards on the lines of a typed board, checked against the game."""

import re
from collections import Counter

from ..cards import DECK, RANKS, SUITS, Card
from ..dealing import rows
from ..errors import BoardError, excerpt, gettext_noop
from ..position import Cards, Position
from ..variants import Rules
from .layout import TextLine, TypedCard, typed_card

_EMPTY_CELL = ("-", "*")


class Reader:
    """Turns words into cards, remembering the lines on which each card was met."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.met: dict[Card, list[int]] = {card: [] for card in DECK}

    def foundations(self, line: TextLine | None) -> tuple[int, ...]:
        heights = [0] * self.rules.foundations
        if line is None:
            return tuple(heights)
        given: Counter[int] = Counter()
        for word in line.words:
            match = re.fullmatch(rf"([{SUITS}])-([0{RANKS}])", word)
            if not match:
                raise line.error(
                    gettext_noop("Line %(line)d: “%(text)s” is not a foundation such as H-5."),
                    text=excerpt(word),
                )
            suit, height = SUITS.index(match[1]), RANKS.find(match[2]) + 1
            if given[suit] == self.rules.decks:
                raise line.error(
                    gettext_noop("Line %(line)d: “%(text)s” is one foundation too many."), text=word
                )
            heights[suit + 4 * given[suit]] = height
            given[suit] += 1
            for card in DECK[suit : height * 4 : 4]:
                self._meet(card, line)
        return tuple(heights)

    def cells(self, line: TextLine | None) -> tuple[Card | None, ...]:
        count = self.rules.cells
        if line is None:
            return (None,) * count
        cells = [
            None if word in _EMPTY_CELL else self._read(word, line).card for word in line.words
        ]
        if any(cells[count:]):
            raise line.error(
                gettext_noop("Line %(line)d fills more cells than the %(cells)d of %(game)s."),
                cells=count,
                game=self.rules.name,
            )
        return tuple(cells + [None] * count)[:count]

    def stock(self, line: TextLine | None) -> Cards:
        if line is None or all(word in _EMPTY_CELL for word in line.words):
            return ()
        if not self.rules.stock_size:
            raise line.error(
                gettext_noop("Line %(line)d: %(game)s has no stock or waste."), game=self.rules.name
            )
        return tuple(self._read(word, line).card for word in line.words)

    def piles(self, lines: list[TextLine]) -> list[tuple[Cards, int]]:
        return [self._pile([self._read(word, line) for word in line.words]) for line in lines]

    def rows(self, body: list[TextLine]) -> list[tuple[Cards, int]]:
        columns: list[list[TypedCard]] = [[] for _ in self.rules.pile_sizes]
        for slots, line in zip(rows(self.rules), (ln for ln in body if ln.words), strict=True):
            for slot, word in zip(slots, line.words, strict=True):
                columns[slot].append(self._read(word, line))
        piles = [self._pile(column) for column in columns]
        if any(down for _, down in piles):
            return piles
        return [(pile[0], down) for pile, down in zip(piles, self.rules.face_down, strict=True)]

    def check_whole(self, position: Position, headed: dict[str, TextLine]) -> None:
        missing = [
            str(card) for card in DECK for _ in range(self.rules.decks - len(self.met[card]))
        ]
        if missing:
            raise BoardError(
                gettext_noop("No line has these cards: %(cards)s."),
                cards=" ".join(missing[:12]) + (" …" if missing[12:] else ""),
            )
        if len(position.stock + position.waste) > self.rules.stock_size:
            raise headed["stock" if position.stock else "waste"].error(
                gettext_noop("Line %(line)d: stock and waste hold at most %(most)d cards."),
                most=self.rules.stock_size,
            )

    def _pile(self, typed: list[TypedCard]) -> tuple[Cards, int]:
        down = 0
        for depth, (card, is_down, line) in enumerate(typed):
            if is_down and not any(self.rules.face_down):
                raise line.error(
                    gettext_noop("Line %(line)d: %(card)s is face down; in %(game)s no card is."),
                    card=card,
                    game=self.rules.name,
                )
            if is_down and depth > down:
                raise line.error(
                    gettext_noop("Line %(line)d: %(card)s lies face down on a face-up card."),
                    card=card,
                )
            down += is_down
        # A card on top turns up, as it does in play.
        return tuple(each.card for each in typed), min(down, max(len(typed) - 1, 0))

    def _read(self, word: str, line: TextLine) -> TypedCard:
        typed = typed_card(word, line)
        self._meet(typed.card, line)
        return typed

    def _meet(self, card: Card, line: TextLine) -> None:
        if len(self.met[card]) == self.rules.decks:
            raise line.error(
                gettext_noop("Line %(line)d has one %(card)s too many; see line %(others)s."),
                card=card,
                others=", ".join(map(str, self.met[card])),
            )
        self.met[card].append(line.number)
