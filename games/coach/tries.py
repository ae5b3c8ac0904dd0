"""“Find the better move”: judging a move that the player tries at a mistake, or at the fork."""

from collections.abc import Callable
from enum import StrEnum
from uuid import UUID

import msgspec
from django.conf import settings
from django.http import Http404
from django.utils.translation import gettext as _

from games.errors import RefusedError, explain
from games.jobs.asking import Charge, Kind, Waiting, no_charge
from games.jobs.models import Queue
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.rules import Line, Move, Position, RulesError, apply, format_line, parse_line, replay

from . import reviews
from .models import Mistake, Review
from .played import PlayedLine
from .ratings import percent
from .reasons import up_to_a_card
from .reports import report


class Mark(StrEnum):
    #: The review's own move.
    BEST = "best"
    AS_GOOD = "as_good"
    WORSE = "worse"
    #: The move that was played in the game.
    PLAYED = "played"
    #: It only swaps one empty place for another, or has to be taken back.
    IDLE = "idle"
    #: The search ran out.
    UNKNOWN = "unknown"


class OfTry(msgspec.Struct, frozen=True):
    review: UUID
    after_moves: int
    #: One move, or a relay.
    moves: str
    #: Whether the solver judges it, knowing every card. If not, redeals do.
    by_proof: bool


class Judged(msgspec.Struct, frozen=True):
    mark: Mark
    #: The estimated chance after the move; None where the solver judged it.
    chance: float | None = None

    @property
    def found(self) -> bool:
        return self.mark in (Mark.BEST, Mark.AS_GOOD)

    @property
    def detail(self) -> str:
        if self.chance is not None and self.mark in (Mark.AS_GOOD, Mark.WORSE):
            sentence = (
                _("Yes, that does about as well as our move: about %(chance)d%%.")
                if self.found
                else _("That leaves about %(chance)d%%. There is a better move.")
            )
            return sentence % {"chance": percent(self.chance)}
        return {
            Mark.BEST: _("Yes, that is the move."),
            Mark.AS_GOOD: _("Yes, the solver wins after that move too."),
            Mark.WORSE: _("After that move the game is proved lost. Try another."),
            Mark.PLAYED: _("That is what you played. Try another move."),
            Mark.IDLE: _("That gains nothing. Try another move."),
            Mark.UNKNOWN: _("The solver found no win after that move. Try another."),
        }[self.mark]


TRY = Kind(name="try", queue=Queue.POOLS, priority=2, question=OfTry, result=Judged)


def judge(
    game: Game,
    after_moves: int,
    gesture: Callable[[Position], Line],
    *,
    at_fork: bool,
    charge: Charge = no_charge,
) -> Judged | Waiting:
    """While it is waiting, ask again. `gesture` gives the legal moves that are tried, or raises."""
    reviews.check(game)
    mode_of(game).check(Use.SOLUTION)
    line = PlayedLine(game)
    played, better, mistake = _task(line, after_moves, at_fork=at_fork)
    position = line.positions[after_moves]
    try:
        moves = up_to_a_card(position, gesture(position))
    except RulesError as error:
        raise RefusedError(explain(error), code="illegal_move") from None
    shape = replay(position, moves).shape
    estimate = mistake if mistake and not mistake.proved else None
    if shape == apply(position, better).shape:
        return Judged(Mark.BEST, estimate.better_chance if estimate else None)
    if shape == position.shape:
        return Judged(Mark.IDLE)
    if shape == replay(position, played).shape:
        return Judged(Mark.PLAYED, estimate.played_chance if estimate else None)
    question = OfTry(game.pk, after_moves, format_line(moves), by_proof=not estimate)
    # A relay is known by its ends and its length.
    tried = f"{moves[0]} {moves[-1]} {len(moves)}"
    key = f"{game.pk} {after_moves} {tried} {question.by_proof:d} {settings.SOLVER_VERSION}"
    return TRY.ask(key, question, player=game.player, charge=charge)


def waiting_detail(waiting: Waiting) -> str:
    if waiting.coming:
        return _("Checking your move…")
    return _("The solver is not running just now, so your move cannot be checked.")


def _task(line: PlayedLine, at: int, *, at_fork: bool) -> tuple[Line, Move, Mistake | None]:
    """What was played there, the better move, and the mistake unless it is the fork."""
    review = Review.objects.filter(game=line.game).first()
    if review and review.findings:
        found = report(line, review)
        if at_fork and found.fork and found.fork.after_moves == at:
            return line.moves[at : at + 1], found.fork.better, None
        for mistake in found.mistakes:
            if not at_fork and mistake.after_moves == at:
                return parse_line(mistake.played), parse_line(mistake.better)[0], mistake
    raise Http404(_("The review names no better move there."))
