"""From a file or a pasted text to a position."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf

import charset_normalizer

from ..building import Building
from ..covering import Pyramid, TriPeaks
from ..covering.family import Covering
from ..errors import BoardError, OtherGameError, gettext_noop, ngettext_noop
from ..notation import WASTE
from ..position import FAMILIES, Position
from ..row import Rules
from ..spider import Spider
from ..variants import VARIANTS
from .counting import Divider, Reader
from .covering import PyramidReader, TriPeaksReader
from .layout import Kind, TypedCard
from .reader import PileReader
from .sections import Sections
from .spider import SpiderReader

MAX_BOARD_BYTES = 16 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
#: No board has more lines, and to try such a text as every game would hold up a web thread.
_MOST_LINES = 300
_READERS: dict[type, type[Reader]] = {
    Building: PileReader,
    Spider: SpiderReader,
    Pyramid: PyramidReader,
    TriPeaks: TriPeaksReader,
}


class _Text:
    """A board's text. Most games divide it alike, so that is done once for them all."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.may_name_a_pass = "pass" in text.lower()
        self._divided: dict[Divider, list[Sections] | BoardError] = {}

    def ways(self, rules: Rules) -> list[Sections]:
        divide = _reader(rules).divider(rules)
        if divide not in self._divided:
            try:
                self._divided[divide] = divide(self._text)
            except BoardError as error:
                self._divided[divide] = error
        if isinstance(ways := self._divided[divide], BoardError):
            raise ways
        return ways


def decode_board(data: bytes) -> str:
    """A file's text, whichever editor saved it."""
    _check_size(len(data))
    # A board is no language, so the library is given one character to judge as prose. It then
    # takes the first encoding that fits all the bytes, and a title cannot spoil the suit symbols.
    matches = charset_normalizer.from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    return str(matches.best() or "")


def parse_board(rules: Rules, text: str, *, whole: bool = True) -> Position:
    """The position, or BoardError naming the line and the cause.

    With `whole=False` cards may be left out, as when a test draws only the part that matters.
    """
    position = _parse(rules, text, whole=whole, drawn=not whole)
    if isinstance(FAMILIES[rules.family], Covering):
        return position
    # A card on top turns up, as it does in play.
    piles = zip(position.tableau, position.hidden, strict=True)
    return position._replace(hidden=tuple(min(down, len(cards[1:])) for cards, down in piles))


def parse_draft(rules: Rules, text: str) -> Position:
    """A board that is still being made: cards may be missing, and a top card may be face down."""
    return _parse(rules, text if text.strip() else ":", whole=False, drawn=False)


def _parse(rules: Rules, text: str, *, whole: bool, drawn: bool) -> Position:
    _reader(rules)
    _check_size(len(text.encode(errors="replace")))
    board = _Text(text)
    try:
        position, reader = _read(rules, board.ways(rules), whole=whole, drawn=drawn)
        if not drawn:
            _check_not_a_relative(position, reader, board)
    except BoardError as error:
        if (
            not drawn
            and len(text.splitlines()) <= _MOST_LINES
            and (games := _other_games(rules, board))
        ):
            raise OtherGameError(error, games) from None
        raise
    return position


def _reader(rules: Rules) -> type[Reader]:
    for family, reader in _READERS.items():
        if isinstance(FAMILIES[rules.family], family):
            return reader
    raise BoardError(
        gettext_noop("A board of %(game)s cannot be read from text. Give a deal number."),
        game=rules.name,
    )


def _read(
    rules: Rules, ways: list[Sections], *, whole: bool = True, drawn: bool = False
) -> tuple[Position, Reader]:
    """What every way of dividing the lines that can be read agrees on."""
    found, errors = [], []
    for sections in ways[:1] if drawn else ways:
        reader = _reader(rules)(rules, whole=whole, drawn=drawn)
        try:
            found.append((reader.read(sections), reader))
        except BoardError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    if not drawn and all(reader.misfit for _, reader in found):
        # The first pile may be the end of a wrapped talon, and a last blank line an empty pile.
        for sections in ways[1:]:
            reader = _reader(rules)(rules, whole=whole)
            with suppress(BoardError):
                position = reader.read(sections._replace(pads=True))
                found += [] if reader.misfit else [(position, reader)]
    found = [each for each in found if not each[1].misfit] or found
    if any(position != found[0][0] for position, _ in found):
        raise (
            ways[0]
            .body[0]
            .error(
                gettext_noop(
                    "Line %(line)d could belong to the line above or to the piles. "
                    "Put a line that says Tableau: before the piles."
                )
            )
        )
    return found[0]


def _check_not_a_relative(position: Position, reader: Reader, board: _Text) -> None:
    """Games with as many piles can read each other's boards, but differ in cells and deals."""
    rules, listed, headed = (
        position.rules,
        reader.cells_listed,
        board.ways(position.rules)[0].headed,
    )
    if Kind.PASS not in headed:
        _check_names_no_pass(rules, board)
    if reader.misfit and reader.misfit.down and Kind.WASTE not in headed:
        # Spider has the ten piles and two decks of other games, but hides more and has no waste.
        for other, _ in _readings_as_others(rules, board):
            if other.rules.stock_size and WASTE not in other.piles and WASTE in position.piles:
                raise _misplaced(rules, reader.misfit)
    is_named = listed == rules.cells and (listed or Kind.STOCK in headed)
    if is_named or (listed <= rules.cells and not reader.misfit):
        return
    for other, _ in _readings_as_others(rules, board):
        if listed and (listed, rules.piles) == (other.rules.cells, other.rules.piles):
            raise headed[Kind.CELLS][0].error(
                ngettext_noop(
                    "Line %(line)d lists %(found)d cell, but %(game)s has %(cells)d.",
                    "Line %(line)d lists %(found)d cells, but %(game)s has %(cells)d.",
                    listed,
                ),
                found=listed,
                game=rules.name,
                cells=rules.cells,
            )
        is_a_deal = tuple(map(len, other.tableau)) == other.rules.pile_sizes != rules.pile_sizes
        if reader.misfit and is_a_deal:
            raise _misplaced(rules, reader.misfit)


def _misplaced(rules: Rules, typed: TypedCard) -> BoardError:
    return typed.line.error(
        gettext_noop("Line %(line)d: %(game)s can neither deal nor play %(card)s there."),
        game=rules.name,
        card=typed.card,
    )


def _check_names_no_pass(rules: Rules, board: _Text) -> None:
    """The rows of a pyramid are as long as Klondike's piles, and its pass would be a title."""
    for other in VARIANTS.values():
        if other.passes and board.may_name_a_pass:
            try:
                ways = board.ways(other)
                line = ways[0].headed[Kind.PASS][0]
                _read(other, ways)
            except (BoardError, KeyError):
                continue
            raise line.error(
                gettext_noop("Line %(line)d names a pass, but %(game)s does not count them."),
                game=rules.name,
            )


def _other_games(rules: Rules, board: _Text) -> dict[str, str]:
    """The slug and name of each game that the board fits best."""
    scores = {
        position.rules: (
            tuple(map(len, position.tableau)) == position.rules.pile_sizes,
            reader.cells_listed == position.rules.cells,
            position.hidden == position.rules.face_down,
            Kind.PASS in board.ways(position.rules)[0].headed,
        )
        for position, reader in _readings_as_others(rules, board)
    }
    return {game.slug: game.name for game in scores if scores[game] == max(scores.values())}


def _readings_as_others(rules: Rules, board: _Text) -> Iterator[tuple[Position, Reader]]:
    for other in VARIANTS.values():
        if other != rules:
            with suppress(BoardError):
                position, reader = _read(other, board.ways(other))
                if not reader.misfit:
                    yield position, reader


def _check_size(size: int) -> None:
    if size > MAX_BOARD_BYTES:
        raise BoardError(gettext_noop("The board is over 16 KB; a real one is under 1 KB."))
