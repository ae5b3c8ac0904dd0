"""Hints: the next move of a known winning line, or of one that a worker searches for."""

from dataclasses import dataclass, replace
from itertools import takewhile

from django.utils.translation import gettext as _

from games import rules
from games.deals.drawing import stored_line
from games.jobs.asking import Charge, no_charge
from games.jobs.models import Queue
from games.jobs.searches import Answer, OfPosition, SearchKind
from games.names import with_cards
from games.rules import FOUNDATION, Line, Move, Position, Unseen
from games.rules.purposes import HORIZON, purpose

from .actions import check_playing
from .changes import record_help
from .known_lines import KnownLine, known_line
from .models import Game
from .modes import Use, mode_of
from .seen import unseen_in
from .statements import select_plan, store_plan

HINT = SearchKind(name="hint", queue=Queue.HINTS, priority=0, budget=1_000_000)
#: Its budget is in moves, for a game without trained weights: as many as a hint explains.
FAIR_HINT = SearchKind(name="fair_hint", queue=Queue.HINTS, priority=0, budget=HORIZON)


@dataclass(frozen=True)
class Hint:
    answer: Answer
    #: The rest of the winning line, or the moves that are suggested. Never sent to a player.
    line: Line = ()
    #: What the move achieves, as a sentence.
    purpose: str = ""
    no_peek: bool = False
    #: Whether none of the player's moves stands, so that Undo is no way out.
    at_deal: bool = False
    #: What a mode with hints of its own says, in place of the solver's standing.
    words: str = ""

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None

    @property
    def is_pending(self) -> bool:
        return self.answer.is_pending

    @property
    def message(self) -> str:
        return f"{self.purpose} {self.words or self._standing}".strip()

    @property
    def _standing(self) -> str:
        if self.no_peek and self.line:
            return _("A no-peek hint, unproved.")
        if self.no_peek:
            return _("Without peeking, no useful move is in sight. A win may still exist.")
        if self.answer is Answer.LOST and self.at_deal:
            return _("This game cannot be won from its start: the solver has proved it.")
        return {
            Answer.WON: _("This keeps you on a winning line."),
            Answer.LOST: _("This position cannot be won: the solver has proved it. Try Undo."),
            Answer.UNKNOWN: _("The solver found no win in time. This is its best try, unproved."),
            Answer.THINKING: _("Thinking…"),
            Answer.UNAVAILABLE: _("Hints are unavailable just now. You can play on."),
        }[self.answer]


def ask(game: Game, *, agreed: bool = False, charge: Charge = no_charge) -> Hint:
    """The hint for the position on show. While it is `thinking`, ask again.

    If help has a cost, the player must have `agreed` to it. The game is marked as helped only
    when a hint is really given. `charge` is called before any new search.
    """
    check_playing(game)
    mode_of(game).check(Use.HELP, agreed=agreed)
    position = game.position
    if advice := mode_of(game).advice(charge):
        hint = Hint(advice.answer, advice.line, words=advice.words)
    # Once every card is known, or only one is missing, the solver has nothing to peek at.
    elif game.player.preferences.no_peek and (unseen := unseen_in(game)).cards > 1:
        hint = _without_peeking(game, unseen, charge)
    else:
        hint = _towards_a_win(game, position, charge)
    if hint.is_pending:
        return hint
    _show(game, hint)
    said = purpose_text(position, hint.line) if hint.line else ""
    return replace(hint, purpose=said, at_deal=game.is_at_deal)


def purpose_text(position: Position, line: Line) -> str:
    template, card, pile = purpose(position, line)
    return with_cards(_(template), card=card, pile=pile)


def planned_line(game: Game) -> KnownLine:
    plan = select_plan(game)
    return known_line(game.rules, *plan) if plan else KnownLine()


def pool_line(game: Game) -> KnownLine:
    return known_line(game.rules, game.start, _pool_moves(game))


def latest_line(kind: SearchKind, game: Game) -> KnownLine:
    """The moves that the player's last search of this kind gave."""
    if (latest := kind.latest(game.player, game.variant)) is None:
        return KnownLine()
    question, found = latest
    return known_line(game.rules, question.position, found.moves, must_win=False)


def _pool_moves(game: Game) -> str:
    return stored_line(game.rules, game.deal) if game.deal else ""


def _towards_a_win(game: Game, position: Position, charge: Charge) -> Hint:
    if rest := planned_line(game).get(position):
        return Hint(Answer.WON, rest)
    # Later hints keep to the line that is chosen here, since changing lines could go in circles.
    line = _pool_moves(game)
    if rest := known_line(game.rules, game.start, line).get(position):
        store_plan(game, game.start, line)
        return Hint(Answer.WON, rest)
    found = HINT.search(position, player=game.player, charge=charge)
    hint = Hint(found.verdict, found.line)
    if hint.answer is Answer.WON:
        store_plan(game, game.board, rules.format_line(hint.line))
    return hint


def _without_peeking(game: Game, unseen: Unseen, charge: Charge) -> Hint:
    """Hints keep to the game's newest plan, since changing plans half-way could go in circles.

    So a position that comes again is asked about again, which makes its plan the newest.
    """
    masked, table = unseen.masked(game.position), str(game.pk)
    if latest := FAIR_HINT.latest(game.player, game.variant, table=table):
        question, found = latest
        plan = known_line(game.rules, question.position, found.moves, must_win=False)
        if question.unseen == unseen and (rest := plan.get(masked)):
            return Hint(Answer.UNKNOWN, rest, no_peek=True)
    question = OfPosition(game.variant, rules.encode(masked), table, unseen, game.action_count)
    found = FAIR_HINT.answer(question, player=game.player, charge=charge)
    return Hint(found.verdict, found.line, no_peek=not found.verdict.is_pending)


def _show(game: Game, hint: Hint) -> None:
    going_home = takewhile(lambda move: move.target.kind == FOUNDATION, hint.line[1:])
    record_help(game, hint=rules.format_line([*hint.line[:1], *going_home]))
