"""Where two players' lines on one board went different ways."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.coach.analysis.ratings import ANALYSIS, Ratings
from games.coach.analysis.words import Shown, spoken
from games.coach.played import PlayedLine
from games.jobs.asking import Charge, Waiting
from games.play.boards import board_html
from games.rules import Move, Position, apply

MOST_PARTINGS = 3
#: Lines that meet again within so many moves only made the same ones in another order.
_SAME_WITHIN = 8


class Choice(NamedTuple):
    position: Position
    move: Move

    @property
    def board(self) -> SafeString:
        return board_html(self.position, marked=self.move)

    @property
    def words(self) -> str:
        return spoken(self.position, self.move)


@dataclass(frozen=True)
class Parting:
    after_moves: int
    mine: Choice
    theirs: Choice


@dataclass(frozen=True)
class Comparison:
    mine: PlayedLine
    theirs: PlayedLine

    @cached_property
    def partings(self) -> list[Parting]:
        mine, theirs = self.mine, self.theirs
        shapes = [position.shape for position in mine.positions]
        # Of a position that came twice, the later time, from which the player really went on.
        places = {position.shape: at for at, position in enumerate(theirs.positions)}
        found = (
            Parting(
                at,
                Choice(mine.positions[at], move),
                Choice(theirs.positions[place], theirs.moves[place]),
            )
            for at, move in enumerate(mine.moves)
            if (place := places.get(shapes[at], len(theirs.moves))) < len(theirs.moves)
            and not any(shape in places for shape in shapes[at + 1 : at + 1 + _SAME_WITHIN])
        )
        return list(islice(found, MOST_PARTINGS))

    def chances(self, parting: Parting, charge: Charge) -> list[Shown | None] | Waiting:
        """Of the two choices, for one who has seen what I had. While it is `Waiting`, ask again."""
        position, unseen = parting.mine.position, self.mine.unseen_before(parting.after_moves)
        found = ANALYSIS.rate(position, unseen, player=self.mine.game.player, charge=charge)
        if not isinstance(found, Ratings):
            return found
        by_shape = {apply(position, each.line[0]).shape: Shown(each) for each in found.moves}
        return [by_shape.get(apply(*each).shape) for each in (parting.mine, parting.theirs)]
