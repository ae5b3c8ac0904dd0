"""Spider's boards: up to eight of a card, finished suits, and a stock that deals whole rows."""

import re

from ..cards import DECK, KING, SUITS
from ..errors import excerpt, gettext_noop, ngettext_noop
from ..position import Cards, Position
from ..row import Rules
from .counting import Divider, divide
from .layout import Kind, TextLine, TypedCard, sort_lines
from .reader import PileReader
from .readings import Piles, Tableau
from .sections import Headed, Sections, ways_to_divide
from .words import UnreadableError, read_foundations

#: A suit without its King, as in `Foundations: spades, hearts`.
_SUIT_ALONE = re.compile(r"CLUBS?|DIAMONDS?|HEARTS?|SPADES?|[CDHS]")


def _divide_with_bare_ranks(text: str) -> list[Sections]:
    return ways_to_divide(sort_lines(text, bare_ranks=True))


class SpiderReader(PileReader):
    @staticmethod
    def divider(rules: Rules) -> Divider:
        return _divide_with_bare_ranks if rules.suits == 1 else divide

    def _foundations(self, lines: list[TextLine]) -> tuple[int, ...]:
        finished = [(suit, line) for line in lines for suit in self._finished_suits(line)]
        for suit, line in finished:
            for card in DECK[suit::4]:
                self._meet(TypedCard(card, False, line))
        return self._as_foundations([suit for suit, _ in finished])

    def _finished_suits(self, line: TextLine) -> list[int]:
        names = re.findall(r"\w+", line.text)
        if all(map(_SUIT_ALONE.fullmatch, names)):
            return [SUITS.index(name[0]) for name in names]
        if self.rules.suits == 1:
            spades = [self.rules.cards[0].suit]
            if set(names) == {"K"}:
                return spades * len(names)
            if re.fullmatch(r"\s*[0-8]\s*", line.text):
                return spades * int(line.text)
        try:
            foundations = read_foundations(line.text)
            if begun := [text for _, height, text in foundations if 0 < height < KING]:
                raise UnreadableError(begun[0])
        except UnreadableError as error:
            raise line.error(
                gettext_noop("Line %(line)d: “%(text)s” is not a finished suit such as S-K."),
                text=excerpt(str(error)),
            ) from None
        return [suit for suit, height, _ in foundations if height]

    def _foundations_left_out(self, sections: Sections) -> tuple[int, ...] | None:
        """As many whole suits as are missing, so that a message names only the cards left over."""
        if not self.whole or not any(self.met.values()):
            return None
        suits = [
            suit
            for suit in range(4)
            for _ in range(min(self.copies[card] - len(self.met[card]) for card in DECK[suit::4]))
        ]
        for suit in suits:
            for card in DECK[suit::4]:
                self.met[card].append(0)
        return self._as_foundations(suits)

    def _as_foundations(self, suits: list[int]) -> tuple[int, ...]:
        return (*(suit + 1 for suit in suits), *[0] * (self.rules.foundations - len(suits)))

    def _check_talon(self, headed: Headed, stock: Cards, waste: Cards) -> None:
        rules = self.rules
        if waste:
            raise headed[Kind.WASTE][0].error(
                gettext_noop("Line %(line)d: %(game)s has no waste."), game=rules.name
            )
        too_many = len(stock) > rules.stock_size and not self.drawn
        if too_many or (self.whole and len(stock) % rules.piles):
            raise headed[Kind.STOCK][0].error(
                ngettext_noop(
                    "Line %(line)d: the stock has %(found)d card, but it holds whole rows "
                    "of %(piles)d, and %(most)d cards at most.",
                    "Line %(line)d: the stock has %(found)d cards, but it holds whole rows "
                    "of %(piles)d, and %(most)d cards at most.",
                    len(stock),
                ),
                found=len(stock),
                piles=rules.piles,
                most=rules.stock_size,
            )

    def _dealt_on(self, stock: Cards) -> int:
        return max(self.rules.stock_size - len(stock), 0) // self.rules.piles

    def _check_piles(self, position: Position, piles: Piles, tableau: Tableau) -> None:
        for slot, pile in enumerate(piles):
            if position.run_length(slot) == KING:
                raise pile[-1].line.error(
                    gettext_noop(
                        "Line %(line)d ends a whole suit from King to Ace, which leaves by "
                        "itself. Take it off its pile, and count it among the foundations."
                    )
                )
        lines = tableau.filled
        is_list = all(line.kind in (Kind.PILE, Kind.LISTED) for line in lines)
        in_rows = any(pile[0].line is not pile[-1].line for pile in piles if pile)
        numbered = len({line.label for line in lines} - {None}) == len(lines)
        if position.stock and is_list and len(lines) < len(piles) and not (numbered or in_rows):
            raise lines[-1].error(
                gettext_noop(
                    "The piles end at line %(line)d with pile %(found)d. The stock deals to each "
                    "pile in turn, so write every empty one in its place, as a lone colon."
                ),
                found=len(lines),
            )
