"""A game's record as one line of single moves, which is what a review or a replay reads."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, zip_longest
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
    #: Made while a hint was on show.
    hinted: bool = False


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
                steps.append(PlayedMove(move, entry.number, automatic, entry.helped))
        return steps

    @cached_property
    def moves(self) -> Line:
        return tuple(each.move for each in self.steps)

    @cached_property
    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        return list(accumulate(self.moves, apply, initial=self.game.start_position))

    @cached_property
    def unseen(self) -> list[Unseen]:
        """For each position, what the player had not seen when they moved on from it."""
        unseen = Unseen.of(self.positions[0])
        standing = {step.action for step in self.steps}
        # Moves that were undone showed cards too. The earliest of them is last in the list.
        numbers = [n for n in range(max(standing, default=0), 0, -1) if n not in standing]
        views = self.record.positions(numbers) if unseen.cards else []
        undone, found = list(zip(numbers, views, strict=False)), []
        for position, step in zip_longest(self.positions, self.steps):
            while step and undone and undone[-1][0] < step.action:
                unseen = unseen.after(undone.pop()[1])
            unseen = unseen.after(position)
            found.append(unseen)
        return found

    def unseen_before(self, at: int) -> Unseen:
        """What the player had not seen when they chose this move."""
        return self.unseen[at]
