"""How an attempt ends, and counting it once."""

from datetime import timedelta

import msgspec
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.coach import tries
from games.jobs.asking import Waiting
from games.jobs.models import Queue
from games.jobs.searches import Answer, SearchKind
from games.play.record import Record
from games.rules import parse_line

from . import exercises, ratings
from .models import Attempt, Outcome

#: Whether a line that meets the goal, and is not ours, loses the game.
CHECK = SearchKind(
    name="puzzle_check", queue=Queue.HINTS, priority=0, budget=300_000, most_waiting=10
)
#: A line that nobody has proved to lose by then counts.
LONGEST_CHECK = timedelta(seconds=15)
#: An exercise's move that is not judged by then counts for nothing.
LONGEST_JUDGING = timedelta(minutes=2)


@transaction.atomic
def settle(attempt: Attempt, outcome: Outcome, **fields: object) -> None:
    """Of racing requests only the first decides. `attempt` is current afterwards."""
    _lock(attempt)
    if attempt.is_over:
        return
    Attempt.objects.filter(pk=attempt.pk).update(outcome=outcome, **fields)
    if outcome != Outcome.CHECKING:
        _count(attempt, None if outcome == Outcome.UNCHECKED else outcome == Outcome.SOLVED)
    attempt.refresh_from_db()


@transaction.atomic
def forfeit(attempt: Attempt) -> None:
    """Count it as missed, and let the player go on with it."""
    _lock(attempt)
    _count(attempt, False)


def conclude(attempt: Attempt) -> None:
    """Ask for the verdict on an attempt that is being checked, and settle it if there is one."""
    if attempt.outcome != Outcome.CHECKING:
        return
    if attempt.asked_at is None:
        attempt.asked_at = timezone.now()
        Attempt.objects.filter(pk=attempt.pk, asked_at=None).update(asked_at=attempt.asked_at)
    waited = timezone.now() - attempt.asked_at
    if attempt.mistake:
        _judge_move(attempt, gives_up=waited > LONGEST_JUDGING)
    else:
        _check_line(attempt, gives_up=waited > LONGEST_CHECK)


def _check_line(attempt: Attempt, *, gives_up: bool) -> None:
    verdict = CHECK.search(attempt.game.position, player=attempt.player).verdict
    if gives_up or verdict is not Answer.THINKING:
        settle(attempt, Outcome.LOSES_GAME if verdict is Answer.LOST else Outcome.SOLVED)


def _judge_move(attempt: Attempt, *, gives_up: bool) -> None:
    assert attempt.mistake
    moves, mistake = parse_line(Record(attempt.game).entries[0].moves), attempt.mistake
    judged = tries.judge(mistake.review.game, mistake.after_moves, lambda _: moves, at_fork=False)
    if not isinstance(judged, Waiting):
        outcome = Outcome.SOLVED if judged.found else Outcome.NO_BETTER
        settle(attempt, outcome, judged=msgspec.to_builtins(judged))
    elif gives_up or not judged.coming:
        settle(attempt, Outcome.UNCHECKED)


def _lock(attempt: Attempt) -> None:
    # On SQLite this takes no lock, but there every transaction already runs alone.
    Player.objects.select_for_update(no_key=True).filter(pk=attempt.player_id).first()
    attempt.refresh_from_db()


def _count(attempt: Attempt, solved: bool | None) -> None:
    was_at_stake = Attempt.objects.filter(pk=attempt.pk, at_stake=True).update(at_stake=False)
    attempt.at_stake = False
    if not was_at_stake or solved is None:
        return
    if attempt.mistake:
        exercises.record_answer(attempt.mistake, right=solved)
    else:
        ratings.rate(attempt, solved=solved)
