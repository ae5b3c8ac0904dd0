"""Where a win took more moves than it needed. The rules core checks every saving."""

from collections.abc import Iterator, Sequence

from games.rules import STOCK, IllegalMoveError, Line, Move, Position, replay

from .ratings import Detour

#: A card's second move is looked for among this many that follow its first.
_REACH = 20


def detours(positions: Sequence[Position], moves: Line) -> list[Detour]:
    """They do not overlap, so their savings add up."""
    shapes = [position.shape for position in positions]
    last_visit = {shape: at for at, shape in enumerate(shapes)}
    found, at = [], 0
    while at < len(moves):
        back = last_visit[shapes[at]]
        detour = (
            Detour(at + 1, back, back - at) if back > at else _moved_twice(positions, moves, at)
        )
        if detour:
            found.append(detour)
        at = detour.last if detour else at + 1
    return found


def _moved_twice(positions: Sequence[Position], moves: Line, at: int) -> Detour | None:
    first = moves[at]
    if STOCK in first[:2]:
        return None
    height = len(positions[at].cards(first.target))
    for later in range(at + 1, min(at + _REACH, len(moves))):
        second = moves[later]
        if (
            second.source == first.target
            and len(positions[later + 1].cards(second.source)) <= height
        ):
            for line in _shorter(first, moves[at + 1 : later], second):
                if _leads(positions[at], line, positions[later + 1]):
                    card = positions[at].cards(first.source)[-first.size]
                    return Detour(at + 1, later + 1, later + 1 - at - len(line), str(card))
            break
    return None


def _shorter(first: Move, between: Line, second: Move) -> Iterator[Line]:
    """Ways to do without the stop: stay put, go at once, or go only in the end."""
    direct = Move(first.source, second.target, first.size)
    if direct.source == direct.target:
        yield between
    else:
        yield (direct, *between)
        yield (*between, direct)


def _leads(start: Position, line: Line, end: Position) -> bool:
    try:
        return replay(start, line) == end
    except IllegalMoveError:
        return False
