"""A player's games, for merging a guest into an account, for export and for erasing."""

import json
from collections.abc import Iterable, Iterator, Sequence

from accounts import hooks
from accounts.batches import BATCH, in_batches
from accounts.export import PartlyWritten
from accounts.models import Player
from games.rules import format_board

from .clock import elapsed_ms
from .models import Game
from .modes import Use, mode_of
from .packing import Entry
from .record import Record, erase_rows

_ACTIONS_READ_AT_ONCE = 5000
_GAMES_A_STEP = 100


def merge_games(guest: Player, player: Player) -> None:
    guest.games.update(player=player)


def export_games(player: Player) -> Iterator[PartlyWritten]:
    every = in_batches(player.games.all(), "created_at")
    for games in _groups(every, _ACTIONS_READ_AT_ONCE):
        for record in Record.of_many(games):
            game = record.game
            fields = {
                "id": game.pk,
                "game": game.variant,
                "deal": game.deal,
                "origin": game.origin,
                "status": game.status,
                "start": _start(game),
                "moves": game.move_count,
                "clock_ms": elapsed_ms(game),
                "helped": game.helped,
                "created_at": game.created_at,
                "finished_at": game.finished_at,
                "head": game.head,
                "opening": game.opening,
            }
            yield PartlyWritten(fields, actions=f"[{', '.join(map(_json, record.entries))}]")


def erase_games(players: Sequence[int]) -> bool:
    """Delete a few whole games, or some actions of one that is too long for a single step."""
    theirs = Game.objects.filter(player__in=players)
    # The games are locked, so that no move or review is added while they are being deleted.
    first = theirs.select_for_update().only("action_count")[:_GAMES_A_STEP]
    games = [game.pk for game in next(_groups(first, hooks.ROWS_A_STEP), [])]
    if games and erase_rows(games, most=hooks.ROWS_A_STEP) < hooks.ROWS_A_STEP:
        Game.objects.filter(pk__in=games).only("pk").delete()
    return not theirs.exists()


def _groups(games: Iterable[Game], actions: int) -> Iterator[list[Game]]:
    """The games in order, in groups with fewer than this many actions, or else of one game."""
    group: list[Game] = []
    size = 0
    for game in games:
        if group and (size + game.action_count >= actions or len(group) == BATCH):
            yield group
            group, size = [], 0
        group.append(game)
        size += game.action_count
    if group:
        yield group


def _json(entry: Entry) -> str:
    """As Django's encoder would write it, but quicker."""
    number, parent, moves, clock_ms, helped, at = entry
    time = at.isoformat()[: 23 if at.microsecond else 19]
    return (
        f'{{"number": {number}, "parent": {parent}, "moves": {json.dumps(moves)},'
        f' "clock_ms": {clock_ms}, "helped": {"true" if helped else "false"},'
        f' "created_at": "{time}Z"}}'
    )


def _start(game: Game) -> str | None:
    return format_board(game.start_position) if mode_of(game).allows(Use.EXPORT) else None


hooks.mergers.append(merge_games)
hooks.exporters["games"] = export_games
hooks.erasers.append(erase_games)
