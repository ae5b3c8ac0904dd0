"""Today's boards at a glance."""

from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.fields import Grade
from games.groups import groups_for
from games.play.models import Status
from games.rules import Rules

from .days import today
from .models import Attempt, Board
from .streaks import Streak, streaks


class Entry(NamedTuple):
    rules: Rules
    grade: Grade | None
    attempt: Attempt | None
    streak: Streak
    #: What sets it apart from the others of its group, if there are any.
    choice: str


def todays_entries(player: Player | None) -> list[tuple[str, list[Entry]]]:
    """The name of each group of games, with its boards."""
    day = today()
    graded = Board.objects.filter(day=day).exclude(grade="").values_list("variant", "grade")
    grades = {slug: Grade(grade) for slug, grade in graded}
    attempts, runs = {}, dict[str, Streak]()
    if player and player.user_id:
        played = player.attempts.filter(board__day=day).select_related("game")
        attempts, runs = {attempt.game.variant: attempt for attempt in played}, streaks(player)

    def entry(rules: Rules, choice: str = "") -> Entry:
        slug = rules.slug
        return Entry(rules, grades.get(slug), attempts.get(slug), runs.get(slug, Streak()), choice)

    return [
        (group.name, [entry(*choice) for choice in group.choices] or [entry(group.usual)])
        for group in groups_for(player)
    ]


def carried_over(player: Player | None) -> QuerySet[Attempt]:
    """The player's games of an earlier day that can still be won ranked."""
    if not (player and player.user_id):
        return Attempt.objects.none()
    attempts = player.attempts.filter(
        board__day__lt=today(),
        game__ranked=True,
        game__status=Status.PLAYING,
        game__closes_at__gt=timezone.now(),
    )
    return attempts.select_related("board", "game").order_by("pk")
