"""A game's record as one line of single moves, which is what a review or a replay reads."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from games.play.models import Game
from games.rules import FOUNDATION, Line, Move, Position, apply, decode, parse_line


class Played(NamedTuple):
    move: Move
    #: The number of the action that it was part of.
    action: int
    #: A card that the table sent home, on dealing or after the player's own move.
    automatic: bool


class Unseen(NamedTuple):
    """How many cards at the bottom of each pile, and of the stock, have never been in view."""

    piles: tuple[int, ...]
    stock: int

    @property
    def cards(self) -> int:
        return sum(self.piles) + self.stock


@dataclass(frozen=True)
class Course:
    game: Game

    @cached_property
    def played(self) -> list[Played]:
        """The moves that stand. If all were taken back, those of the last try."""
        rows = self.game.actions.values_list("number", "parent", "moves")
        actions = {number: (parent, moves) for number, parent, moves in rows}
        backwards, number = [], self.game.action_count if self.game.is_at_deal else self.game.head
        while number:
            parent, text = actions[number]
            for index, move in reversed(list(enumerate(parse_line(text)))):
                by_table = index > 0 or number == self.game.opening
                backwards.append(Played(move, number, by_table and move.target.kind == FOUNDATION))
            number = parent
        return backwards[::-1]

    @cached_property
    def moves(self) -> Line:
        return tuple(each.move for each in self.played)

    @cached_property
    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        return list(accumulate(self.moves, apply, initial=self.game.start_position))

    def unseen_before(self, at: int) -> Unseen:
        """As the player chose the move from this position. Undoing does not unsee a card."""
        earlier = self.game.actions.filter(number__lt=self.played[at].action)
        boards = earlier.values_list("board", flat=True)
        views = [self.positions[at], *(decode(self.game.rules, board) for board in boards)]
        return Unseen(
            piles=tuple(map(min, zip(*(view.hidden for view in views), strict=True))),
            stock=min(len(view.stock) for view in views),
        )
