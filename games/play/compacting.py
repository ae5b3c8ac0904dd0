"""Compacting finished games, a few at a time. `Record.compact` does it for one."""

import logging
from collections.abc import Iterator
from datetime import datetime

from accounts.deleting import let_others_write

from .models import Compaction, Game
from .record import MismatchError, Record

logger = logging.getLogger(__name__)

_BATCH = 20


def compact_games(*, finished_before: datetime) -> Iterator[bool]:
    """The oldest first. Says of each game whether it was compacted, or refused and left whole."""
    waiting = Game.objects.filter(finished_at__lt=finished_before, compaction=Compaction.NOT_YET)
    while games := list(waiting.order_by("finished_at")[:_BATCH]):
        for game in games:
            try:
                if Record(game).compact():
                    yield True
            except MismatchError:
                logger.error("Game %s does not replay to its positions. It is left whole.", game.pk)
                yield False
        let_others_write()
