"""Moves and chances, as the analysis board and the live status put them."""

from collections.abc import Hashable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.formats import percent
from games.jobs.searches import Answer
from games.names import with_cards
from games.play.hints import purpose_text
from games.play.names import partner, pile_name, stock_words
from games.rules import CELL, DEAL_ROW, FOUNDATION, HOME, STOCK, WASTE, Move, Position, apply

from .ratings import MoveRating, Rating, Ratings
from .trails import Trail

#: The list has so many moves, and the move of the main line if it is not among them.
SHOWN_MOVES = 3
#: A proved win is comfortable from this ease on, and razor-thin below the other.
_COMFORTABLE, _RAZOR_THIN = 0.6, 0.2
#: A move that leads back to one of so many latest positions comes last among its equals.
_LATELY = 12


@dataclass(frozen=True)
class Shown:
    """A rating in words."""

    rating: Rating

    @property
    def percent(self) -> int:
        """An estimate is never 0 or 100, which would claim a proof."""
        points = round(100 * self.rating.chance)
        return points if self.rating.is_proved else min(max(points, 1), 99)

    @property
    def figure(self) -> str:
        if self.rating.is_proved:
            return _("Winnable") if self.rating.verdict is Answer.WON else _("Lost")
        return percent(self.percent)

    @property
    def ease(self) -> str:
        """How hard a proved win is to find."""
        ease = self.rating.ease
        if self.rating.verdict is not Answer.WON or ease is None:
            return ""
        if ease < _RAZOR_THIN:
            # Translators: This, "Comfortable" and "Needs care" say how hard a win is to find.
            return _("Razor-thin")
        return _("Comfortable") if ease >= _COMFORTABLE else _("Needs care")

    @property
    def ease_percent(self) -> int:
        return round(100 * (self.rating.ease or 0))

    @property
    def bar(self) -> int:
        """How full the bar is, of 100. For a proved win it shows the ease, and is never empty."""
        return max(self.ease_percent, 4) if self.ease else self.percent


@dataclass(frozen=True)
class Suggestion(Shown):
    move: Move
    label: str
    #: Only where another listed move has the same label, as with two decks: what tells it apart.
    place: str
    spoken: str
    purpose: str
    #: Whether it is the best move, or too close to it to tell.
    is_best: bool
    #: Whether the main line goes on with it.
    is_main: bool


def label(position: Position, move: Move) -> str:
    """As short as can be, for a list."""
    if move == DEAL_ROW:
        # Translators: Spider's move of dealing a row.
        return pgettext("move in a list", "Deal")
    if STOCK in move[:2]:
        if move.source == STOCK:
            # Translators: The move of turning the stock.
            return pgettext("move in a list", "Stock")
        # Translators: The move of turning the waste over, to be the stock again.
        return pgettext("move in a list", "Redeal")
    card, there = position.cards(move.source)[-move.size], position.cards(move.target)
    if other := partner(position, move):
        return f"{card.label} + {other.label}"
    if move.target in (HOME, WASTE):
        return card.label
    if move.target.kind == FOUNDATION:
        # Translators: label is a card such as Q♠, which goes to a foundation.
        text = pgettext("move in a list", "%(label)s → home")
    elif move.target.kind == CELL:
        text = pgettext("move in a list", "%(label)s → cell")
    elif there:
        return f"{card.label} → {there[-1].label}"
    else:
        # Translators: The card goes to an empty pile.
        text = pgettext("move in a list", "%(label)s → empty")
    return text % {"label": card.label}


def spoken(position: Position, move: Move) -> str:
    if STOCK in move[:2]:
        return stock_words(move)
    parts = {
        "card": position.cards(move.source)[-move.size],
        "source": pile_name(move.source, position.rules),
        "pile": pile_name(move.target, position.rules),
    }
    if other := partner(position, move):
        return with_cards(_("%(card)s with %(other)s."), **parts, other=other)
    return with_cards(_("%(card)s, from %(source)s to %(pile)s."), **parts)


def suggestions(trail: Trail, ratings: Ratings, main: Move | None) -> list[Suggestion]:
    """The best few moves that really differ, and `main`, which is the main line's next."""
    position = trail.position
    if not ratings.moves:
        return []
    best = ratings.moves[0]
    lately = {each.shape for each in trail.positions[-_LATELY:]}
    distinct: dict[Hashable, MoveRating] = {}
    for rated in ratings.moves:
        move = rated.line[0]
        if move == main or _effect(position, move) not in distinct:
            distinct[_effect(position, move)] = rated

    def order(rated: MoveRating) -> tuple[bool, bool]:
        is_best = rated.is_level_with(best)
        return not is_best, is_best and apply(position, rated.line[0]).shape in lately

    listed = [
        rated
        for rank, rated in enumerate(sorted(distinct.values(), key=order))
        if rank < SHOWN_MOVES or rated.line[0] == main
    ]
    return [
        Suggestion(
            rated,
            move=rated.line[0],
            label=label(position, rated.line[0]),
            place=_place(position, rated.line[0], [each.line[0] for each in listed]),
            spoken=spoken(position, rated.line[0]),
            purpose=purpose_text(position, rated.line),
            is_best=rated.is_level_with(best) and rated.verdict is not Answer.LOST,
            is_main=rated.line[0] == main,
        )
        for rated in listed
    ]


def _place(position: Position, move: Move, listed: list[Move]) -> str:
    twins = [each for each in listed if label(position, each) == label(position, move)]
    if len(twins) == 1:
        return ""
    if sum(each.source == move.source for each in twins) == 1:
        return pile_name(move.source, position.rules)
    # Translators: A small note beside a move in a list, saying where the card goes.
    return _("to %(pile)s") % {"pile": pile_name(move.target, position.rules)}


def _effect(position: Position, move: Move) -> Hashable:
    """The same for moves that differ only in which empty place or foundation they choose."""
    if STOCK in move[:2] or (position.cards(move.target) and move.target.kind != FOUNDATION):
        return move
    return move.source, move.size, move.target.kind
