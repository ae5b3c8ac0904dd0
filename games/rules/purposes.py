"""What a move achieves, for hints and replays to tell."""

from .descriptions import Purpose
from .moves import apply
from .notation import Line, Move
from .position import FAMILIES, Position

#: How many moves of a line a purpose may look at. A gain that is further off explains nothing.
HORIZON = 12


def purpose(position: Position, line: Line) -> Purpose:
    """The sentence names only a card that is in view before the move, and depends on no other."""
    return FAMILIES[position.rules.family].purpose(position, line[:HORIZON])


def reveals(position: Position, move: Move) -> bool:
    """Whether a legal move shows a card that was face down."""
    after = apply(position, move)
    return sum(after.hidden) < sum(position.hidden) or len(after.stock) < len(position.stock)
