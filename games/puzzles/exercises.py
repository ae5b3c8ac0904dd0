"""A player's confirmed mistakes as exercises, and when each comes back."""

from datetime import datetime, timedelta

from django.db.models import F, Min, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.coach.models import Mistake
from games.play.modes import Use, mode_of

from .models import Attempt, Exercise, Outcome

#: The days until it comes back, after the first answer, the second, and so on.
INTERVALS = (1, 3, 7, 14, 30)
#: One right answer may only be the memory of the review.
RIGHT_TO_LEARN = 2
#: No more are counted or offered at a time.
MOST_DUE = 50
#: So that whoever plays at about the same hour each day finds it waiting.
_LEEWAY = timedelta(hours=4)


def mistakes_of(player: Player | None) -> QuerySet[Mistake]:
    return Mistake.objects.filter(review__game__player=player) if player else Mistake.objects.none()


def due(player: Player | None) -> list[Mistake]:
    """Those that have come back, the longest waiting first, and then the newest of the rest."""
    being_checked = Attempt.objects.filter(outcome=Outcome.CHECKING, mistake__isnull=False)
    waiting = (
        mistakes_of(player)
        .filter(Q(exercise=None) | Q(exercise__due_at__lte=timezone.now()))
        .exclude(pk__in=being_checked.values("mistake"))
        .select_related("review__game")
        .defer("review__notes", "review__findings", "review__rating")
    )
    first = waiting.order_by(F("exercise__due_at").asc(nulls_last=True), "-pk")[:MOST_DUE]
    # The better move of a daily board is secret until its ranking has closed.
    return [each for each in first if mode_of(each.review.game).allows(Use.SOLUTION)]


def is_due(mistake: Mistake) -> bool:
    exercise = Exercise.objects.filter(mistake=mistake).first()
    return exercise is None or (exercise.due_at is not None and exercise.due_at <= timezone.now())


def next_due(player: Player | None) -> datetime | None:
    later = mistakes_of(player).filter(exercise__due_at__gt=timezone.now())
    soonest: datetime | None = later.aggregate(at=Min("exercise__due_at"))["at"]
    return soonest


def record_answer(mistake: Mistake, *, right: bool) -> None:
    if not is_due(mistake):
        return
    exercise, _ = Exercise.objects.get_or_create(mistake=mistake)
    days = INTERVALS[min(exercise.answers, len(INTERVALS) - 1)]
    exercise.answers += 1
    exercise.right_running = exercise.right_running + 1 if right else 0
    is_learnt = exercise.right_running >= RIGHT_TO_LEARN
    exercise.due_at = None if is_learnt else timezone.now() + timedelta(days) - _LEEWAY
    exercise.save()


def put_away(mistake: Mistake) -> None:
    Exercise.objects.update_or_create(mistake=mistake, defaults={"due_at": None})
