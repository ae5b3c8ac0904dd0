"""The three questions that are put to the searches. Every win is replayed by the rules core."""

import time
from dataclasses import replace

from games.rules import IllegalMoveError, Position, SendHome, check, legal_moves, verify

from .choosing import SEARCHES, package_for, ready
from .result import Result, Verdict
from .support import overrides_rules
from .tidy import tidy

DEFAULT_POSITIONS = 1_000_000
#: A hint or a proof first spends this much on a short line. Only if that decides nothing
#: does it go on, to any line at all.
SHORT_LINE_POSITIONS = 60_000


def solve(position: Position, *, positions: int = DEFAULT_POSITIONS, short: bool = False) -> Result:
    """The verdict within a budget. `short` spends the rest of the budget on a shorter line."""
    result = _search(position, positions, short=short)
    return replace(result, moves=tidy(position, result.moves)) if short else result


def hint(position: Position, *, positions: int = DEFAULT_POSITIONS) -> Result:
    """A line that a person would play, soon; or the best move met, if nothing was proved."""
    result = _short_line_first(position, positions, eager=False)
    return replace(result, moves=tidy(position, result.moves))


def prove(position: Position, *, positions: int = DEFAULT_POSITIONS) -> Result:
    """As `hint`, but the line also wins under the game's default for sending cards home."""
    eager = position.rules.send_home is SendHome.EVERY
    result = _short_line_first(position, positions, eager=eager)
    if result.verdict is not Verdict.WON:
        return result
    try:
        return replace(result, moves=tidy(position, result.moves, for_table=True))
    except IllegalMoveError:
        if not eager or _sends_every_card(position):
            raise
        # This search cannot look for such a line, and the one that it found is not one by luck.
        return replace(result, verdict=Verdict.UNKNOWN, moves=(), best=result.moves[0])


def _short_line_first(position: Position, positions: int, *, eager: bool) -> Result:
    first = _search(position, min(positions, SHORT_LINE_POSITIONS), short=True, eager=eager)
    if first.verdict is not Verdict.UNKNOWN or positions <= SHORT_LINE_POSITIONS:
        return first
    second = _search(position, positions - first.positions, eager=eager)
    return replace(
        second, positions=first.positions + second.positions, seconds=first.seconds + second.seconds
    )


def _search(
    position: Position, positions: int, *, short: bool = False, eager: bool = False
) -> Result:
    if positions < 1:
        raise ValueError(f"A search needs a budget of at least 1 position, not {positions}.")
    search = ready(position.rules)
    if search is None:
        return Result(Verdict.WON, 0) if position.won else _unknown(position, 0)
    eager = eager and _sends_every_card(position)
    started = time.thread_time()
    result = search.search(position, positions=positions, short=short, eager=eager)
    if result.verdict is Verdict.LOST and overrides_rules(position.rules):
        result = _unknown(position, result.positions)
    return replace(
        result,
        seconds=time.thread_time() - started,
        moves=verify(position, result.moves) if result.verdict is Verdict.WON else (),
        best=result.best and check(position, result.best),
    )


def _sends_every_card(position: Position) -> bool:
    return SEARCHES[package_for(position.rules)].sends_every_card


def _unknown(position: Position, stored: int) -> Result:
    return Result(Verdict.UNKNOWN, stored, best=next(iter(legal_moves(position)), None))
