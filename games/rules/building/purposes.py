"""What the first move of a line achieves. docs/coach.md defines each sentence.

A sentence names only a card that is in view before the move, and depends on no other card.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..cards import Card
from ..descriptions import Purpose
from ..errors import gettext_noop
from ..notation import CELL, FOUNDATION, REDEAL, TABLEAU, TURN, WASTE, Line, Move, Pile
from ..position import Position
from .moves import Openings, apply


class _Origin(NamedTuple):
    """Where a card lay before the line. This tells two equal cards of two decks apart."""

    pile: Pile
    depth: int


class _Step(NamedTuple):
    """A later move of the line, the position before it, and where its card lay at first."""

    position: Position
    move: Move
    origin: _Origin


class _Tracker:
    """Plays moves, and remembers where each card came from."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._start = position
        self._origins: dict[Pile, list[_Origin]] = {}
        self._moved_to: dict[_Origin, Pile] = {}

    def play(self, move: Move) -> _Origin:
        """Returns the origin of the lowest card that moved."""
        source = self._origins_in(move.source)
        carried = source[-move.size :]
        del source[-move.size :]
        self._origins_in(move.target).extend(carried)
        self._moved_to.update(dict.fromkeys(carried, move.target))
        self.position = apply(self.position, move)
        return carried[0]

    def try_to_play(self, origin: _Origin, target: Pile) -> bool:
        """Move a card, with those on it, if the rules allow. Any cell or foundation will do."""
        source = self._moved_to.get(origin, origin.pile)
        if source == target:
            return True
        position, origins = self.position, self._origins_in(source)
        size = len(origins) - origins.index(origin)
        is_run = source.kind == TABLEAU and size <= position.run_length(source.slot)
        if size > 1 and not (is_run and position.rules.moves_runs):
            return False
        places = Openings(position).for_single(position.cards(source)[-size], source)
        if target.kind == TABLEAU:
            places = [place for place in places if place == target]
        else:
            places = [place for place in places if place.kind == target.kind and size == 1]
        if places:
            self.play(Move(source, places[0], size))
        return bool(places)

    def _origins_in(self, pile: Pile) -> list[_Origin]:
        if pile not in self._origins:
            depths = range(len(self._start.cards(pile)))
            self._origins[pile] = [_Origin(pile, depth) for depth in depths]
        return self._origins[pile]


def purpose(position: Position, line: Line) -> Purpose:
    first = line[0]
    if first == TURN and min(position.rules.turns, len(position.stock)) > 1:
        return Purpose(gettext_noop("Turns the next cards of the stock."))
    if first == TURN:
        return Purpose(gettext_noop("Turns the next card of the stock."))
    if first == REDEAL:
        return Purpose(gettext_noop("Starts another pass through the stock."))
    return _at_once(position, first) or _in_time(position, line)


def _turns_up(position: Position, move: Move) -> bool:
    """Whether the move uncovers a face-down card of a pile."""
    return 0 < position.face_down(move.source) == _left(position, move)


def _at_once(position: Position, move: Move) -> Purpose | None:
    """None if all that the move does is to uncover a face-up card in a pile."""
    card, pile = _carried(position, move), move.source.slot + 1
    if move.target.kind == FOUNDATION:
        if _turns_up(position, move):
            return Purpose(gettext_noop("Sends the %(card)s home and turns up a card."), card)
        if _empties(position, move):
            return Purpose(gettext_noop("Sends the %(card)s home and empties a pile."), card)
        return Purpose(gettext_noop("Sends the %(card)s home."), card)
    if _turns_up(position, move):
        return Purpose(gettext_noop("Turns up a card in pile %(pile)d."), pile=pile)
    if _empties(position, move):
        return Purpose(gettext_noop("Empties pile %(pile)d."), pile=pile)
    if move.source == WASTE:
        return Purpose(gettext_noop("Gets the %(card)s out of the waste."), card)
    if move.source.kind == CELL and move.target.kind == TABLEAU:
        return Purpose(gettext_noop("Frees a cell."))
    if move.source.kind == FOUNDATION:
        return Purpose(gettext_noop("Brings the %(card)s back into play."), card)
    if not _left(position, move):
        return Purpose(gettext_noop("Only moves the %(card)s to another empty place."), card)
    return None


def _in_time(start: Position, line: Line) -> Purpose:
    """The first gain that depends on the move, or else what the move uncovers."""
    first, room = line[0], None
    for step in _dependent_steps(start, line):
        if gain := _sent_home(start, first, step) or _placed(start, first, step):
            return gain
        if gain := _dug_out(start, first, step):
            return gain
        room = room or _rebuilt(start, first, step)
    uncovered = start.cards(first.source)[-first.size - 1]
    return room or Purpose(gettext_noop("Uncovers the %(card)s."), uncovered)


def _dependent_steps(start: Position, line: Line) -> Iterator[_Step]:
    """The moves that could not be played without the first, until a new card comes into view."""
    whole, without_first = _Tracker(start), _Tracker(start)
    whole.play(line[0])
    for move in line[1:]:
        if move in (TURN, REDEAL):
            return
        position = whole.position
        origin = whole.play(move)
        if not without_first.try_to_play(origin, move.target):
            yield _Step(position, move, origin)
        if move.source == WASTE or _turns_up(position, move):
            return


def _sent_home(start: Position, first: Move, step: _Step) -> Purpose | None:
    """A card that is covered now goes home."""
    pile, depth = step.origin
    if step.move.target.kind != FOUNDATION or pile.kind != TABLEAU or pile == first.target:
        return None
    card = start.cards(pile)[depth]
    if step.origin == (first.source, _left(start, first) - 1):
        if start.homes(card):
            return Purpose(gettext_noop("Frees the %(card)s."), card)
        return Purpose(gettext_noop("Uncovers the %(card)s, which soon goes home."), card)
    if depth < len(start.cards(pile)) - (first.size if pile == first.source else 1):
        return Purpose(gettext_noop("Works towards freeing the %(card)s."), card)
    return None


def _placed(start: Position, first: Move, step: _Step) -> Purpose | None:
    """A card that is in the waste or a cell now, and that no pile takes, goes onto a pile."""
    pile, card = step.origin.pile, _carried(step.position, step.move)
    if step.move.target.kind != TABLEAU or pile.kind in (TABLEAU, FOUNDATION):
        return None
    if _has_room(start, card):
        return None
    direct = _takes_the_room(start, first, step)
    if pile == WASTE and direct:
        return Purpose(gettext_noop("Makes room for the %(card)s from the waste."), card)
    if pile == WASTE:
        return Purpose(gettext_noop("Works towards playing the %(card)s from the waste."), card)
    if not direct:
        return Purpose(gettext_noop("Works towards playing the %(card)s from its cell."), card)
    free_cells = apply(step.position, step.move).cells.count(None)
    if first.target.kind != CELL and free_cells > start.cells.count(None):
        return Purpose(gettext_noop("Makes room for the %(card)s, which frees a cell."), card)
    return Purpose(gettext_noop("Makes room for the %(card)s from its cell."), card)


def _dug_out(start: Position, first: Move, step: _Step) -> Purpose | None:
    """A pile to which the first move adds nothing turns up a card, or becomes empty."""
    position, move, _ = step
    if move.source == first.target:
        return None
    pile = move.source.slot + 1
    if _turns_up(position, move):
        return Purpose(gettext_noop("Works towards turning up a card in pile %(pile)d."), pile=pile)
    none_filled = position.tableau.count(()) >= start.tableau.count(())
    if _empties(position, move) and start.cards(move.source) and none_filled:
        return Purpose(gettext_noop("Works towards emptying pile %(pile)d."), pile=pile)
    return None


def _rebuilt(start: Position, first: Move, step: _Step) -> Purpose | None:
    """A card of another pile, which no pile takes now, goes onto the uncovered card."""
    pile, card = step.origin.pile, _carried(step.position, step.move)
    if pile.kind != TABLEAU or pile == first.source or _has_room(start, card):
        return None
    if not _takes_the_room(start, first, step):
        return None
    template = gettext_noop("Makes room for the %(card)s from pile %(pile)d.")
    return Purpose(template, card, pile.slot + 1)


def _has_room(position: Position, card: Card) -> bool:
    openings = Openings(position)
    return bool(openings.builds(card) or openings.spaces_for(card))


def _takes_the_room(start: Position, first: Move, step: _Step) -> bool:
    """Whether the later move builds on the card that the first uncovers."""
    left = start.cards(first.source)[: -first.size]
    return step.move.target == first.source and step.position.cards(first.source) == left


def _carried(position: Position, move: Move) -> Card:
    return position.cards(move.source)[-move.size]


def _left(position: Position, move: Move) -> int:
    return len(position.cards(move.source)) - move.size


def _empties(position: Position, move: Move) -> bool:
    fills_another = move.target.kind == TABLEAU and not position.cards(move.target)
    return move.source.kind == TABLEAU and not _left(position, move) and not fills_another
