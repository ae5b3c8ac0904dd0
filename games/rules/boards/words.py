"""The cards in a line of text, however they are spelt."""

import re
import unicodedata
from typing import NamedTuple

from ..cards import RANKS, SUITS, Card, card_of

_SYMBOLS = str.maketrans(
    "♣♧♦♢◆♥♡❤♠♤‐‒–—−\"'“”‘’", "CCDDDHHHSS-----      ", "\ufe0e\ufe0f\ufeff\u200b\u2060\\`"
)
_RANK, _SUIT = f"(?:1[0-3]|[1{RANKS}])", f"[{SUITS}]"
#: A rank that stands for a spade is written in full-width characters, which `normalise` never
#: leaves. It keeps its length, so rows still line up, and it cannot be taken for a pile's number.
_WIDE = {ord(char): ord(char) + 0xFEE0 for char in "01" + RANKS}
_BARE = "(?:" + "|".join(["10", "11", "12", "13", "1", *RANKS]).translate(_WIDE) + ")"
_RANKS_ALONE = re.compile(rf"(?<!\w)(?:1[1-3]?|(?:10|[{RANKS}])+)(?!\w)")
_CARD = rf"{_RANK}[ -]?{_SUIT}|{_SUIT}[ -]?{_RANK}|{_BARE}"
_WORD = re.compile(
    rf"(?:(?P<down><)|(?P<bracket>[\[(](?=(?:{_CARD})[\])])))?(?P<card>{_CARD})(?(down)>)"
    r"(?(bracket).)"
    # A hyphen that joins two cards only separates them.
    r"|(?<=[^\s,;|/\[(-])-(?=[\w<\[(])"
    r"|(?P<gap>[\[(] ?[\])]|[\[(]?(?:-+|\*|_+|\b(?:EMPTY|NONE)\b)[\])]?)"
    r"|[\s,;|/\[\]]|\.\s*$"
)
_HEIGHT = f"(?:{_RANK}|0)"
_NAMED_SUIT = f"(?:CLUBS?|DIAMONDS?|HEARTS?|SPADES?|{_SUIT})"
_FOUNDATION = re.compile(
    rf"(?P<suit>{_NAMED_SUIT})(?: ?[-:=]? ?(?P<height>{_HEIGHT})|[-:=] ?-?(?![^\s,;|]))"
    rf"|(?P<rank>{_HEIGHT})[ -]?(?P<of>{_NAMED_SUIT})"
    r"|[\s,;|/\[\]()*_-]|EMPTY|NONE|0\b"
)
_PIECE = re.compile(r"[^\s,;|]+")
#: A card with one wrong or missing character, or several cards run together.
_NEARLY_A_CARD = re.compile(
    rf"[<\[(]?(?:{_RANK}\D?|[A-Z]|.{_SUIT}|{_SUIT}-?\d\d?|.*\d{_SUIT}.*\d{_SUIT}.*)[>\])]?"
)


class Word(NamedTuple):
    #: None for a mark such as `--`, which stands where a card could be.
    card: Card | None
    start: int
    end: int
    down: bool = False
    bracketed: bool = False


class UnreadableError(ValueError):
    """Its argument is the piece of text that could not be read."""


def normalise(text: str) -> str:
    """Upper case, with one character for each suit and kind of dash, and no quotation marks."""
    return unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()


def read_words(text: str) -> list[Word]:
    words = []
    for match in _matches(_WORD, text):
        if spelt := match["card"]:
            spelt = spelt if spelt.isascii() else normalise(spelt) + "S"
            suit = spelt[0] if spelt[0] in SUITS else spelt[-1]
            card = card_of(_rank(spelt.strip(f"{SUITS} -")), SUITS.index(suit))
            words.append(Word(card, *match.span(), bool(match["down"]), bool(match["bracket"])))
        elif match["gap"]:
            words.append(Word(None, *match.span()))
    return words


def as_spades(text: str) -> str:
    """The text with its bare ranks readable as spades, unless it has words or cards with suits."""
    marked = _RANKS_ALONE.sub(lambda ranks: ranks[0].translate(_WIDE), text)
    others = re.findall(r"[^\W_]+", _RANKS_ALONE.sub(" ", text))
    # One or two stray characters are a typing mistake, which then gets its message.
    slips = [each for each in others if each not in ("EMPTY", "NONE")]
    return text if any(each[2:] or re.search(_SUIT, each) for each in slips) else marked


def read_foundations(text: str) -> list[tuple[int, int, str]]:
    """The suit, the height and the spelling of each foundation."""
    return [
        (SUITS.index(suit[0]), _rank(match["height"] or match["rank"] or "0"), match[0])
        for match in _matches(_FOUNDATION, text)
        if (suit := match["suit"] or match["of"])
    ]


def is_cards(text: str) -> bool:
    """Whether it holds nothing but cards and gaps."""
    return _is_all(_WORD, text)


def is_cards_or_foundations(text: str) -> bool:
    return is_cards(text) or _is_all(_FOUNDATION, text)


def cards_among(typed: str, *, capitals: bool) -> list[Card]:
    """The cards in a sentence. If cards are written in `capitals`, "as" and "ah" are words."""
    typed = re.sub(r" (?=[♣♦♥♠❤])", "", typed)
    text = normalise(re.sub(r"\b(?:a[dhs]|ha)\b", "", typed) if capitals else typed)
    pieces = (piece.strip(".?!") for piece in _PIECE.findall(text))
    words = (word for piece in pieces if is_cards(piece) for word in read_words(piece))
    return [word.card for word in words if word.card]


def is_prose(text: str) -> bool:
    """Whether it cannot be cards. A pile with a typing mistake still can, and gets its message."""
    pieces = _PIECE.findall(text)
    if is_cards(text):
        return False
    if all(len(each) < 60 and _is_nearly_a_card(each) for each in pieces):
        return all(map(str.isdigit, pieces))
    cards = sum(is_cards(each) and any(map(str.isalnum, each)) for each in pieces)
    return cards * 2 < len(pieces)


def _is_nearly_a_card(piece: str) -> bool:
    return is_cards(piece) or bool(_NEARLY_A_CARD.fullmatch(piece))


def _rank(text: str) -> int:
    return int(text) if text.isdigit() else RANKS.index(text) + 1


def _is_all(pattern: re.Pattern[str], text: str) -> bool:
    try:
        _matches(pattern, text)
    except UnreadableError:
        return False
    return True


def _matches(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    matches, at = [], 0
    while at < len(text):
        match = pattern.match(text, at)
        if match is None:
            piece = next(m[0] for m in _PIECE.finditer(text) if m.end() > at)
            raise UnreadableError(normalise(piece))
        matches.append(match)
        at = match.end()
    return matches
