"""Playing on from a position that the coach showed."""

from django.utils.translation import gettext as _

from accounts.models import Player
from games.errors import RefusedError
from games.play import starting
from games.play.models import Game, Origin, Plan
from games.rules import Line, Position, format_line, replay


def skip(position: Position, line: Line, moves: int) -> tuple[Position, Line]:
    """The position after the first moves of a line, and the rest of the line."""
    position = replay(position, line[:moves])
    if position.won:
        raise RefusedError(_("The game is won, so there is nothing left to play."))
    return position, line[moves:]


def start(player: Player, position: Position, line: Line) -> Game:
    """A practice game. Its hints follow the winning line, if one is given."""
    game = starting.start(player, position, Origin.PRACTICE)
    if line:
        Plan.objects.create(game=game, start=game.start, line=format_line(line))
    return game
