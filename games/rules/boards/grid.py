"""Lines taken as rows, as the cards look on screen: which pile is each card under?"""

import re
from itertools import pairwise

from ..errors import BoardError, gettext_noop
from ..row import Rules
from .layout import TextLine
from .words import Word, is_cards, read_words

#: For each row, the pile of each of its cards.
Slots = list[list[int]]

#: A card and a space. A smaller difference in spacing is untidiness, and no gap.
_NARROWEST_COLUMN = 3
_GAP = re.compile(r"([\t,;|]) *\1|[\s,;|][-*_]")


def slots_of(rules: Rules, lines: list[TextLine], margin: int) -> Slots:
    """BoardError if the rows do not line up. `margin` is how far the headings are indented."""
    slots = _by_fields(rules, lines) or _by_marks(rules, lines) or _by_spaces(rules, lines, margin)
    above = list(range(rules.piles))
    for line, row in zip(lines, slots, strict=True):
        if len(set(row)) < len(row) or not set(row) <= set(above):
            raise _out_of_line(line)
        above = row
    return slots


def gaps_in(lines: list[TextLine], *, leading: bool = True) -> list[TextLine]:
    """The lines that seem to leave room for a card before one of their own."""
    spaces = [b.start - a.end for line in lines for a, b in pairwise(line.words)]
    wide = min(spaces, default=1) + _NARROWEST_COLUMN
    # In columns of one width, a short card such as `5H` has more space around it than `<10H>`.
    steps = [(b.start - a.start, b.end - a.end) for ln in lines for a, b in pairwise(ln.words)]
    in_columns = any(len(set(each)) == 1 for each in zip(*steps, strict=True))
    found = []
    for above, line in zip(lines[:1] + lines, lines, strict=False):
        cards = [word for word in line.words if word.card]
        between = [line.text[a.end : b.start] for a, b in pairwise(cards)]
        spaced = not in_columns and any(" " * wide in text for text in between)
        inner = spaced or any(map(_GAP.search, between))
        before, before_above = line.text[: cards[0].start], above.text[: above.words[0].start]
        indented = _width(before) > _width(before_above) + 1
        indented = indented and not (in_columns and cards[0].end == above.words[0].end)
        if inner or (leading and (indented or not line.words[0].card)):
            found.append(line)
    return found


def shows_short_piles(rules: Rules, lines: list[TextLine]) -> bool:
    """Whether rows without gaps are sure to begin at the first pile.

    Single spaces and commas are what is left when gaps were not typed, or were lost in pasting.
    """
    delimiter = _delimiter(lines)
    if all(max(len(ln.words), len(_fields(ln, delimiter))) == rules.piles for ln in lines):
        return True
    spaced = all(b.start - a.end > 1 for line in lines for a, b in pairwise(line.words))
    padded = len({len(line.text) for line in lines}) == 1
    aligned = delimiter in ("\t", "|") or (not delimiter and (spaced or padded))
    return aligned and len(lines[0].cards) == rules.piles


def _width(indent: str) -> int:
    return len(re.sub("[,;]", "\t", indent).expandtabs())


def _delimiter(lines: list[TextLine]) -> str:
    """The character that stands between every two cards, if there is one."""
    between = [ln.text[a.end : b.start] for ln in lines for a, b in pairwise(ln.words)]
    between = between or ["".join(line.text for line in lines)]
    return next((each for each in "|\t,;" if all(each in text for text in between)), "")


def _fields(line: TextLine, delimiter: str) -> list[str]:
    if not delimiter:
        return []
    text = line.text.strip(" []")
    if delimiter == "|":
        text = text.removeprefix("|").removesuffix("|")
    elif line.label is not None:
        text = text.removeprefix(delimiter)
    return text.split(delimiter)


def _by_fields(rules: Rules, lines: list[TextLine]) -> Slots | None:
    if not (delimiter := _delimiter(lines)):
        return None
    table = [_fields(line, delimiter) for line in lines]
    # A program that fills one row out with empty fields fills them all.
    filled_out = any(not row[-1].strip() for row in table)
    for line, row in zip(lines, table, strict=True):
        if filled_out and len(row) != len(table[0]) and rules.piles <= len(table[0]):
            raise _out_of_line(line)
    slots = [[slot for slot, field in enumerate(row) if _has_card(field)] for row in table]
    # A table may begin some way into a spreadsheet.
    indent = slots[0][0] if len(slots[0]) == rules.piles else 0
    return [[slot - indent for slot in row] for row in slots]


def _has_card(field: str) -> bool:
    return is_cards(field) and any(word.card for word in read_words(field))


def _by_marks(rules: Rules, lines: list[TextLine]) -> Slots | None:
    """Rows in which every gap is written out, so that spacing says nothing."""
    if all(word.card for line in lines for word in line.words):
        return None
    slots = [[slot for slot, word in enumerate(line.words) if word.card] for line in lines]
    full = any(line.words[-1].card is None for line in lines)
    for line in lines:
        if full and len(line.words) != rules.piles:
            raise _out_of_line(line)
        spaces = [b.start - a.end for a, b in pairwise(line.words)]
        indented = line.words[0].start > lines[0].words[0].start + _NARROWEST_COLUMN - 1
        uneven = spaces and max(spaces) - min(spaces) >= _NARROWEST_COLUMN
        if len(line.words) < rules.piles and (indented or uneven):
            raise _out_of_line(line)
    return slots


def _by_spaces(rules: Rules, lines: list[TextLine], margin: int) -> Slots:
    top = _places(lines[0])
    first = _top_slots(rules, lines[0], margin)
    if all(len(line.words) == rules.piles for line in lines):
        return [first] * len(lines)
    slots = []
    for line in lines:
        under = [[i for i, other in enumerate(top) if _is_under(w, other)] for w in _places(line)]
        if any(len(each) != 1 for each in under) or re.search("[,;|]", line.text):
            raise _out_of_line(line)
        slots.append([first[each[0]] for each in under])
    return slots


def _places(line: TextLine) -> list[Word]:
    """The words, at the columns where an editor shows them."""
    return read_words(line.text.expandtabs())


def _is_under(word: Word, other: Word) -> bool:
    # `5H` may stand under the middle of `<9S>`.
    inside = other.start <= word.start and word.end <= other.end
    return inside or (word.start <= other.start and other.end <= word.end)


def _top_slots(rules: Rules, line: TextLine, margin: int) -> list[int]:
    """An empty pile leaves a gap in the first row, which only the width of a column measures."""
    words = _places(line)
    if len(words) >= rules.piles:
        return list(range(len(words)))
    ways = set()
    for width in range(max(word.end - word.start for word in words) + 1, 13):
        slots = tuple((word.start - margin) // width for word in words)
        even = 1 in (len({w.start % width for w in words}), len({w.end % width for w in words}))
        inside = all((w.end - 1 - margin) // width == s for w, s in zip(words, slots, strict=True))
        if even and inside and slots[0] >= 0 and slots[-1] < rules.piles:
            ways.add(slots)
    if len(ways) != 1:
        raise _out_of_line(line)
    return list(ways.pop())


def _out_of_line(line: TextLine) -> BoardError:
    return line.error(
        gettext_noop(
            "Line %(line)d looks like a row, but its cards do not line up with the piles. "
            "Give every row a card or -- for each pile."
        )
    )
