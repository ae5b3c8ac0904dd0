"""Why a choice was costly: what it did that the better line does not, read from both by the rules.

A reason is stored as a code, a card and a pile. The code is also the kind of mistake for habits.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.names import with_cards
from games.play.names import partner
from games.rules import (
    CELL,
    DEAL_ROW,
    FAMILIES,
    FOUNDATION,
    STOCK,
    TABLEAU,
    TURN,
    WASTE,
    Card,
    Line,
    Move,
    Position,
    apply,
    layout,
    parse_card,
)
from games.rules.covering.family import Covering
from games.rules.purposes import reveals

#: How much of the better line is shown, and so how much a reason may rest on.
SHOWN_MOVES = 8


class Reason(models.TextChoices):
    WASTE_PASSED = "waste_passed", _("Turning the stock past a playable card")
    LEFT_FACE_DOWN = "left_face_down", _("Leaving a card face down")
    PILE_NOT_EMPTIED = "pile_not_emptied", _("Missing the chance to empty a pile")
    HOME_MISSED = "home_missed", _("Not sending a card home")
    STOCK_TOO_SOON = "stock_too_soon", _("Turning the stock too soon")
    SPACE_FILLED = "space_filled", _("Filling an empty pile too early")
    SPACE_MISUSED = "space_misused", _("Giving an empty pile to the wrong card")
    HOME_TOO_SOON = "home_too_soon", _("Sending a card home too soon")
    CELL_FILLED = "cell_filled", _("Using up a cell")
    CARD_COVERED = "card_covered", _("Covering a card that is needed")
    WRONG_PLACE = "wrong_place", _("Putting the right card in the wrong place")
    NEEDLESS_MOVE = "needless_move", _("Moving a card that was better left alone")
    DEALT_TOO_SOON = "dealt_too_soon", _("Dealing a row too soon")
    OFF_SUIT = "off_suit", _("Building on another suit")
    WRONG_PARTNER = "wrong_partner", _("Pairing a card with the wrong partner")
    LEFT_COVERED = "left_covered", _("Taking the card that uncovers less")
    # Translators: The last of a list of kinds of mistake.
    OTHER = "other", _("Other")


_SENTENCES = {
    Reason.WASTE_PASSED: _("You turned the stock while the waste's %(card)s could be played."),
    Reason.LEFT_FACE_DOWN: _("You left a card face down in pile %(pile)d that could be turned up."),
    Reason.PILE_NOT_EMPTIED: _("You passed up the chance to empty pile %(pile)d."),
    Reason.HOME_MISSED: _("You did not send the %(card)s home while you could."),
    Reason.STOCK_TOO_SOON: _("You turned the stock while the %(card)s had a move to make first."),
    Reason.SPACE_FILLED: _(
        "You filled empty pile %(pile)d, where the better line keeps more room."
    ),
    Reason.SPACE_MISUSED: _("You filled an empty pile, but the %(card)s had a better use for one."),
    Reason.HOME_TOO_SOON: _("You sent the %(card)s home, but the better line keeps it in play."),
    Reason.CELL_FILLED: _("You used up a cell on the %(card)s, where the better line saves one."),
    Reason.CARD_COVERED: _("You covered the %(card)s, which the better line needs."),
    Reason.WRONG_PLACE: _("The %(card)s had a better place to go."),
    Reason.NEEDLESS_MOVE: _("It was better to leave the %(card)s alone and use the stock."),
    Reason.DEALT_TOO_SOON: _("You dealt a row while the %(card)s had a move to make first."),
    Reason.OFF_SUIT: _("You put the %(card)s on another suit, when it could go on its own."),
    Reason.WRONG_PARTNER: _("The %(card)s had a better partner."),
    Reason.LEFT_COVERED: _("Taking the %(card)s would have uncovered more cards."),
    Reason.OTHER: _("Another move was stronger."),
}


class Why(NamedTuple):
    reason: Reason
    #: The code of a card that was in view when the choice was made, or nothing.
    card: str = ""
    #: A tableau pile, counted from 1.
    pile: int = 0

    @property
    def sentence(self) -> str:
        card = self.card and parse_card(self.card)
        return with_cards(str(_SENTENCES[self.reason]), card=card, pile=self.pile)


def up_to_a_card(position: Position, line: Line) -> Line:
    """The first moves of a line, up to one that turns a card."""
    for index, move in enumerate(line):
        if reveals(position, move) or move.target == STOCK:
            return line[: index + 1]
        position = apply(position, move)
    return line


def shown_part(position: Position, line: Line) -> Line:
    return up_to_a_card(position, line[:SHOWN_MOVES])


def main_move(position: Position, action: Line) -> tuple[Move, Card | None]:
    """Of a relay, the move that carries the card which the player picked up; and that card."""
    steps = _Course(position, action).steps
    return next(step for step in reversed(steps) if step[0].source == action[0].source)


def explain(position: Position, played: Line, better: Line) -> Why:
    """The first reason that is true of the two lines."""
    mine, other = _Course(position, played), _Course(position, shown_part(position, better))
    move, card = main_move(position, played)
    first, wanted = other.steps[0]
    # Where single cards cover each other, nothing is built and no pile is worth emptying.
    has_piles = not layout(position.rules).places
    if card is None:
        if move == TURN and any(each.source == WASTE and moved for each, moved in other.steps):
            return Why(Reason.WASTE_PASSED, str(position.waste[-1]))
        too_soon = Reason.DEALT_TOO_SOON if move == DEAL_ROW else Reason.STOCK_TOO_SOON
        fallback = Why(too_soon, str(wanted)) if wanted else Why(Reason.OTHER)
        return (has_piles and _gain_missed(mine, other)) or fallback
    if has_piles and (found := _harm_done(move, card, mine, other)):
        return found
    if wanted is None:
        return Why(Reason.NEEDLESS_MOVE, str(card))
    if not has_piles:
        return _wrong_card_taken(position, move, first) or Why(Reason.OTHER)
    if (first.source, wanted) == (move.source, card):
        is_off_suit = _joins(position, first, card) and _only_builds(position, move, card)
        return Why(Reason.OFF_SUIT if is_off_suit else Reason.WRONG_PLACE, str(card))
    return _gain_missed(mine, other) or Why(Reason.OTHER)


@dataclass(frozen=True)
class _Course:
    """What a line does, from a position."""

    start: Position
    line: Line

    @cached_property
    def positions(self) -> list[Position]:
        return list(accumulate(self.line, apply, initial=self.start))

    @cached_property
    def steps(self) -> list[tuple[Move, Card | None]]:
        """Each move with the card that it carries; a move of the stock carries none."""
        return [
            (move, None if STOCK in move[:2] else position.cards(move.source)[-move.size])
            for move, position in zip(self.line, self.positions, strict=False)
        ]

    @property
    def end(self) -> Position:
        return self.positions[-1]

    @property
    def spaces(self) -> int:
        return self.end.tableau.count(())

    @property
    def sent_home(self) -> list[Card]:
        return [card for move, card in self.steps if card and move.target.kind == FOUNDATION]

    @property
    def put_in_spaces(self) -> list[Card]:
        return [
            card
            for (move, card), before in zip(self.steps, self.positions, strict=False)
            if card and move.target.kind == TABLEAU and not before.cards(move.target)
        ]

    def in_view(self, cards: list[Card]) -> list[Card]:
        """Those that could be seen before the line began."""
        start = self.start
        piles = zip(start.tableau, start.hidden, strict=True)
        seen = {card for pile, down in piles for card in pile[down:]}
        return [card for card in cards if card in seen or card in (*start.cells, *start.waste[-1:])]


def _harm_done(move: Move, card: Card, mine: _Course, other: _Course) -> Why | None:
    start, target = mine.start, move.target
    if target.kind == FOUNDATION:
        return None if card in other.sent_home else Why(Reason.HOME_TOO_SOON, str(card))
    if target.kind == CELL:
        saves = other.end.cells.count(None) > mine.end.cells.count(None)
        return Why(Reason.CELL_FILLED, str(card)) if saves else None
    if under := start.cards(target):
        uses = (
            each.source == target or (each.target == target and moved != card)
            for each, moved in other.steps
            if target in each[:2]
        )
        return Why(Reason.CARD_COVERED, str(under[-1])) if next(uses, False) else None
    if other.spaces > mine.spaces:
        return Why(Reason.SPACE_FILLED, pile=target.slot + 1)
    rivals = other.in_view(other.put_in_spaces)
    if rivals and card not in other.put_in_spaces:
        return Why(Reason.SPACE_MISUSED, str(rivals[-1]))
    return None


def _joins(position: Position, move: Move, card: Card) -> bool:
    """Whether the card can afterwards move together with the one that it is put on."""
    return any(top in position.rules.run_parents[card] for top in position.cards(move.target)[-1:])


def _only_builds(position: Position, move: Move, card: Card) -> bool:
    is_on_a_card = move.target.kind == TABLEAU and bool(position.cards(move.target))
    return is_on_a_card and not _joins(position, move, card)


def _wrong_card_taken(start: Position, mine: Move, other: Move) -> Why | None:
    """In Pyramid and TriPeaks, for two moves that each take a card or a pair."""
    shared = set(mine[:2]) & set(other[:2])
    if len(shared) == 1 and partner(start, mine) and partner(start, other):
        return Why(Reason.WRONG_PARTNER, str(start.cards(*shared)[-1]))
    if not partner(start, other) and _uncovered_by(start, other) > _uncovered_by(start, mine):
        return Why(Reason.LEFT_COVERED, str(start.cards(other.source)[-1]))
    return None


def _uncovered_by(start: Position, move: Move) -> int:
    family = FAMILIES[start.rules.family]
    if not isinstance(family, Covering):
        return 0
    return len({*family.uncovered(apply(start, move))} - {*family.uncovered(start)})


def _gain_missed(mine: _Course, other: _Course) -> Why | None:
    start = mine.start
    for slot, down in enumerate(start.hidden):
        if other.end.hidden[slot] < down == mine.end.hidden[slot]:
            return Why(Reason.LEFT_FACE_DOWN, pile=slot + 1)
    for slot, cards in enumerate(other.end.tableau):
        emptied = start.tableau[slot] and mine.end.tableau[slot] and not cards
        if emptied and other.spaces > mine.spaces:
            return Why(Reason.PILE_NOT_EMPTIED, pile=slot + 1)
    missed = [card for card in other.in_view(other.sent_home) if card not in mine.sent_home]
    return Why(Reason.HOME_MISSED, str(missed[0])) if missed else None
