"""Replaying lines. Nothing counts as won until it has been through here."""

from collections.abc import Iterable, Sequence

from .errors import IllegalMoveError, gettext_noop
from .moves import apply, check, held_after, play, send_home
from .notation import FOUNDATION, Line, Move
from .position import Held, Position
from .row import SendHome


def replay(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def verify(position: Position, moves: Iterable[Move]) -> Line:
    """A winning line with every foundation named, or IllegalMoveError if it does not win."""
    line = []
    for move in moves:
        line.append(check(position, move))
        position = apply(position, line[-1])
    if not position.won:
        raise IllegalMoveError(gettext_noop("The line ends before the game is won."))
    return tuple(line)


def verify_for_table(position: Position, moves: Sequence[Move]) -> Line:
    """As `verify`, and the line must also survive the game's default for sending cards home.

    Safe cards never cost a win, so only a default of every card asks more of a line.
    """
    line = verify(position, moves)
    if position.rules.send_home is SendHome.EVERY:
        held: Held = frozenset()
        for number, move in enumerate(line):
            waiting = send_home(position, SendHome.EVERY, held)
            if waiting and (move.target.kind != FOUNDATION or move.source in held):
                raise IllegalMoveError(
                    gettext_noop("Move %(number)d keeps down a card that the table sends home."),
                    number=number + 1,
                )
            position, held = apply(position, move), held_after(held, [move])
    return line
