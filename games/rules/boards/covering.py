"""The boards of Pyramid and TriPeaks: rows from the top, with a mark for each card that has gone.

Every row has its own length, so a line that has gained or lost a place never fits.
"""

from abc import abstractmethod
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import cast

from ..cards import KING, Card
from ..covering.family import Covering
from ..errors import BoardError, gettext_noop, ngettext_noop
from ..position import FAMILIES, Position
from ..row import Rules
from .counting import Divider, Reader, listed
from .layout import Kind, TextLine, TypedCard, plain_text, without_hyphens
from .passes import divide_with_pass, no_pass, redeals_left
from .sections import Headed, Sections

#: The card in each place, or None where it has gone.
Places = list[TypedCard | None]


class CoveringReader(Reader):
    def __init__(self, rules: Rules, *, whole: bool = True, drawn: bool = False) -> None:
        super().__init__(rules, whole=whole, drawn=drawn)
        self.family = cast(Covering, FAMILIES[rules.family])
        self.sizes = list(Counter(down for _, down in self.family.places).values())

    def read(self, sections: Sections) -> Position:
        rules, headed = self.rules, sections.headed
        self._cells(headed.get(Kind.CELLS, []))
        stock, waste = (self._talon(headed.get(kind, [])) for kind in (Kind.STOCK, Kind.WASTE))
        lines = [line for line in sections.body if not line.blank]
        cards = [self._meet(each) for line in lines for each in line.cards]
        if len(lines) == 1 and len(cards) == len(lines[0].words) == len(rules.cards):
            places: Places = [*lines[0].cards[: rules.piles]]
            dealt = self.family.lay_out(rules, cards)
            stock, waste = dealt.stock[::-1], dealt.waste
        else:
            places = self._places(lines)
        # Rows that have wholly gone are the lowest, and may be left out.
        all_rows = len(places) == rules.piles
        places += [None] * (rules.piles - len(places))
        if self.whole:
            self._check_covers(places)
        position = Position(
            rules,
            tableau=tuple((each.card,) if each else () for each in places),
            hidden=self._hidden(places),
            cells=(),
            foundations=(),
            stock=stock[::-1],
            waste=waste,
        )
        return self._completed(position, headed, all_rows=all_rows)

    @abstractmethod
    def _completed(self, position: Position, headed: Headed, *, all_rows: bool) -> Position:
        """The position with what follows from the other lines and from the missing cards."""

    def _places(self, lines: list[TextLine]) -> Places:
        count = self.rules.piles
        if self.whole and not lines:
            raise BoardError(gettext_noop("There are no rows here. Give a line for each row."))
        if len(lines) == count and all(len(line.words) <= 1 for line in lines):
            _check_labels(lines)
            return [next(iter(line.cards), None) for line in lines]
        if len(lines) == 1:
            lines = _split_into_rows(lines[0])
        if len(lines) == 1 and len(lines[0].words) == count:
            return _places_in(lines[0])
        _check_labels(lines)
        rows = self._rows(lines)
        for number, (line, row) in enumerate(zip(lines, rows, strict=True), start=1):
            if number > len(self.sizes):
                raise line.error(
                    gettext_noop(
                        "Line %(line)d would be row %(extra)d, but %(game)s has %(rows)d. "
                        "The other cards go after Talon: and Waste:."
                    ),
                    extra=number,
                    game=self.rules.name,
                    rows=len(self.sizes),
                )
            size = self.sizes[number - 1]
            is_being_typed = not self.whole and line is lines[-1] and len(row) < size
            if len(row) != size and not is_being_typed:
                raise line.error(
                    gettext_noop(
                        "Line %(line)d is %(found)d wide, but row %(row)d of %(game)s is %(size)d "
                        "wide. Begin with the top row, and write -- for a card that has gone."
                    ),
                    found=len(row),
                    row=number,
                    game=self.rules.name,
                    size=size,
                )
        return [each for row in rows for each in row]

    def _rows(self, lines: list[TextLine]) -> list[Places]:
        """A dash before a row is a card that has gone, unless the rows' lengths say otherwise."""
        rows = [[*[None] * _lost_its_dash(line), *_places_in(line)] for line in lines]
        others = (
            [row[1:] for row in rows] if all(row and not row[0] for row in rows) else rows,
            [_places_in(line) for line in without_hyphens(lines)],
        )
        fitting = (
            each for each in (rows, *others) if list(map(len, each)) == self.sizes[: len(each)]
        )
        return next(fitting, rows)

    def _check_covers(self, places: Places) -> None:
        for slot, covers in enumerate(self.family.covers):
            if not places[slot] and (
                cover := next(filter(None, (places[n] for n in covers)), None)
            ):
                raise cover.line.error(
                    gettext_noop(
                        "Line %(line)d: %(card)s lies on a place in the row above whose card has "
                        "gone, but a covered card cannot leave."
                    ),
                    card=cover.card,
                )

    def _hidden(self, places: Places) -> tuple[int, ...]:
        """Marks are not needed: a card that was dealt face down stays so while it is covered."""
        down = self.rules.face_down
        if not any(down) and (marked := [each for each in places if each and each.down]):
            raise self._face_down_error(marked[0])
        hidden = tuple(
            int(bool(down[slot] and places[slot] and any(places[n] for n in covers)))
            for slot, covers in enumerate(self.family.covers)
        )
        for each, is_hidden in zip(places, hidden, strict=True):
            if each and each.down and not is_hidden and self.whole:
                raise each.line.error(
                    gettext_noop("Line %(line)d: %(card)s is face down, but no card covers it."),
                    card=each.card,
                )
        return hidden


class PyramidReader(CoveringReader):
    @staticmethod
    def divider(rules: Rules) -> Divider:
        return divide_with_pass

    def _completed(self, position: Position, headed: Headed, *, all_rows: bool) -> Position:
        rules, gone = self.rules, self.missing
        self._check_talon(headed, position.stock, position.waste)
        discards = [
            self._meet(each) for line in headed.get(Kind.FOUNDATIONS, []) for each in line.cards
        ]
        if self.whole:
            empty = position.tableau.count(())
            if discards or not (empty or all(card.rank == KING for card in gone)):
                self._check_none_missing()
            _check_pairs(gone, empty)
        if Kind.PASS in headed:
            return position._replace(foundations=(redeals_left(rules, headed[Kind.PASS]),))
        if self.whole and (gone or position.waste):
            if all(position.tableau) and not position.waste:
                self._check_none_missing()
            raise no_pass(rules)
        return position._replace(foundations=((rules.passes or 1) - 1,))


class TriPeaksReader(CoveringReader):
    def _completed(self, position: Position, headed: Headed, *, all_rows: bool) -> Position:
        rules = self.rules
        for line in headed.get(Kind.FOUNDATIONS, []):
            if line.text.strip():
                raise line.error(
                    gettext_noop(
                        "Line %(line)d: %(game)s has no foundations. "
                        "Cards that have been played go after Waste:."
                    ),
                    game=rules.name,
                )
        if self.whole and not position.waste:
            raise BoardError(
                gettext_noop(
                    "The waste of %(game)s is never empty. "
                    "Add a line such as Waste: 5H, with the card that is played on last."
                ),
                game=rules.name,
            )
        if len(position.stock) > rules.stock_size and not self.drawn:
            raise headed[Kind.STOCK][0].error(
                ngettext_noop(
                    "Line %(line)d: the stock holds at most %(most)d card.",
                    "Line %(line)d: the stock holds at most %(most)d cards.",
                    rules.stock_size,
                ),
                most=rules.stock_size,
            )
        if not self.whole:
            return position
        # Only the top of the waste counts, so in a game under way the rest may be left out.
        if len(position.waste) > 1 or all(position.tableau):
            self._check_none_missing()
        if self.missing and not all_rows:
            raise BoardError(
                gettext_noop(
                    "A row and its cards may have been lost. Write every row, with -- for "
                    "each card that has gone, or list the whole waste."
                )
            )
        return position._replace(waste=(*self.missing, *position.waste))


def _check_pairs(gone: list[Card], empty: int) -> None:
    """Cards leave in pairs that make 13, with at least one of the two from the pyramid."""
    ranks = Counter(card.rank for card in gone if card.rank != KING)
    if odd := [card for card in gone if ranks[card.rank] > ranks[KING - card.rank]]:
        raise BoardError(
            gettext_noop(
                "No line has these cards, and they cannot all have left in pairs that make 13: "
                "%(cards)s."
            ),
            cards=listed(odd),
        )
    if ranks.total() > 2 * empty:
        raise BoardError(
            gettext_noop(
                "No line has these cards: %(cards)s. Each pair takes a card from the pyramid, "
                "so they cannot all have left."
            ),
            cards=listed(gone),
        )


def _places_in(line: TextLine) -> Places:
    return [TypedCard(word.card, word.down, line) if word.card else None for word in line.words]


def _lost_its_dash(line: TextLine) -> bool:
    """Whether a mark before the row was taken for a bullet."""
    is_bulleted = line.kind is Kind.LISTED and line.label is None
    return is_bulleted and plain_text(line.typed).lstrip()[:1] in ("-", "*")


def _split_into_rows(line: TextLine) -> list[TextLine]:
    between = [line.text[a.end : b.start] for a, b in pairwise(line.words)]
    for mark in ";/|":
        if 0 < sum(mark in text for text in between) < len(between):
            parts = filter(str.strip, line.text.split(mark))
            return [replace(line, kind=Kind.PLAIN, text=part, label=None) for part in parts]
    return [line]


def _check_labels(lines: list[TextLine]) -> None:
    labels = {line.label for line in lines}
    # Markdown lets every item of a list be number 1.
    for number, line in enumerate([] if labels == {1} else lines, start=0 if 0 in labels else 1):
        if line.label not in (None, number):
            raise line.error(
                gettext_noop("Line %(line)d has the number %(found)d, where %(number)d is next."),
                found=line.label,
                number=number,
            )
