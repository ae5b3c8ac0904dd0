"""The statements of a move, a new deal and a hint. accounts/statements.py says why."""

from collections.abc import Mapping
from uuid import UUID

from django.db import connection, transaction

from accounts.models import Player
from accounts.sessions import SessionStore
from accounts.statements import columns, fields, first_row, insert, instance, prepared, run

from .models import Action, Game, Plan, Status
from .modes import MODES, resumed_origins


def select_game(game_id: UUID, session: SessionStore) -> Game | None:
    """As `Game.objects.select_related("player")` would find it."""
    row = session.first_row_and_load(
        f"SELECT {columns(Game)}, {columns(Player)} FROM play_game"
        " JOIN accounts_player ON accounts_player.id = player_id WHERE play_game.id = %s",
        _key(game_id),
    )
    if row is None:
        return None
    width = len(fields(Game))
    game = instance(Game, row[:width])
    game.player = instance(Player, row[width:])
    return game


def select_resumable(player: Player, variant: str, deal: int | None) -> Game | None:
    """The latest unfinished game of a mode that is resumed. A begun one goes first."""
    origins = resumed_origins()
    of_deal, number = ("AND deal = %s", [deal]) if deal else ("", [])
    row = first_row(
        f"SELECT {columns(Game)} FROM play_game WHERE player_id = %s AND variant = %s {of_deal}"
        f" AND status = '{Status.PLAYING}' AND origin IN ({', '.join(['%s'] * len(origins))})"
        " ORDER BY started_at IS NULL, updated_at DESC LIMIT 1",
        [player.pk, variant, *number, *origins],
    )
    if row is None:
        return None
    game = instance(Game, row)
    game.player = player
    return game


def has_begun_any(player: Player, variant: str) -> bool:
    """Whether they have begun a whole game. A puzzle does not teach the rules."""
    origins = [origin for origin, mode in MODES.items() if mode.is_whole_game]
    statement = (
        "SELECT 1 FROM play_game WHERE player_id = %s AND variant = %s"
        f" AND started_at IS NOT NULL AND origin IN ({', '.join(['%s'] * len(origins))}) LIMIT 1"
    )
    return first_row(statement, [player.pk, variant, *origins]) is not None


def insert_game(game: Game) -> None:
    insert(Game, {name: getattr(game, name) for name in fields(Game)})
    game._state.adding, game._state.db = False, connection.alias


def update_game(
    game: Game, changes: Mapping[str, object], *, action: Mapping[str, object] | None = None
) -> bool:
    """Store the changes and any new action, if the row has the version of the game in hand."""
    names = ", ".join(f'"{name}" = %s' for name in changes)
    values = [*prepared(Game, {**changes, "id": game.pk}), game.version]
    update = f"UPDATE play_game SET {names} WHERE id = %s AND version = %s"
    if action is None:
        return run(update, values) == 1
    if connection.vendor == "postgresql":
        # One statement is a transaction by itself, and takes one round trip in place of four.
        both = (
            f"WITH changed AS ({update} RETURNING id)"
            f" INSERT INTO play_action (game_id, {', '.join(action)})"
            f" SELECT id{', %s' * len(action)} FROM changed"
        )
        return run(both, [*values, *prepared(Action, action)]) == 1
    with transaction.atomic():
        if changed := run(update, values) == 1:
            insert(Action, {"game_id": game.pk, **action})
    return changed


def select_plan(game: Game) -> tuple[str, ...] | None:
    """Its start and its line."""
    return first_row("SELECT start, line FROM play_plan WHERE game_id = %s", _key(game.pk))


def store_plan(game: Game, start: str, line: str) -> None:
    replace = "(game_id) DO UPDATE SET start = excluded.start, line = excluded.line"
    insert(Plan, {"game_id": game.pk, "start": start, "line": line}, on_conflict=replace)


def delete_plan(game: Game) -> None:
    run("DELETE FROM play_plan WHERE game_id = %s", _key(game.pk))


def _key(game_id: UUID) -> list[object]:
    return prepared(Game, {"id": game_id})
