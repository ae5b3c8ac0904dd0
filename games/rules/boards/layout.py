"""The lines of a typed board: their words, and what each line stands for."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from ..cards import BY_CODE, SUITS, Card
from ..dealing import rows
from ..errors import BoardError, excerpt, gettext_noop
from ..variants import Rules

_HEADINGS = {
    "FOUNDATIONS": "foundations",
    "FOUNDATION": "foundations",
    "FOUNDS": "foundations",
    "FREECELLS": "cells",
    "CELLS": "cells",
    "FC": "cells",
    "TALON": "stock",
    "STOCK": "stock",
    "WASTE": "waste",
}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤–—−", "CCDDHHSS---", "\ufe0e\ufe0f\ufeff\u200b")


@dataclass(frozen=True)
class TextLine:
    number: int
    words: list[str]
    colon: bool = False

    @property
    def blank(self) -> bool:
        return not self.words and not self.colon

    def error(self, template: str, **params: object) -> BoardError:
        return BoardError(template, line=self.number, **params)


class TypedCard(NamedTuple):
    card: Card
    down: bool
    line: TextLine


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;\"]+", re.sub(rf"10(?=[{SUITS}])|(?<=-)10", "T", text))


def typed_card(word: str, line: TextLine) -> TypedCard:
    down = word.startswith("<") and word.endswith(">")
    card = BY_CODE.get(word[1:-1] if down else word)
    if card is None:
        raise line.error(
            gettext_noop("Line %(line)d: “%(text)s” is not a card."), text=excerpt(word)
        )
    return TypedCard(card, down, line)


def split_lines(text: str) -> tuple[dict[str, TextLine], list[TextLine]]:
    """The lines under a heading, by what they hold, and the lines of the tableau."""
    headed: dict[str, TextLine] = {}
    body: list[TextLine] = []
    text = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        label, colon, rest = raw.partition(":")
        label = "".join(_words(label))
        if colon and label in _HEADINGS:
            line = TextLine(number, _words(rest))
            if headed.setdefault(_HEADINGS[label], line) is not line:
                raise line.error(
                    gettext_noop("Line %(line)d repeats the heading “%(text)s”."),
                    text=label.title(),
                )
        elif colon and not label:
            body.append(TextLine(number, _words(rest), colon=True))
        elif not headed and all(line.blank for line in body) and _is_title(_words(raw)):
            body.clear()
        else:
            body.append(TextLine(number, _words(raw)))
    if not headed and all(line.blank for line in body):
        raise BoardError(gettext_noop("There are no cards here. Give one line for each pile."))
    return headed, body


def _is_title(words: list[str]) -> bool:
    # A first pile with one typing mistake is still mostly cards, and must get its message.
    return sum(word.strip("<>") in BY_CODE for word in words) * 2 < len(words)


def is_rows(rules: Rules, body: list[TextLine]) -> bool:
    """Whether this is a fresh deal typed as it looks on screen."""
    if any(line.colon for line in body):
        return False
    return [len(line.words) for line in body if line.words] == [len(row) for row in rows(rules)]


def pile_lines(rules: Rules, body: list[TextLine]) -> list[TextLine]:
    filled = [line for line in body if not line.blank]
    if len(filled) == rules.piles:
        return filled
    found = filled
    if not any(line.colon for line in body):
        # Without colons a blank line is an empty pile, as far as the game has piles for them.
        first, last = (body.index(filled[0]), body.index(filled[-1])) if filled else (0, -1)
        found = body[first : last + 1]
        if (short := rules.piles - len(found)) >= 0:
            before = body[:first][:short]
            return before + found + [TextLine(0, [])] * (short - len(before))
    if len(found) > rules.piles:
        raise found[rules.piles].error(
            gettext_noop("Line %(line)d would be pile %(extra)d, but %(game)s has %(piles)d."),
            extra=rules.piles + 1,
            game=rules.name,
            piles=rules.piles,
        )
    raise found[-1].error(
        gettext_noop(
            "The piles end at line %(line)d with pile %(found)d, but %(game)s has %(piles)d. "
            "Write an empty pile as a lone colon."
        ),
        found=len(found),
        game=rules.name,
        piles=rules.piles,
    )
