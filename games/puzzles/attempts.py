"""Beginning attempts. Each function goes back to one that is open, so a repeat adds none."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from games.coach.models import Mistake
from games.coach.played import PlayedLine
from games.coach.reasons import shown_part
from games.errors import RefusedError
from games.jobs.asking import Charge, no_charge
from games.play import starting
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.rules import Position, format_line, parse_line

from . import choosing, exercises
from .choosing import Wanted
from .lessons import LESSONS, Lesson
from .models import Attempt, Outcome, Puzzle, Source


class NoPuzzleError(RefusedError):
    status = 404
    code = "not_found"


def of_game(game: Game) -> Attempt:
    try:
        return game.at_puzzle
    except Attempt.DoesNotExist:
        raise NoPuzzleError(_("This game is not a puzzle.")) from None


def open_rated(player: Player | None) -> Attempt | None:
    """The rated puzzle that must be finished or given up before another begins."""
    return _open(player).filter(at_stake=True, mistake=None).first() if player else None


@transaction.atomic
def start_next(player: Player, wanted: Wanted) -> Attempt:
    player.lock()
    if attempt := open_rated(player):
        return attempt
    if (puzzle := choosing.next_for(player, wanted)) is None:
        raise NoPuzzleError(_("There is no puzzle of that kind just now."))
    return start_puzzle(player, puzzle, wanted)


@transaction.atomic
def start_puzzle(
    player: Player, puzzle: Puzzle, wanted: Wanted | None = None, *, charge: Charge = no_charge
) -> Attempt:
    """If this one would be rated while another rated one is open, that other is returned."""
    player.lock()
    if attempt := _open(player).filter(puzzle=puzzle).first():
        return attempt
    is_rated = not (puzzle.retired_at or player.puzzles.filter(puzzle=puzzle).exists())
    if is_rated and (attempt := open_rated(player)):
        return attempt
    wanted = wanted or Wanted()
    return _begin(
        player,
        puzzle.position,
        Source.PUZZLE,
        charge,
        at_stake=is_rated,
        puzzle=puzzle,
        goal=puzzle.goal,
        solution=puzzle.solution,
        wanted_games=" ".join(wanted.games),
        wanted_theme=wanted.theme,
    )


@transaction.atomic
def start_lesson(player: Player, lesson: Lesson, *, charge: Charge = no_charge) -> Attempt:
    player.lock()
    return _open(player).filter(lesson=lesson.key).first() or _begin(
        player,
        lesson.position,
        Source.LESSON,
        charge,
        at_stake=False,
        lesson=lesson.key,
        goal=lesson.goal,
        solution=lesson.solution,
    )


def start_exercise(player: Player, mistake: Mistake, *, charge: Charge = no_charge) -> Attempt:
    mode_of(mistake.review.game).check(Use.SOLUTION)
    # The mistake's own copy of the position has the unseen cards in order of rank.
    position = PlayedLine(mistake.review.game).positions[mistake.after_moves]
    with transaction.atomic():
        player.lock()
        unsettled = mistake.attempts.filter(outcome__in=[Outcome.OPEN, Outcome.CHECKING])
        is_due = exercises.is_due(mistake)
        # A try that was left open before the exercise came due again would not count.
        if attempt := (unsettled.filter(at_stake=True) if is_due else unsettled).first():
            return attempt
        better = format_line(shown_part(position, parse_line(mistake.better)))
        return _begin(
            player,
            position,
            Source.EXERCISE,
            charge,
            at_stake=is_due,
            mistake=mistake,
            solution=better,
        )


def start_again(old: Attempt, *, charge: Charge = no_charge) -> Attempt:
    if old.puzzle:
        return start_puzzle(old.player, old.puzzle, wanted_by(old), charge=charge)
    if old.mistake:
        return start_exercise(old.player, old.mistake, charge=charge)
    return start_lesson(old.player, LESSONS[old.lesson], charge=charge)


def wanted_by(attempt: Attempt) -> Wanted:
    return Wanted(tuple(attempt.wanted_games.split()), attempt.wanted_theme)


def _open(player: Player) -> QuerySet[Attempt]:
    return player.puzzles.filter(outcome=Outcome.OPEN).order_by("created_at")


def _begin(
    player: Player, position: Position, source: Source, charge: Charge, **fields: Any
) -> Attempt:
    charge()
    # It is begun once its cards are sent. A game that is not would be cleared out, stake and all.
    now, ranked = timezone.now(), fields["at_stake"]
    game = starting.start(player, position, source, ranked=ranked, started_at=now, clock_at=now)
    return Attempt.objects.create(game=game, player=player, **fields)
