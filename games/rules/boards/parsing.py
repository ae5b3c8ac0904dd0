"""From a file or a pasted text to a position."""

import codecs

from ..errors import BoardError, gettext_noop
from ..position import Position
from ..variants import Rules
from .layout import is_rows, pile_lines, split_lines, typed_card
from .reader import Reader

MAX_BOARD_BYTES = 16 * 1024


def decode_board(data: bytes) -> str:
    """A file's text, whichever editor saved it."""
    _check_size(len(data))
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", errors="replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parse_board(rules: Rules, text: str, *, whole: bool = True) -> Position:
    """The position, or BoardError naming the line and the cause.

    With `whole=False` cards may be left out, as when a test draws only the part that matters.
    """
    _check_size(len(text.encode(errors="replace")))
    headed, body = split_lines(text)
    reader = Reader(rules)
    foundations = reader.foundations(headed.get("foundations"))
    cells = reader.cells(headed.get("cells"))
    # Before the lines are counted, so that a misspelt heading is not reported as a pile too many.
    for line in body:
        for word in line.words:
            typed_card(word, line)
    piles = reader.rows(body) if is_rows(rules, body) else reader.piles(pile_lines(rules, body))
    position = Position(
        rules,
        tableau=tuple(cards for cards, _ in piles),
        hidden=tuple(down for _, down in piles),
        cells=cells,
        foundations=foundations,
        stock=reader.stock(headed.get("stock"))[::-1],
        waste=reader.stock(headed.get("waste")),
    )
    if whole:
        reader.check_whole(position, headed)
    return position


def _check_size(size: int) -> None:
    if size > MAX_BOARD_BYTES:
        raise BoardError(gettext_noop("The board is over 16 KB; a real one is under 1 KB."))
