"""Writing and reading a game's record. Every change of the board passes through here."""

from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games.rules import Held, Line, Position, encode, format_line, parse_pile

from . import keys
from .clock import elapsed_ms
from .errors import StaleError
from .models import Action, Game, Status
from .signals import game_won
from .statements import delete_plan, insert_action, update_game


class Step(NamedTuple):
    """The moves of one action, and where they lead."""

    moves: Line
    position: Position
    held: Held


def held_piles(game: Game) -> Held:
    return frozenset(map(parse_pile, game.held.split()))


def append(game: Game, step: Step, *, key: str, **changes: object) -> None:
    parent, number, helped = game.head, game.action_count + 1, bool(game.hint)
    with transaction.atomic():
        _write(
            game,
            key=key,
            status=Status.WON if step.position.won else Status.PLAYING,
            head=number,
            action_count=number,
            move_count=game.move_count + len(step.moves),
            board=encode(step.position),
            held=" ".join(map(str, sorted(step.held))),
            **changes,
        )
        insert_action(
            game_id=game.pk,
            number=number,
            parent=parent,
            moves=format_line(step.moves),
            board=game.board,
            held=game.held,
            clock_ms=game.clock_ms,
            helped=helped,
            created_at=game.updated_at,
        )
        if game.is_over:
            game_won.send(Game, game=game)


def append_opening(game: Game, step: Step) -> None:
    """Store the table's own first action. It begins neither the game nor its clock."""
    as_it_was = {} if step.position.won else {"started_at": game.started_at}
    append(game, step, key="", opening=1, **as_it_was)


def move_head(
    game: Game,
    action: Action | None,
    *,
    key: str,
    moves: int = 0,
    before_restart: int | None = None,
) -> None:
    """Show the position after an action, or the start for None, adding `moves` to the count."""
    _write(
        game,
        key=key,
        head=action.number if action else 0,
        board=action.board if action else game.start,
        held=action.held if action else "",
        move_count=game.move_count + moves,
        before_restart=before_restart,
    )


def abandon(game: Game) -> None:
    _write(game, key="", status=Status.ABANDONED)


def played_line(game: Game) -> list[Action]:
    """The actions that lead from the start to the board on show, without those undone."""
    by_number = {action.number: action for action in game.actions.filter(number__lte=game.head)}
    line, number = [], game.head
    while number:
        line.append(by_number[number])
        number = line[-1].parent
    return line[::-1]


def _write(game: Game, *, key: str, status: Status = Status.PLAYING, **changes: object) -> None:
    """Store a change, unless another request has changed the game since it was read."""
    now = timezone.now()
    changes |= {
        "version": game.version + 1,
        "last_key": keys.remember(game.last_key, key),
        "status": status,
        # Always written: these two change without a new version, so the copy in hand may be old.
        "hint": "",
        "paused": False,
        "clock_ms": elapsed_ms(game, now),
        "updated_at": now,
    }
    if game.before_restart is not None:
        changes.setdefault("before_restart", None)
    if status != Status.ABANDONED:
        changes.setdefault("started_at", game.started_at or now)
    if status == Status.PLAYING:
        changes["clock_at"] = changes["started_at"] and now
    else:
        changes |= {"clock_at": None, "finished_at": now, "windows": None}
    if not update_game(game, changes):
        game.refresh_from_db()
        raise StaleError
    for name, value in changes.items():
        setattr(game, name, value)
    if game.is_over:
        delete_plan(game)
