"""A line of moves, in the form that the replay's script steps through."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from operator import eq

from django.http import Http404
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.play.boards import board_html
from games.play.hints import purpose_text
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.play.names import card_name, pile_names
from games.rules import DECK, WASTE, Line, Position, apply, format_line, layout, parse_line, visible

from .models import Subject
from .played import PlayedLine
from .reviews import findings_of


@dataclass(frozen=True)
class Replay:
    start: Position
    moves: Line
    #: A line of the solver's, of which each move is explained.
    explained: bool = False

    @property
    def board(self) -> SafeString:
        return board_html(self.start)

    @property
    def notation(self) -> str:
        return format_line(self.moves)

    @property
    def notation_key(self) -> str:
        rules = self.start.rules
        if layout(rules).discards:
            return _(
                "t1 to t%(places)d are the places, row by row from the top, s is the stock and "
                "w the waste. t22-t25 takes a pair, and t22-f a King."
            ) % {"places": rules.piles}
        if layout(rules).places:
            return _(
                "t1 to t%(places)d are the places, row by row from the top, s is the stock and "
                "w the waste."
            ) % {"places": rules.piles}
        if WASTE not in self.start.piles and rules.stock_size:
            return _(
                "t is a pile, and s-t deals a row. A number after a colon is the length of a run."
            )
        return _(
            "t is a pile, c a cell, f a foundation, s the stock and w the waste. "
            "A number after a colon is the length of a run."
        )

    @property
    def deck(self) -> list[tuple[str, str]]:
        """The code and name of every card, from which the script draws those that turn up."""
        return [(str(card), card_name(card)) for card in DECK]

    @cached_property
    def script(self) -> dict[str, object]:
        """A face-down card is in here only with the move that turns it up."""
        position, changes, purposes = self.start, [], []
        for index, move in enumerate(self.moves):
            if self.explained:
                purposes.append(purpose_text(position, self.moves[index:]))
            before, position = position, apply(position, move)
            changes.append(_changes(before, position))
        return {
            "moves": self.notation,
            "changes": changes,
            "purposes": purposes,
            "won": position.won,
            "piles": pile_names(position),
        }


def use_of(subject: Subject) -> Use:
    return Use.REPLAY if subject is Subject.PLAYED else Use.SOLUTION


def replay_of(game: Game, subject: Subject) -> Replay:
    mode_of(game).check(use_of(subject))
    played = PlayedLine(game)
    if subject is Subject.PLAYED:
        return Replay(game.start_position, played.moves)
    if findings := findings_of(game):
        if subject is Subject.SOLUTION and findings["solution"]:
            return Replay(game.start_position, parse_line(findings["solution"]), explained=True)
        if subject is Subject.RESCUE and findings["rescue"]:
            fork = played.positions[findings["last_winnable"] or 0]
            return Replay(fork, parse_line(findings["rescue"]), explained=True)
    raise Http404(_("No review of this game has found such a line."))


def _changes(before: Position, after: Position) -> dict[str, tuple[int, list[str]]]:
    """For each pile that looks different: how many cards stay, and the codes of those on them.

    A face-down card has the empty code.
    """
    old, changes = visible(before), {}
    for pile, cards in visible(after).items():
        if cards != old[pile]:
            kept = sum(takewhile(bool, map(eq, cards, old[pile])))
            changes[str(pile)] = kept, [str(card or "") for card in cards[kept:]]
    return changes
