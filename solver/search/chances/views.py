"""A position as its player knows it."""

from itertools import accumulate
from typing import NamedTuple

from games.rules import DEAL_ROW, Line, Position, Unseen, apply
from games.rules.spider.moves import with_row


class View(NamedTuple):
    #: Masked, so that nothing which is worked out from it can depend on how unseen cards lie.
    position: Position
    unseen: Unseen

    @classmethod
    def of(cls, position: Position, unseen: Unseen | None) -> "View":
        unseen = (unseen or Unseen.of(position)).after(position)
        if unseen.cards == 1:
            # The last card is the one that is missing.
            unseen = Unseen((0,) * len(unseen.piles), 0)
        return cls(unseen.masked(position), unseen)

    @property
    def is_open(self) -> bool:
        return not self.unseen.cards

    @property
    def can_look_through_stock(self) -> bool:
        """Whether the stock holds unseen cards that the player can see without any cost.

        It costs one of a limited number of passes, or the cards that the next pass would not reach.
        """
        rules, waste = self.position.rules, self.position.waste
        is_free = rules.redeal and not rules.passes and len(waste) % rules.turns == 0
        return is_free and self.unseen.stock > 0

    def shows_a_card(self, later: Position) -> bool:
        return self.unseen.after(later) != self.unseen

    def as_far_as_seen(self, line: Line) -> Line:
        """The line up to the first move that shows an unseen card."""
        for made, later in enumerate(accumulate(line, apply, initial=self.position)):
            if self.shows_a_card(later):
                return line[:made]
        return line

    def end_of(self, line: Line) -> Position:
        position = self.position
        for move in line:
            if self.shows_a_card(position):
                raise ValueError("Only the last move of a line may show an unseen card.")
            # An unseen row is only a mask, so it must not finish a suit.
            is_masked = move == DEAL_ROW and self.shows_a_card(with_row(position))
            position = with_row(position) if is_masked else apply(position, move)
        return position
