"""Compacting finished games, a few at a time. `Record.compact` does it for one."""

import logging
from collections.abc import Iterator
from datetime import datetime

from accounts.deleting import deleted_players, let_others_write

from .models import Compaction, Game
from .record import MismatchError, Record

logger = logging.getLogger(__name__)

_BATCH = 20


def compact_games(*, finished_before: datetime) -> Iterator[Compaction | None]:
    """The oldest first. Says what it did with each game, or None if another process was quicker."""
    waiting = Game.objects.filter(finished_at__lt=finished_before, compaction=Compaction.NOT_YET)
    # A deleted account's games are erased in steps, and one that is half erased would not replay.
    waiting = waiting.exclude(player__in=deleted_players())
    while games := list(waiting.order_by("finished_at")[:_BATCH]):
        yield from map(_compact, games)
        let_others_write()


def _compact(game: Game) -> Compaction | None:
    try:
        return Compaction.DONE if Record(game).compact() else None
    except MismatchError:
        logger.error("Game %s does not replay to its positions. It is left whole.", game.pk)
        return Compaction.REFUSED
