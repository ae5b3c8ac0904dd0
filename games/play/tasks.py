import time
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from .compacting import compact_games

#: A game is most often replayed or reviewed just after it ends, which its rows make quicker.
LEFT_WHOLE = timedelta(hours=1)
#: After this long, compacting goes to the back of its queue.
_TURN_SECONDS = 0.5
#: The schedule starts a run each minute, and one run at a time is enough.
_RUN_SECONDS = 55


@shared_task
def compact_finished(run_ends: float | None = None) -> None:
    """One turn. While games are left and the run has time, it queues the next."""
    run_ends = run_ends or time.time() + _RUN_SECONDS
    deadline = time.monotonic() + _TURN_SECONDS
    for _ in compact_games(finished_before=timezone.now() - LEFT_WHOLE):
        if time.monotonic() > deadline:
            if time.time() < run_ends:
                compact_finished.delay(run_ends)
            return
