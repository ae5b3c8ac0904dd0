"""Looking a position up on a known line of play."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from games.rules import Line, Position, Rules, RulesError, apply, check, decode, parse_line

#: Each takes about 100 KB. A player who follows hints asks for the same one after every move.
_REMEMBERED = 128


class KnownLine(Mapping[Position, Line]):
    """For each position on a line, what is left of the line from the last time that it is there."""

    def __init__(self, moves: Line = (), places: Mapping[Position, int] | None = None) -> None:
        self._moves, self._places = moves, places or {}

    def __getitem__(self, position: Position) -> Line:
        return self._moves[self._places[position] :]

    def __iter__(self) -> Iterator[Position]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


@lru_cache(maxsize=_REMEMBERED)
def known_line(rules: Rules, start: str, line: str, *, must_win: bool = True) -> KnownLine:
    """From a stored position and line, replayed by the rules core. Empty if the line fails."""
    position, places, moves = decode(rules, start), {}, []
    try:
        for played, move in enumerate(parse_line(line)):
            places[position] = played
            moves.append(check(position, move))
            position = apply(position, moves[-1])
    except RulesError:
        return KnownLine()
    return KnownLine(tuple(moves), places) if position.won or not must_win else KnownLine()
