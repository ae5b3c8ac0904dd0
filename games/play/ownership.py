"""A player's games, for merging a guest into an account, for export and for erasing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from uuid import UUID

from django.db import connection
from django.db.models import Func, TextField

from accounts import hooks
from accounts.batches import BATCH, in_batches
from accounts.models import Player
from games.rules import format_board

from .clock import elapsed_ms
from .models import Action, Game

_ACTIONS_READ_AT_ONCE = 5000
_GAMES_A_STEP = 100
#: A time as Django writes it in JSON. To read one into Python and write it out again would cost
#: more than all the rest of an action.
_TIME_AS_TEXT = {
    "sqlite": "replace(substr(%(expressions)s, 1, 23), ' ', 'T') || 'Z'",
    "postgresql": """to_char(%(expressions)s AT TIME ZONE 'UTC',
        CASE WHEN date_trunc('second', %(expressions)s) = %(expressions)s
        THEN 'YYYY-MM-DD"T"HH24:MI:SS"Z"' ELSE 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"' END)""",
}


def merge_games(guest: Player, player: Player) -> None:
    guest.games.update(player=player)


def export_games(player: Player) -> Iterator[dict[str, object]]:
    every = in_batches(player.games.all(), "created_at")
    for games in _groups(every, _ACTIONS_READ_AT_ONCE):
        actions = _actions_of(games)
        for game in games:
            yield {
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
                "actions": actions.pop(game.pk, []),
            }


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


def _actions_of(games: list[Game]) -> dict[UUID, list[dict[str, object]]]:
    time = Func("created_at", template=_TIME_AS_TEXT[connection.vendor], output_field=TextField())
    rows = Action.objects.filter(game__in=games).order_by("game_id", "number")
    rows_wanted = rows.values_list("game", "number", "parent", "moves", "clock_ms", "helped", time)
    found = defaultdict(list)
    # Through a plain cursor, since the ORM would make a UUID object for every row.
    with connection.cursor() as cursor:
        cursor.execute(*rows_wanted.query.sql_with_params())
        for game, number, parent, moves, clock_ms, helped, created_at in cursor.fetchall():
            found[game].append(
                {
                    "number": number,
                    "parent": parent,
                    "moves": moves,
                    "clock_ms": clock_ms,
                    "helped": bool(helped),
                    "created_at": created_at,
                }
            )
    return {UUID(str(game)): actions for game, actions in found.items()}


def _start(game: Game) -> str | None:
    # An export must not be a way to see a daily board's hidden cards.
    return None if game.is_sealed else format_board(game.start_position)


hooks.erasers.append(erase_games)
