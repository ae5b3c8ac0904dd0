"""A game's record as one line of single moves, which is what a review or a replay reads."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from games.play.models import Game
from games.play.record import Record
from games.rules import FOUNDATION, Line, Move, Position, Unseen, apply, parse_line

__all__ = ["PlayedLine", "PlayedMove", "Unseen"]


class PlayedMove(NamedTuple):
    move: Move
    #: The number of the action that it was part of.
    action: int
    #: A card that the table sent home, on dealing or after the player's own move.
    automatic: bool


@dataclass(frozen=True)
class PlayedLine:
    game: Game

    @cached_property
    def record(self) -> Record:
        return Record(self.game)

    @cached_property
    def steps(self) -> list[PlayedMove]:
        """The moves that stand. If all were taken back, those of the last try."""
        game, steps = self.game, []
        for entry in self.record.line_to(game.action_count if game.is_at_deal else game.head):
            for index, move in enumerate(parse_line(entry.moves)):
                by_table = index > 0 or entry.number == game.opening
                automatic = by_table and move.target.kind == FOUNDATION
                steps.append(PlayedMove(move, entry.number, automatic))
        return steps

    @cached_property
    def moves(self) -> Line:
        return tuple(each.move for each in self.steps)

    @cached_property
    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        return list(accumulate(self.moves, apply, initial=self.game.start_position))

    def unseen_before(self, at: int) -> Unseen:
        """What the player had not seen when they chose this move. Undone moves showed cards too."""
        views = [self.positions[at], *self.record.positions(range(1, self.steps[at].action))]
        return Unseen(
            piles=tuple(map(min, zip(*(view.hidden for view in views), strict=True))),
            stock=min(len(view.stock) for view in views),
        )
