"""A player's games, for merging a guest into an account, for export and for erasing."""

from collections.abc import Iterable, Iterator, Sequence
from uuid import UUID

from django.db import connection
from django.db.models import TextField
from django.db.models.expressions import RawSQL

from accounts import hooks
from accounts.batches import BATCH, in_batches
from accounts.export import PartlyWritten
from accounts.models import Player
from games.rules import format_board

from .clock import elapsed_ms
from .models import Action, Game

_ACTIONS_READ_AT_ONCE = 5000
_GAMES_A_STEP = 100

# The database writes a game's actions as JSON, just as Django would. That takes a fraction of the
# CPU, and leaves Python's lock to the threads that answer moves.
_ACTION = """'{{"number": ' || number || ', "parent": ' || parent || ', "moves": ' || {moves}
    || ', "clock_ms": ' || clock_ms
    || ', "helped": ' || CASE WHEN helped THEN 'true' ELSE 'false' END
    || ', "created_at": "' || {time} || 'Z"}}'"""
_SQLITE_ACTION = _ACTION.format(
    moves="json_quote(moves)", time="replace(substr(created_at, 1, 23), ' ', 'T')"
)
_POSTGRESQL_ACTION = _ACTION.format(
    moves="to_json(moves)::text",
    time="""to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS'
        || CASE WHEN date_trunc('second', created_at) = created_at THEN '' ELSE '.MS' END)""",
)
_OF_GAME = "FROM play_action WHERE game_id = play_game.id"
_ACTIONS = {
    "sqlite": "SELECT group_concat(one, ', ')"
    f" FROM (SELECT {_SQLITE_ACTION} AS one {_OF_GAME} ORDER BY number)",
    "postgresql": f"SELECT string_agg({_POSTGRESQL_ACTION}, ', ' ORDER BY number) {_OF_GAME}",
}


def merge_games(guest: Player, player: Player) -> None:
    guest.games.update(player=player)


def export_games(player: Player) -> Iterator[PartlyWritten]:
    every = in_batches(player.games.all(), "created_at")
    for games in _groups(every, _ACTIONS_READ_AT_ONCE):
        actions = _actions_of(games)
        for game in games:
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
            yield PartlyWritten(fields, actions=f"[{actions.get(game.pk) or ''}]")


def erase_games(players: Sequence[int]) -> bool:
    """Games go whole, unless one alone has more actions than a step may delete."""
    theirs = Game.objects.filter(player__in=players)
    # Locked, so that no move or review is added between Django's listing and its deleting.
    first = theirs.select_for_update().only("action_count")[:_GAMES_A_STEP]
    if games := [game.pk for game in next(_groups(first, hooks.ROWS_A_STEP), [])]:
        some = Action.objects.filter(game__in=games).values("pk")[: hooks.ROWS_A_STEP]
        if Action.objects.filter(pk__in=some).delete()[0] < hooks.ROWS_A_STEP:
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


def _actions_of(games: list[Game]) -> dict[UUID, str | None]:
    written = RawSQL(_ACTIONS[connection.vendor], [], output_field=TextField())
    rows = Game.objects.filter(pk__in=[game.pk for game in games])
    return dict(rows.values_list("pk", written))


def _start(game: Game) -> str | None:
    # An export must not be a way to see a daily board's hidden cards.
    return None if game.is_sealed else format_board(game.start_position)


hooks.erasers.append(erase_games)
