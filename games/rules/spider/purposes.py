"""What the first move of a Spider line achieves. docs/coach.md defines each sentence."""

from ..descriptions import Purpose
from ..errors import gettext_noop
from ..notation import DEAL_ROW, Line, Move
from ..position import Position
from .moves import apply


def purpose(position: Position, line: Line) -> Purpose:
    first = line[0]
    if first == DEAL_ROW:
        return Purpose(gettext_noop("Deals a new row."))
    card, pile = position.cards(first.source)[-first.size], first.source.slot + 1
    if _finishes(position, first):
        return Purpose(gettext_noop("Finishes a suit from King to Ace."))
    if _turns_up(position, first):
        return Purpose(gettext_noop("Turns up a card in pile %(pile)d."), pile=pile)
    if _empties(position, first):
        return Purpose(gettext_noop("Empties pile %(pile)d."), pile=pile)
    if _joins(position, first) and position.rules.suits > 1:
        return Purpose(gettext_noop("Joins the %(card)s to its own suit."), card)
    if not (left := position.cards(first.source)[: -first.size]):
        return Purpose(gettext_noop("Only moves the %(card)s to another empty place."), card)
    if _fills_for_deal(position, line):
        return Purpose(gettext_noop("Fills an empty pile, since a row needs every pile filled."))
    if gain := _in_time(position, line):
        return gain
    if _joins(position, first):
        return Purpose(gettext_noop("Joins the %(card)s to a run."), card)
    return Purpose(gettext_noop("Uncovers the %(card)s."), left[-1])


def _in_time(start: Position, line: Line) -> Purpose | None:
    """The first gain of a move that uses what the first one uncovers, or a later such move does.

    It looks no further than the next card that comes into view.
    """
    position, uncovered, joined = apply(start, line[0]), {line[0].source}, None
    for move in line[1:]:
        if move == DEAL_ROW:
            break
        if uncovered & {move.source, move.target}:
            uncovered.add(move.source)
            pile = move.source.slot + 1
            if _finishes(position, move):
                return Purpose(gettext_noop("Works towards finishing a suit."))
            if _turns_up(position, move):
                template = gettext_noop("Works towards turning up a card in pile %(pile)d.")
                return Purpose(template, pile=pile)
            if _empties(position, move) and position.tableau.count(()) >= start.tableau.count(()):
                if start.cards(move.source):
                    return Purpose(gettext_noop("Works towards emptying pile %(pile)d."), pile=pile)
            elif not joined and _joins(position, move):
                template = gettext_noop("Works towards joining the %(card)s to a run.")
                joined = Purpose(template, position.cards(move.source)[-move.size])
        position = apply(position, move)
        if position.hidden != start.hidden:
            break
    return joined


def _finishes(position: Position, move: Move) -> bool:
    return apply(position, move).foundations != position.foundations


def _turns_up(position: Position, move: Move) -> bool:
    return 0 < position.face_down(move.source) == len(position.cards(move.source)) - move.size


def _empties(position: Position, move: Move) -> bool:
    return len(position.cards(move.source)) == move.size and bool(position.cards(move.target))


def _joins(position: Position, move: Move) -> bool:
    """Whether a whole run goes onto a card of its suit."""
    there, card = position.cards(move.target), position.cards(move.source)[-move.size]
    is_whole = move.size == position.run_length(move.source.slot)
    return is_whole and bool(there) and there[-1].suit == card.suit


def _fills_for_deal(position: Position, line: Line) -> bool:
    """Whether the line only fills empty piles, and then deals."""
    start = position
    for move in line:
        if move == DEAL_ROW:
            return True
        if position.cards(move.target) or position.hidden != start.hidden:
            break
        position = apply(position, move)
    return False
