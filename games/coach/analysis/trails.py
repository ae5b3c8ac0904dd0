"""The moves that someone tries on the analysis board. Nothing about them is stored."""

from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import rules
from games.errors import RefusedError, explain
from games.play.actions import Gesture
from games.rules import STOCK, Line, Move, NotationError, Pile, Position, RulesError, Unseen

#: In one line of the analysis board or the API.
MOST_MOVES = 1000

#: A card's pile, and how many cards lie under it.
Spot = tuple[str, int]


@dataclass(frozen=True)
class Trail:
    """Legal moves, with the position before the first and after each."""

    positions: tuple[Position, ...]
    moves: Line = ()

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def as_far_as_legal(self, line: Line) -> tuple["Trail", str]:
        """This trail and the legal start of a line, with the reason for any rest."""
        positions, moves, fault = list(self.positions), list(self.moves), ""
        for move in line:
            try:
                moves.append(rules.check(positions[-1], move))
            except RulesError as error:
                parts = {"number": len(moves) + 1, "move": move, "reason": explain(error)}
                fault = _("Move %(number)d of the line, %(move)s, is not legal. %(reason)s") % parts
                break
            positions.append(rules.apply(positions[-1], moves[-1]))
        return Trail(tuple(positions), tuple(moves)), fault

    def then(self, line: Line) -> "Trail":
        _check_length(len(self.moves) + len(line))
        trail, fault = self.as_far_as_legal(line)
        if fault:
            raise RefusedError(fault, code="illegal_move")
        return trail

    def meaning_of(self, gesture: Gesture) -> Line:
        """The moves of a click or a drag. No card goes home by itself."""
        source, size, target, card, _shown = gesture
        if card and rules.visible(self.position).get(source, ())[-size:][:1] != (card,):
            raise RefusedError(_("That card is no longer there."), code="card_moved")
        try:
            if target is None:
                return rules.click(self.position, source, size)
            return rules.drag(self.position, Move(source, target, size))
        except RulesError as error:
            raise RefusedError(explain(error), code="illegal_move") from None

    def unseen(self, at_first: Unseen) -> Unseen:
        return reduce(Unseen.after, self.positions, at_first)

    def spots_of(self, marked: Unseen) -> list[list[Spot]]:
        """After each move, where those cards lie face up that began in the marked places."""
        if not marked.cards:
            return [[] for _ in self.moves]
        first = self.positions[0]
        counts = {Pile(rules.TABLEAU, slot): n for slot, n in enumerate(marked.piles)}
        counts[STOCK] = marked.stock
        marks = {
            pile: [depth < counts.get(pile, 0) for depth in range(len(first.cards(pile)))]
            for pile in first.piles
        }
        spots = []
        for move, (before, after) in zip(self.moves, pairwise(self.positions), strict=True):
            _carry(marks, before, move)
            # Cards can also leave with no move of their own, as a finished suit or a partner does.
            for pile, its in marks.items():
                height = len(after.cards(pile))
                marks[pile] = (its + [False] * height)[:height]
            spots.append(
                [
                    (str(pile), depth)
                    for pile, its in marks.items()
                    for depth in range(after.face_down(pile), len(its))
                    if its[depth]
                ]
            )
        return spots


def _carry(marks: dict[Pile, list[bool]], position: Position, move: Move) -> None:
    source = marks[move.source]
    if move.source == STOCK:
        for pile in rules.stock_action(position).deals_to[: len(source)]:
            marks[pile].append(source.pop())
    elif move.target == STOCK:
        marks[STOCK] = source[::-1]
    elif move.target in marks:
        marks[move.target] += source[-move.size :]


def read_line(text: str) -> Line:
    _check_length(len(text.split()))
    try:
        return rules.parse_line(text)
    except NotationError as error:
        raise RefusedError(explain(error), code="malformed") from None


def _check_length(moves: int) -> None:
    if moves > MOST_MOVES:
        detail = ngettext(
            "A line for analysis can hold %(most)d move.",
            "A line for analysis can hold %(most)d moves.",
            MOST_MOVES,
        ) % {"most": MOST_MOVES}
        raise RefusedError(detail, code="line_too_long")
