"""What each line of a typed board stands for. Nothing here depends on the game."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from ..cards import Card
from ..errors import BoardError, excerpt, gettext_noop
from .words import (
    UnreadableError,
    Word,
    as_spades,
    is_cards,
    is_cards_or_foundations,
    is_prose,
    normalise,
    read_words,
)


class Kind(Enum):
    BLANK = auto()
    PROSE = auto()
    #: Cards with nothing before them: a pile or a row.
    PLAIN = auto()
    #: Cards after a bullet or a bare number: a pile or a row.
    LISTED = auto()
    #: Cards after a colon or a label such as `Column 1:`.
    PILE = auto()
    ROW = auto()
    TABLEAU = auto()
    FOUNDATIONS = auto()
    CELLS = auto()
    STOCK = auto()
    WASTE = auto()
    #: Which pass through the stock it is. Only a game that counts them has such a line.
    PASS = auto()


_NAMES = {
    Kind.FOUNDATIONS: "FOUNDATIONS FOUNDATION FOUNDS HOME HOMES HOMECELLS",
    Kind.CELLS: "FREECELLS FREECELL CELLS CELL FC FREE RESERVE RESERVES",
    Kind.STOCK: "TALON STOCK DECK DRAW DRAWPILE STOCKPILE",
    Kind.WASTE: "WASTE WASTEPILE DISCARD DISCARDS",
    Kind.TABLEAU: "TABLEAU PILES COLUMNS CASCADES",
}
_HEADINGS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
#: These words also begin titles, such as "FreeCell: deal 617".
_ALSO_TITLES = ("FREECELL", "DECK", "DRAW", "TABLEAU", "PILES", "COLUMNS", "CASCADES")
HEADED = (Kind.FOUNDATIONS, Kind.CELLS, Kind.STOCK, Kind.WASTE)
BODY = (Kind.PLAIN, Kind.LISTED, Kind.PILE, Kind.ROW)

#: How many cards there are, as in "Talon (64 cards):".
_COUNT = r"(?:\(\d+(?: CARDS?)?\) *)"
_NAME = "|".join(" ?".join(name) for name in sorted(_HEADINGS, key=len, reverse=True))
_HEADING = re.compile(rf"[\s,;|#*•+-]*({_NAME})\b *{_COUNT}?([:=](?![=>]))?")
_COLON = re.compile(r"[\s,;|]*:")
_PILE_LABEL = r"(?:PILE |COLUMN |T)?\d{1,2}:"
_FIRST_LABEL = re.compile(rf"\s*{_PILE_LABEL}")
_NEXT_HEADING = re.compile(rf"\s(?:{_NAME}):")
_NEXT_PART = re.compile(rf"(?<!PILE)(?<!COLUMN)\s(?=(?:{_NAME}):|:(?:\s|$)|{_PILE_LABEL}(?:\s|$))")
_LABEL = re.compile(
    r"[\s|*•+-]*(?:(?P<pile>PILE|COLUMN|COL\.?|CASCADE|STACK|TABLEAU|T|P|C(?=\d+:))"
    r"|(?P<row>ROW|R))? {0,2}[#(]?(?P<number>[0-9]{1,2})"
    rf"(?: ?{_COUNT}?(?P<stop>[:.)=]+)| -(?= )|(?![^\s,;|]))"
)
_BULLET = re.compile(r"\s*(?:[•◦▪‣·+]|(?P<or_gap>[-*])(?!\S))")
_QUOTING = re.compile(r"^ {0,3}(?:> ?)+")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_FENCE = re.compile(r"[\s>]*(?:```|~~~)[a-z]*\s*")
_RULE = re.compile(r"[-=_*~+─═]{3,}|(?=.*\|)(?=.*-)[-|:+ ]+")
_ONE_LINE_BREAK = re.compile(r"\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")


@dataclass(frozen=True)
class TextLine:
    number: int
    kind: Kind
    #: What follows the heading or label.
    text: str = ""
    #: The heading as it was typed.
    heading: str = ""
    #: The number in the label.
    label: int | None = None
    #: How far the whole line is indented.
    indent: int = 0
    #: The whole line, in the letter case that it was typed in.
    typed: str = ""

    @cached_property
    def words(self) -> list[Word]:
        try:
            return read_words(self.text)
        except UnreadableError as error:
            raise self.error(
                gettext_noop("Line %(line)d: “%(text)s” is not a card."), text=excerpt(str(error))
            ) from None

    @cached_property
    def cards(self) -> list["TypedCard"]:
        return [TypedCard(word.card, word.down, self) for word in self.words if word.card]

    @property
    def blank(self) -> bool:
        return self.kind is Kind.BLANK

    def error(self, template: str, **params: object) -> BoardError:
        return BoardError(template, line=self.number, **params)


class TypedCard(NamedTuple):
    card: Card
    down: bool
    line: TextLine


def with_plain_breaks(text: str) -> str:
    """The text with a line feed for each kind of line break, so that lines count as in messages."""
    return _ONE_LINE_BREAK.sub("\n", text)


def plain_text(typed: str) -> str:
    """A line in the usual characters, without Markdown's quoting and bold."""
    return _BOLD.sub(r"\1", _QUOTING.sub("", normalise(typed)))


def sort_lines(text: str, *, bare_ranks: bool = False) -> list[TextLine]:
    """Every line with its kind, leaving out what only frames a board, such as a code fence."""
    lines = []
    for number, typed in enumerate(text.splitlines(), start=1):
        plain = plain_text(typed)
        if not (_FENCE.fullmatch(typed) or _is_frame(plain)):
            parts = map(_with_spades, _parts(plain)) if bare_ranks else _parts(plain)
            lines += [replace(_sort(number, part), typed=typed) for part in parts]
    lines = _with_bullets(_with_bare_labels(_with_bare_headings(lines)))
    if not any(line.kind in BODY + HEADED for line in lines):
        raise BoardError(gettext_noop("There are no cards here. Give one line for each pile."))
    return lines


def _is_frame(text: str) -> bool:
    """Whether it is a ruled line, or numbers the columns."""
    numbers = re.findall(r"\d+", text)
    counts = len(numbers) > 3 and numbers == [str(n + 1) for n in range(len(numbers))]
    return bool(_RULE.fullmatch(text.strip())) or (counts and is_prose(text))


def _parts(text: str) -> list[str]:
    """A board that has lost its line breaks still has its headings and colons."""
    start = _HEADING.match(text) or _COLON.match(text) or _FIRST_LABEL.match(text)
    if not start or not start[0].endswith(":"):
        heading = None if start else _NEXT_HEADING.search(text)
        before = text[: heading.start()] if heading else ""
        if is_cards(before) and any(word.card for word in read_words(before)):
            return [before, *_parts(text[len(before) :])]
        return [text]
    first, *others = _NEXT_PART.split(text[start.end() :])
    return [start[0] + first, *others]


def _with_spades(text: str) -> str:
    """Ranks are cards after any heading or label. `T 9` and a bare `7` are cards, not labels."""
    start = _HEADING.match(text)
    if start and _HEADINGS[start[1].replace(" ", "")] is Kind.FOUNDATIONS:
        return text
    if start and not start[2] and start[1].replace(" ", "") in _ALSO_TITLES:
        return text
    label = _LABEL.match(text)
    if label and (label["stop"] or label["row"] or label["pile"] not in (None, "T")):
        start = label
    at = start.end() if start else 0
    return text[:at] + as_spades(text[at:])


def _sort(number: int, text: str) -> TextLine:
    line = TextLine(number, Kind.PLAIN, text, indent=len(text) - len(text.lstrip(" ")))
    if not text.strip(" \t,;|[]"):
        return replace(line, kind=Kind.BLANK)
    if colon := _COLON.match(text):
        return replace(line, kind=Kind.PILE, text=text[colon.end() :])
    if is_cards(text):
        return line
    if found := _as_labelled(line) or _as_headed(line):
        return found
    if (bullet := _BULLET.match(text)) and not is_prose(text[bullet.end() :]):
        return replace(line, kind=Kind.LISTED, text=text[bullet.end() :])
    _check_not_a_heading(line)
    return replace(line, kind=Kind.PROSE) if is_prose(text) else line


def _as_labelled(line: TextLine) -> TextLine | None:
    label = _LABEL.match(line.text)
    if not label:
        return None
    rest = line.text[label.end() :]
    if is_prose(rest) and not (label["pile"] and label["stop"]):
        return None
    if not (label["stop"] or label["pile"] or is_cards(rest)):
        return None
    kind = Kind.PILE if label["pile"] else Kind.ROW if label["row"] else Kind.LISTED
    return replace(line, kind=kind, text=rest, label=int(label["number"]))


def _as_headed(line: TextLine) -> TextLine | None:
    heading = _HEADING.match(line.text)
    if not heading:
        return None
    name, rest = heading[1].replace(" ", ""), line.text[heading.end() :]
    kind = _HEADINGS[name]
    if not heading[2] and (not is_cards_or_foundations(rest) or name == "FREECELL"):
        return None
    if not (heading[2] or rest.strip(" \t,;|") or kind is Kind.TABLEAU):
        return None
    if name in _ALSO_TITLES and (is_prose(rest) or (name == "FREECELL" and not rest.strip())):
        return None
    if kind is Kind.TABLEAU and rest.strip(" \t,;|"):
        return replace(line, text=rest)
    return replace(line, kind=kind, text=rest, heading=name.title())


def _check_not_a_heading(line: TextLine) -> None:
    label, colon, rest = line.text.partition(":")
    name = "".join(filter(str.isalpha, label))
    if not colon or not is_cards_or_foundations(rest) or name == "FREECELL":
        return
    if re.search(r"[A-Z]", rest) or get_close_matches(name[:20], _HEADINGS, cutoff=0.75):
        raise line.error(
            gettext_noop(
                "Line %(line)d: “%(text)s” is not a card or a heading. "
                "The headings are Foundations, Freecells, Talon and Waste."
            ),
            text=excerpt(label.strip() + colon),
        )


def _with_bare_headings(lines: list[TextLine]) -> list[TextLine]:
    """A heading alone on its line needs no colon, unless another line has that heading."""
    kinds = {line.kind for line in lines}
    found = []
    for line in lines:
        name = line.text.strip(" \t#").replace(" ", "")
        is_name = line.kind is Kind.PROSE and name in _HEADINGS and name not in _ALSO_TITLES
        if is_name and _HEADINGS[name] not in kinds:
            found.append(replace(line, kind=_HEADINGS[name], text="", heading=name.title()))
        else:
            found.append(line)
    return found


def _with_bare_labels(lines: list[TextLine]) -> list[TextLine]:
    """If no label has cards beside it, each stands above its pile. One by itself is a title."""
    labelled = [line for line in lines if line.label is not None]
    if any(line.cards for line in labelled):
        return lines
    if len(labelled) == 1:
        return [replace(ln, kind=Kind.PROSE) if ln is labelled[0] else ln for ln in lines]
    joined: list[TextLine] = []
    for above, line in zip(lines[:1] + lines, lines, strict=False):
        if above.label is not None and line.kind is Kind.PLAIN:
            joined[-1] = replace(line, kind=above.kind, label=above.label)
        else:
            joined.append(line)
    return joined


def _with_bullets(lines: list[TextLine]) -> list[TextLine]:
    """A leading `-` or `*` is a bullet if the lines that have it have no other gap. Else a gap."""
    listed = {
        line: replace(line, kind=Kind.LISTED, text=line.text.lstrip()[1:])
        for line in lines
        if line.kind is Kind.PLAIN and _BULLET.match(line.text)
    }
    rests = [line for line in without_hyphens(list(listed.values())) if line.cards]
    if not rests or any(len(line.cards) < len(line.words) for line in rests):
        return lines
    first = next(iter(listed))
    above = [line for line in lines[: lines.index(first)] if not line.blank]
    if above and above[-1].kind is Kind.CELLS and not above[-1].text.strip():
        # The line under a bare heading of the cells may begin with an empty one.
        others = [line for line in lines if line.kind in BODY and line not in listed]
        if len(listed) == 1 and others:
            return lines
    if above and above[-1].kind is Kind.PLAIN:
        heading = next((line.kind for line in above[::-1] if line.kind is not Kind.PLAIN), None)
        is_row = is_cards(above[-1].text) and len(above[-1].words) == len(first.words)
        if is_row or heading not in (Kind.STOCK, Kind.WASTE):
            return lines
    return [listed.get(line, line) for line in lines]


def without_hyphens(lines: list[TextLine]) -> list[TextLine]:
    """Where ` - ` stands between every two cards, it marks no gap."""
    for line in lines:
        hyphens = len(line.cards) - 1
        if line.cards and (line.text.count(" - "), len(line.words)) != (hyphens, 2 * hyphens + 1):
            return lines
        if line.cards and not all(word.card for word in line.words[::2]):
            return lines
    return [replace(line, text=line.text.replace(" - ", " ")) for line in lines]
