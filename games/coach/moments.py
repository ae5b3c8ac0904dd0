"""A finished review as its page tells it: the moments that mattered, and their sum."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.names import with_cards
from games.play.boards import board_html
from games.play.hints import purpose_text
from games.play.modes import Use, mode_of
from games.play.names import card_name, partner, pile_name, stock_words
from games.rules import REDEAL, STOCK, Line, Move, Position, Unseen, apply, parse_card, parse_line

from .luck import Redeals
from .models import Mistake
from .played import PlayedLine
from .ratings import Detour, Grade, Swing, percent, points
from .reasons import Reason, main_move, shown_part
from .reports import Fork, Outcome, Report

#: The page lists so many detours, those that waste most.
_DETOURS = 5
_WORTH_PLAYING_ON = 20


@dataclass(frozen=True)
class Task:
    """A position in which there was a better move."""

    position: Position
    better: Line
    why: str
    #: Whether it is the fork, where any move that wins will do.
    at_fork: bool = False

    @property
    def board(self) -> SafeString:
        return board_html(self.position, playable=True)

    @property
    def move(self) -> Move:
        return self.better[0]

    @property
    def words(self) -> list[str]:
        position, words = self.position, []
        for move in shown_part(position, self.better):
            words.append(_words(position, (move,)))
            position = apply(position, move)
        return words


@dataclass(frozen=True, kw_only=True)
class Moment:
    after_moves: int
    #: A grade, "luck" or "fork".
    kind: str
    title: str
    #: What happened, in a sentence.
    words: str
    proved: bool
    #: In per cent; None where the solver's proof gives no chances.
    before: int | None = None
    after: int | None = None
    redeals: int = 0
    #: None if there is no better move, or if it must be kept back.
    task: Task | None = None
    #: The player made no move here, but gave up.
    at_the_end: bool = False

    @property
    def when(self) -> str:
        if self.at_the_end:
            return _("The end")
        return _("Move %(number)d") % {"number": self.move_number}

    @property
    def move_number(self) -> int:
        return self.after_moves + 1


class Count(NamedTuple):
    grade: Grade
    number: int
    name: str


class Balance(NamedTuple):
    """In points: the chance at the deal and at the end, and what lies between."""

    start: int
    choices: int
    slips: int
    rest: int
    end: int

    @property
    def signed_choices(self) -> str:
        return _signed(self.choices)

    @property
    def signed_slips(self) -> str:
        return _signed(self.slips)

    @property
    def signed_rest(self) -> str:
        return _signed(self.rest)


@dataclass(frozen=True)
class Story:
    line: PlayedLine
    report: Report

    @cached_property
    def moments(self) -> list[Moment]:
        found, fork = self.report, self.report.fork
        moments = [*map(self._of_mistake, found.mistakes), *map(_of_swing, found.rating.swings)]
        if fork and not self._is_graded(fork):
            moments.append(self._of_fork(fork))
        return sorted(moments, key=lambda moment: moment.after_moves)

    @property
    def worst(self) -> Moment | None:
        mistakes = (moment for moment in self.moments if moment.kind in Grade.values)
        return max(mistakes, key=lambda each: (each.before or 0) - (each.after or 0), default=None)

    @property
    def chance_given_up(self) -> int:
        """In per cent, if the player stopped with a chance that is worth telling of."""
        graph = self.report.rating.graph
        last = graph[-1].percent if graph and self.report.outcome != Outcome.WON else 0
        return last if last >= _WORTH_PLAYING_ON else 0

    @property
    def luck(self) -> Redeals | None:
        """The solver's redeals of the losing move, unless that move is graded, which says more."""
        fork = self.report.fork
        return fork.redeals if fork and not self._is_graded(fork) else None

    @property
    def counts(self) -> list[Count]:
        grades = [mistake.grade for mistake in self.report.mistakes]
        slight, plain, grave = map(grades.count, Grade)
        return [
            # Translators: This and "mistake" and "blunder" stand under their number, as in chess.
            Count(Grade.INACCURACY, slight, ngettext("inaccuracy", "inaccuracies", slight)),
            Count(Grade.MISTAKE, plain, ngettext("mistake", "mistakes", plain)),
            Count(Grade.BLUNDER, grave, ngettext("blunder", "blunders", grave)),
        ]

    @property
    def balance(self) -> Balance | None:
        """Only where luck had a part."""
        graph = self.report.rating.graph
        if len(graph) < 2 or Unseen.of(self.line.positions[0]).cards < 2:
            return None
        start, end = graph[0].percent, graph[-1].percent
        choices = sum(mistake.after - mistake.before for mistake in self.report.mistakes)
        slips = -points(self.report.rating.slips)
        return Balance(start, choices, slips, end - start - choices - slips, end)

    @property
    def wasted(self) -> int:
        return sum(detour.saved for detour in self.report.rating.detours)

    @property
    def detours(self) -> list[tuple[Detour, str]]:
        """With the name of its card, if it has one."""
        most = sorted(self.report.rating.detours, key=lambda each: -each.saved)[:_DETOURS]
        most.sort(key=lambda each: each.first)
        return [(each, each.card and card_name(parse_card(each.card))) for each in most]

    def _is_graded(self, fork: Fork) -> bool:
        return any(each.after_moves == fork.after_moves for each in self.report.mistakes)

    def _of_mistake(self, mistake: Mistake) -> Moment:
        position = self.line.positions[mistake.after_moves]
        better, why = parse_line(mistake.better), mistake.why
        if mistake.reason == Reason.OTHER:
            why = purpose_text(position, better)
        task = Task(position, better, why)
        return Moment(
            after_moves=mistake.after_moves,
            kind=mistake.grade,
            title=str(mistake.grade.label),
            words=_played(position, parse_line(mistake.played)),
            proved=mistake.proved,
            before=mistake.before,
            after=mistake.after,
            redeals=mistake.redeals,
            task=task if mode_of(self.line.game).allows(Use.SOLUTION) else None,
        )

    def _of_fork(self, fork: Fork) -> Moment:
        titles = {
            Outcome.LOST_BY_A_MOVE: _("The losing move"),
            Outcome.STILL_WINNABLE: _("Still winnable"),
        }
        why = "" if STOCK in fork.better[:2] else fork.purpose
        return Moment(
            after_moves=fork.after_moves,
            kind="fork",
            title=titles.get(self.report.outcome, _("Last known win")),
            words=_played(fork.position, (fork.played,), automatic=fork.automatic)
            if fork.played
            else _("You stopped here."),
            proved=True,
            task=Task(fork.position, (fork.better,), why, at_fork=True),
            at_the_end=fork.played is None,
        )


def _signed(number: int) -> str:
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}") if number else "0"


def _of_swing(swing: Swing) -> Moment:
    is_lucky = swing.after > swing.before
    if swing.card:
        title = _("Lucky card") if is_lucky else _("Unlucky card")
        words = with_cards(_("This move showed the %(card)s."), card=parse_card(swing.card))
    else:
        title = _("Lucky cards") if is_lucky else _("Unlucky cards")
        words = _("This move showed several new cards.")
    return Moment(
        after_moves=swing.after_moves,
        kind="luck",
        title=title,
        words=words,
        proved=False,
        before=percent(swing.before),
        after=percent(swing.after),
    )


def _played(position: Position, action: Line, *, automatic: bool = False) -> str:
    # Translators: move is a whole sentence. "The table" made the move for the player.
    sentence = _("The table's move: %(move)s") if automatic else _("Your move: %(move)s")
    return sentence % {"move": _words(position, action)}


def _words(position: Position, action: Line) -> str:
    move, card = main_move(position, action)
    if card is None:
        return _("The waste goes back to the stock.") if move == REDEAL else stock_words(move)
    if other := partner(position, move):
        return with_cards(_("%(card)s with %(other)s."), card=card, other=other)
    pile = pile_name(move.target, position.rules)
    return with_cards(_("%(card)s to %(pile)s."), card=card, pile=pile)
