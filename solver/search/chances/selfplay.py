"""Whole games of the strong player."""

from collections.abc import Iterator

from games.rules import Move, Position, Unseen, play

from ..solving import hint
from .advice import advise

#: Where the solver proves nothing, a hint is its best try. So many of those are followed in a game.
_UNPROVED_TRIES = 3


def hinted_moves(position: Position) -> Iterator[Move]:
    """The moves of a player who follows the no-peek hints to the end, checked by the rules core."""
    unseen, tries = Unseen.of(position), 0
    while not position.won:
        if unseen.cards > 1:
            line = advise(position, unseen)
        else:
            found, tries = hint(position), tries + 1
            line = found.moves or ((found.best,) if found.best and tries <= _UNPROVED_TRIES else ())
        if not line:
            return
        for move in line:
            position = play(position, move)
            unseen = unseen.after(position)
            yield move
