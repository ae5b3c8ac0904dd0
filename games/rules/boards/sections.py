"""Which lines of a typed board go with a heading, and which are left for the tableau."""

import re
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from ..errors import excerpt, gettext_noop
from .layout import BODY, HEADED, Kind, TextLine

_OPENING_ARROW = re.compile(r"^\s*(?:[=-]*>+|<+[=-]+|<<+|[→←⇒⇐»«])")
_CLOSING_ARROW = re.compile(r"(?:<+[=-]*|[=-]+>+|>>+|[→←⇒⇐»«])$")
_TALON = (Kind.STOCK, Kind.WASTE)
_MOST_TALON_LINES = 12
#: By how many characters the full lines of a wrapped text may differ.
_RAGGED = 8

Headed = dict[Kind, list[TextLine]]


class Sections(NamedTuple):
    #: For each heading, its line and the lines that it runs on to.
    headed: Headed
    #: The lines of the tableau, from the first to the last.
    body: list[TextLine]
    #: The lines before and after it, the nearest first.
    above: list[TextLine]
    below: list[TextLine]
    #: Whether blank lines below the tableau may stand for empty piles.
    pads: bool = True


def ways_to_divide(lines: list[TextLine]) -> list[Sections]:
    """One way, unless unmarked cards stand between a heading and the piles: they may be either."""
    headed: Headed = {}
    for line in lines:
        if line.kind in HEADED and headed.setdefault(line.kind, [line])[0] is not line:
            raise line.error(
                gettext_noop("Line %(line)d repeats the heading “%(text)s”."), text=line.heading
            )
    others: list[Headed] = []
    for kind in sorted(headed, key=lambda kind: kind not in _TALON):
        heading, rest = headed[kind][0], _not_under(headed, lines)
        at = rest.index(heading)
        block = list(takewhile(lambda ln: ln.kind in (Kind.PLAIN, Kind.BLANK), rest[at + 1 :]))
        run_on = [line for line in block if not line.blank]
        before, after = rest[:at], rest[at + 1 + len(block) :]
        if not run_on or (kind not in _TALON and (heading.text.strip() or len(run_on) > 1)):
            continue
        if any(line.kind in BODY for line in before):
            headed[kind] += run_on
        elif _has_all_the_piles(after):
            headed[kind] += run_on
            if after[0].kind in BODY:
                others.append({kind: headed[kind][:-1]})
        elif kind in _TALON:
            first = [heading, *takewhile(lambda line: not line.blank, block)]
            longer = (first[:count] for count in range(2, len(first) + 1))
            width = max(_length(line) for each in _TALON for line in headed.get(each, []))
            others += [{kind: each} for each in takewhile(partial(_may_be_wrapped, width), longer)]
    # Were the blank lines at the end to count, any first pile could be the rest of a talon.
    further = [_divide(lines, headed | other) for other in others]
    return [_divide(lines, headed), *(way._replace(pads=False) for way in further)]


def without_arrows(lines: list[TextLine]) -> list[TextLine]:
    """Arrows may stand around all the lines' cards, or point at the top one, but nowhere else."""
    if not lines:
        return []
    opens = _OPENING_ARROW.match(lines[0].text)
    closes = _CLOSING_ARROW.search(lines[-1].text.rstrip()[-8:])
    if not (opens if lines[0].kind is Kind.STOCK else closes):
        return lines
    return [_without_arrows(line, line is lines[0], line is lines[-1]) for line in lines]


def _without_arrows(line: TextLine, first: bool, last: bool) -> TextLine:
    text = _OPENING_ARROW.sub("", line.text) if first else line.text
    text = text.rstrip()
    return replace(line, text=text[:-8] + _CLOSING_ARROW.sub("", text[-8:]) if last else text)


def _not_under(headed: Headed, lines: list[TextLine]) -> list[TextLine]:
    taken = {line for each in headed.values() for line in each[1:]}
    return [line for line in lines if line not in taken]


def _has_all_the_piles(lines: list[TextLine]) -> bool:
    found = [line for line in lines if line.kind in BODY or line.kind is Kind.TABLEAU]
    first = next((line for line in found if line.kind is not Kind.PILE or line.text.strip()), None)
    if first and first.kind is Kind.PLAIN and lines[0].kind is Kind.PROSE:
        return False
    # A lone colon may be an empty pile among unmarked ones.
    return first is not None and (first is found[0] or first.kind is not Kind.PLAIN)


def _may_be_wrapped(width: int, lines: list[TextLine]) -> bool:
    """A line is broken only when it is full, and goes on in the same style."""
    *earlier, last = lines
    # A face-down card or a gap belongs to the tableau.
    if re.search(r"<\w|\w\t\t+\w|\w,,+\w", last.text) or len(lines) > _MOST_TALON_LINES:
        return False
    if _style(last) - _style(earlier[0]) and earlier[0].text.strip():
        return False
    was_full = _length(earlier[-1]) + _RAGGED >= max(width, *map(_length, lines))
    return was_full or not earlier[-1].text.strip()


def _length(line: TextLine) -> int:
    return len(line.heading + line.text.rstrip())


def _style(line: TextLine) -> set[str]:
    """Its separators, and whether it writes suits as symbols."""
    symbols = {"♠"} if re.search("[♣♦♥♠❤]", line.typed) else set()
    return symbols | set(re.findall(r"[\t,;|-]|  ", line.text))


def _divide(lines: list[TextLine], headed: Headed) -> Sections:
    lines = _not_under(headed, lines)
    places = [index for index, line in enumerate(lines) if line.kind in BODY]
    if not places:
        return Sections(headed, [], lines[::-1], [])
    body = lines[places[0] : places[-1] + 1]
    for line in body:
        if line.kind is Kind.PROSE:
            raise line.error(
                gettext_noop("Line %(line)d: “%(text)s” stands among the piles, but is not cards."),
                text=excerpt(line.typed.strip()),
            )
    body = [line for line in body if line.kind in BODY or line.blank]
    return Sections(headed, body, lines[: places[0]][::-1], lines[places[-1] + 1 :])
