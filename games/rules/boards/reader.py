"""The cards on the lines of a typed board, checked against a game that is played in piles."""

import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile

from ..cards import DECK, Card
from ..dealing import lay_out, rows
from ..errors import excerpt, gettext_noop
from ..position import Cards, Position
from ..row import Rules
from .counting import Reader
from .layout import HEADED, Kind, TextLine, TypedCard
from .numbered import is_numbered_deal
from .readings import Piles, Tableau, misfit, read_tableau
from .sections import Headed, Sections
from .words import UnreadableError, cards_among, read_foundations

_IN_CAPITALS = re.compile(r"[0-9ATJQK][CDHS♣♦♥♠]")


class PileReader(Reader):
    def read(self, sections: Sections) -> Position:
        rules = self.rules
        headed, body = self._with_unheaded_cells(sections)
        heights = self._foundations(headed.get(Kind.FOUNDATIONS, []))
        cells = self._cells(headed.get(Kind.CELLS, []))
        stock, waste = (self._talon(headed.get(kind, [])) for kind in (Kind.STOCK, Kind.WASTE))
        typed = [each for line in body for each in line.cards]
        cards = [self._meet(each) for each in typed]
        self._check_brackets(body)
        if Kind.FOUNDATIONS not in headed and not self.drawn:
            heights = self._foundations_left_out(sections) or heights
        if self.whole:
            self._check_none_missing()
        self._check_talon(headed, stock, waste)
        rest = [*filter(None, cells), *stock]
        if len(body) == 1 and (dealt := self._deal_on_one_line(typed, rest)):
            return dealt
        untouched = len(cards) == sum(rules.pile_sizes) and not any(heights)
        tableau = _tableau(rules, sections._replace(body=body), untouched=untouched)
        tableau = replace(tableau, dealt_on=self._dealt_on(stock))
        piles = read_tableau(tableau, pad=self.drawn)
        self.misfit = misfit(tableau, piles, any_order=len(body) < rules.piles)
        position = Position(
            rules,
            tableau=tuple(tuple(each.card for each in pile) for pile in piles),
            hidden=self._hidden(piles),
            cells=cells,
            foundations=heights,
            stock=stock[::-1],
            waste=waste,
        )
        if self.whole:
            self._check_piles(position, piles, tableau)
        return position

    def _dealt_on(self, stock: Cards) -> int:
        """How many cards the stock has dealt onto each pile."""
        return 0

    def _check_piles(self, position: Position, piles: Piles, tableau: Tableau) -> None:
        """Refuse what the family cannot play on from."""

    def _with_unheaded_cells(self, sections: Sections) -> tuple[Headed, list[TextLine]]:
        """Where a game deals into its cells, their line is known by its length."""
        headed, body, rules = sections.headed, sections.body, self.rules
        filled = [line for line in body if not line.blank]
        if not rules.dealt_cells or Kind.CELLS in headed or len(filled) < 2:
            return headed, body
        shapes = ([len(row) for row in rows(rules)], list(rules.pile_sizes))
        for line, rest in ((filled[0], filled[1:]), (filled[-1], filled[:-1])):
            dealt = [len(each.cards) for each in rest] in shapes
            marked = line is filled[0] and all(each.kind is Kind.PILE for each in rest)
            fits = dealt or (marked and len(rest) == rules.piles)
            if line.kind is Kind.PLAIN and len(line.cards) == rules.dealt_cells and fits:
                return headed | {Kind.CELLS: [line]}, rest
        return headed, body

    def _foundations(self, lines: list[TextLine]) -> tuple[int, ...]:
        heights = [0] * self.rules.foundations
        given: Counter[int] = Counter()
        for line in lines:
            try:
                foundations = read_foundations(line.text)
            except UnreadableError as error:
                raise line.error(
                    gettext_noop("Line %(line)d: “%(text)s” is not a foundation such as H-5."),
                    text=excerpt(str(error)),
                ) from None
            for suit, height, text in foundations:
                if given[suit] == self.rules.decks:
                    raise line.error(
                        gettext_noop("Line %(line)d: “%(text)s” is one foundation too many."),
                        text=text,
                    )
                heights[suit + 4 * given[suit]] = height
                given[suit] += 1
                for card in DECK[suit : height * 4 : 4]:
                    self._meet(TypedCard(card, False, line))
        return tuple(heights)

    def _foundations_left_out(self, sections: Sections) -> tuple[int, ...] | None:
        """The foundations that hold just the missing cards, if there are such."""
        decks = self.rules.decks
        missing = [[decks - len(self.met[card]) for card in DECK[suit::4]] for suit in range(4)]
        if any(counts != sorted(counts, reverse=True) for counts in missing):
            return None
        if not any(self.met.values()):
            return None
        capitals = any(_IN_CAPITALS.search(line.typed) for line in sections.body)
        for line in sections.above + sections.below:
            named = cards_among(line.typed, capitals=capitals) if line.kind is Kind.PROSE else []
            if card := next((card for card in named if len(self.met[card]) < decks), None):
                raise line.error(
                    gettext_noop(
                        "Line %(line)d names %(card)s, which is in no pile. "
                        "If it is home, add a line such as Foundations: %(card)s."
                    ),
                    card=card,
                )
        for lines in self.met.values():
            lines += [0] * (decks - len(lines))
        return tuple(sum(n > deck for n in counts) for deck in range(decks) for counts in missing)

    def _deal_on_one_line(self, typed: list[TypedCard], rest: list[Card]) -> Position | None:
        """The cards may go row by row or pile by pile. Face-down cards or a deal number tell."""
        rules, cards = self.rules, [each.card for each in typed] + rest
        dealt = sum(rules.pile_sizes)
        if len(cards) != len(DECK) * rules.decks or len(typed) < dealt:
            return None
        spots = [(slot, depth) for depth, row in enumerate(rows(rules)) for slot in row]
        by_piles = [sum(rules.pile_sizes[:slot]) + depth for slot, depth in spots]
        hidden = [depth < rules.face_down[slot] for slot, depth in spots]
        is_marked = any(each.down for each in typed[:dealt])
        for places in (range(dealt), by_piles):
            order = [cards[place] for place in places] + cards[dealt:]
            marks = [typed[place].down for place in places]
            if marks == hidden if is_marked else is_numbered_deal(order):
                return lay_out(rules, order)
        return None

    def _hidden(self, piles: Piles) -> tuple[int, ...]:
        rules = self.rules
        marked = [pile for pile in piles if any(each.down for each in pile)]
        if not marked:
            return rules.face_down if self._is_fresh(piles) else (0,) * rules.piles
        if not any(rules.face_down):
            raise self._face_down_error(next(each for each in marked[0] if each.down))
        hidden = tuple(len(list(takewhile(lambda each: each.down, pile))) for pile in piles)
        if not any(hidden) and all(pile[-1].down for pile in marked):
            raise marked[0][-1].line.error(
                gettext_noop(
                    "Line %(line)d ends with its face-down cards, so the top card seems to come "
                    "first. Write each pile with its buried card first."
                )
            )
        for pile, down in zip(piles, hidden, strict=True):
            for card, is_down, line in pile[down:]:
                if is_down:
                    raise line.error(
                        gettext_noop("Line %(line)d: %(card)s lies face down on a face-up card."),
                        card=card,
                    )
        return hidden

    def _is_fresh(self, piles: Piles) -> bool:
        """Whether the piles are as dealt. With every card face up, each would have to be a run."""
        if tuple(map(len, piles)) != self.rules.pile_sizes:
            return False
        in_rows = piles[-1][0].line is not piles[-1][-1].line
        runs = all(
            self.rules.builds_on(pile[depth].card, pile[depth - 1].card)
            for pile in piles
            for depth in range(1, len(pile))
        )
        return in_rows or not (runs or self.drawn)

    def _check_brackets(self, body: list[TextLine]) -> None:
        """Some people put brackets around every card, and others around those face down."""
        words = [(line, word) for line in body for word in line.words if word.card]
        bracketed = [line for line, word in words if word.bracketed]
        plain = any(not word.bracketed and not word.down for _, word in words)
        if bracketed and plain and any(self.rules.face_down):
            raise bracketed[0].error(
                gettext_noop(
                    "Line %(line)d has a card in brackets, and other cards have none. "
                    "Write a face-down card as <5H>."
                )
            )


def _tableau(rules: Rules, sections: Sections, *, untouched: bool) -> Tableau:
    headings = [lines[0] for lines in sections.headed.values() if lines[0].kind in HEADED]
    margin = min((line.indent for line in headings), default=0)
    above, below = (
        len(list(takewhile(lambda line: line.blank, lines)))
        for lines in (sections.above, sections.below)
    )
    # Blank lines that end the text mean nothing while those above will do. A blank line under a
    # title, or on the way to a further heading, is as likely to be spacing as the others are.
    under_title = above < len(sections.above) and sections.above[above].kind is Kind.PROSE
    above_heading = any(line.kind in HEADED for line in sections.below)
    least = 0 if under_title or above_heading else above
    below = below if sections.pads else 0
    return Tableau(rules, sections.body, range(least, above + 1), below, margin, untouched)
