"""Which lines of a typed board go with a heading, and which are left for the tableau."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from ..errors import excerpt, gettext_noop
from .layout import BODY, HEADED, Kind, TextLine


_OPENING_ARROW = re.compile(r"^\s*(?:[=-]*>+|<+[=-]+|<<+|[→←⇒⇐»«])")
_CLOSING_ARROW = re.compile(r"(?:<+[=-]*|[=-]+>+|>>+|[→←⇒⇐»«])$")


class Sections(NamedTuple):
    #: For each heading, its line and the lines that it runs on to.
    headed: dict[Kind, list[TextLine]]
    #: The lines of the tableau, from the first to the last.
    body: list[TextLine]
    #: The lines before and after it, the nearest first.
    above: list[TextLine]
    below: list[TextLine]


def ways_to_divide(lines: list[TextLine]) -> list[Sections]:
    """One way, unless unmarked piles follow a talon, which may run on over some of them."""
    lines = list(lines)
    headed: dict[Kind, list[TextLine]] = {}
    open_ended = None
    for heading in [line for line in lines if line.kind in HEADED]:
        if heading.kind in headed:
            raise heading.error(
                gettext_noop("Line %(line)d repeats the heading “%(text)s”."), text=heading.heading
            )
        headed[heading.kind] = [heading]
        is_talon = heading.kind in (Kind.STOCK, Kind.WASTE)
        if not is_talon and heading.text.strip():
            continue
        after = lines[lines.index(heading) + 1 :]
        block = list(takewhile(lambda line: line.kind in (Kind.PLAIN, Kind.BLANK), after))
        run_on = [line for line in block if not line.blank]
        if _has_piles_elsewhere(lines, heading, block):
            headed[heading.kind] += run_on if is_talon else run_on[:1]
            taken = set(headed[heading.kind][1:])
            lines = [line for line in lines if line not in taken]
        elif is_talon:
            open_ended = heading.kind, list(takewhile(lambda line: not line.blank, block))
    ways = [_divide(lines, headed)]
    if open_ended:
        kind, run_on = open_ended
        for count in range(1, len(run_on)):
            if not _may_be_wrapped([*headed[kind], *run_on[:count]]):
                break
            rest = [line for line in lines if line not in run_on[:count]]
            ways.append(_divide(rest, headed | {kind: headed[kind] + run_on[:count]}))
    return ways


def without_arrows(lines: list[TextLine]) -> list[TextLine]:
    """Arrows may stand around all the lines' cards. Anywhere else they could mean anything."""
    return [_without_arrows(line, line is lines[0], line is lines[-1]) for line in lines]


def _without_arrows(line: TextLine, first: bool, last: bool) -> TextLine:
    text = _OPENING_ARROW.sub("", line.text) if first else line.text
    text = text.rstrip()
    return replace(line, text=text[:-8] + _CLOSING_ARROW.sub("", text[-8:]) if last else text)


def _has_piles_elsewhere(lines: list[TextLine], heading: TextLine, block: list[TextLine]) -> bool:
    at = lines.index(heading)
    before, after = lines[:at], lines[at + 1 + len(block) :]
    after = [line for line in after if line.kind in BODY or line.kind is Kind.TABLEAU]
    if any(line.kind in BODY for line in before):
        return True
    # A lone colon may be an empty pile among unmarked ones.
    first = next((line for line in after if line.kind is not Kind.PILE or line.text.strip()), None)
    follows_colon = after and after[0].kind is Kind.PILE and not after[0].text.strip()
    return first is not None and not (follows_colon and first.kind is Kind.PLAIN)


def _may_be_wrapped(lines: list[TextLine]) -> bool:
    """A line is broken only when it is full, so the next one is no longer, and has no pile's marks."""
    *earlier, last = lines
    if "<" in last.text.rstrip("<=- ") or len(lines) > 12:
        return False
    longest = max(len(line.heading + line.text) for line in earlier)
    return not earlier[-1].text.strip() or len(last.text.strip()) <= longest + 4


def _divide(lines: list[TextLine], headed: dict[Kind, list[TextLine]]) -> Sections:
    places = [index for index, line in enumerate(lines) if line.kind in BODY]
    if not places:
        return Sections(headed, [], lines[::-1], [])
    body = lines[places[0] : places[-1] + 1]
    for line in body:
        if line.kind is Kind.PROSE:
            raise line.error(
                gettext_noop("Line %(line)d: “%(text)s” stands among the piles, but is not cards."),
                text=excerpt(line.text.strip()),
            )
    body = [line for line in body if line.kind in BODY or line.blank]
    return Sections(headed, body, lines[: places[0]][::-1], lines[places[-1] + 1 :])
