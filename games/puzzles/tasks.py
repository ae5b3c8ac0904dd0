from celery import shared_task

from .models import GAMES, Attempt, Outcome
from .outcomes import conclude
from .supply import top_up

_CHECKS_A_RUN = 100


@shared_task
def top_up_puzzles() -> None:
    for slug in GAMES:
        top_up(slug)


@shared_task
def finish_checks() -> None:
    """A page that waits for its verdict asks for it. This asks for those whose page has gone."""
    waiting = Attempt.objects.filter(outcome=Outcome.CHECKING).order_by("created_at")
    for attempt in waiting[:_CHECKS_A_RUN]:
        conclude(attempt)
