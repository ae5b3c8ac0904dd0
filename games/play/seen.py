"""What a player has seen in a game so far, in undone moves and earlier tries too."""

from functools import lru_cache
from uuid import UUID

from games.rules import Unseen

from .models import Game
from .record import Record


def unseen_in(game: Game) -> Unseen:
    """Each process reads an action only once, so the cost does not grow with the game."""
    progress = _progress(game.pk, game.start)
    read, unseen = progress[0] or (0, Unseen.of(game.start_position))
    if read > game.action_count:
        # This request read the game before another one, which has been here since.
        read, unseen = 0, Unseen.of(game.start_position)
    if unseen.cards:
        for position in Record(game).positions(range(read + 1, game.action_count + 1)):
            unseen = unseen.after(position)
    progress[0] = game.action_count, unseen
    return unseen


@lru_cache(maxsize=2048)
def _progress(game_id: UUID, start: str) -> list[tuple[int, Unseen] | None]:
    """One slot, for how many actions have been read and what they left unseen."""
    return [None]
