import time
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from .compacting import compact_games

#: A game is most often replayed or reviewed just after it ends, which its rows make quicker.
LEFT_WHOLE = timedelta(hours=1)
#: After this long, compacting goes to the back of its queue.
_TURN_SECONDS = 0.5


@shared_task
def compact_finished() -> None:
    deadline = time.monotonic() + _TURN_SECONDS
    for _ in compact_games(finished_before=timezone.now() - LEFT_WHOLE):
        if time.monotonic() > deadline:
            # The schedule starts anew each minute, and one run at a time is enough.
            compact_finished.apply_async(expires=1)
            return
