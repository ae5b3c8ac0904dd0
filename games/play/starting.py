"""Beginning, resuming and giving up games."""

import contextlib
import random
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.models import Player
from accounts.players import find_player, get_player
from games.deals.drawing import draw, in_service
from games.deals.filling import prove_one_now
from games.errors import RefusedError
from games.rules import MAX_DEAL, Position, Rules, deal, encode

from . import actions
from .actions import Seen
from .errors import PoolEmptyError
from .limits import NEW_GAMES
from .models import Game, Origin, Status


def start(request: HttpRequest, position: Position, origin: Origin, **fields: Any) -> Game:
    NEW_GAMES.spend(request)
    return _create(get_player(request), position, origin, **fields)


def start_numbered(request: HttpRequest, rules: Rules, number: int) -> Game:
    NEW_GAMES.spend(request)
    return _deal(get_player(request), rules, number)


def start_fresh(request: HttpRequest, rules: Rules, *, winnable: bool, grade: str = "") -> Game:
    """A deal from the pool, or PoolEmptyError; or, if it need not be winnable, any number."""
    if winnable and not in_service(rules).exists():
        raise PoolEmptyError(coming=prove_one_now(rules))
    NEW_GAMES.spend(request)
    player = get_player(request)
    number = draw(player, rules, grade=grade) if winnable else random.randint(1, MAX_DEAL)
    if number is None:
        raise PoolEmptyError(coming=prove_one_now(rules))
    return _deal(player, rules, number)


def resumable(request: HttpRequest, rules: Rules, number: int | None = None) -> Game | None:
    games = _unfinished(request, rules)
    return (games if number is None else games.filter(deal=number)).first()


def resume_or_start(request: HttpRequest, rules: Rules) -> Game:
    return resumable(request, rules) or _start_preferred(request, rules)


def resume_or_start_numbered(request: HttpRequest, rules: Rules, number: int) -> Game:
    return resumable(request, rules, number) or start_numbered(request, rules, number)


def deal_again(request: HttpRequest, rules: Rules, number: int) -> Game:
    """An untouched game of this deal. One that is waiting will do, so that a repeat adds none."""
    game = _unfinished(request, rules).filter(deal=number, started_at=None).first()
    return game or start_numbered(request, rules, number)


def new_deal(
    request: HttpRequest, old: Game, *, number: int | None = None, version: int | None = None
) -> Game:
    """Deal again and give up the old game, which is a loss if it was begun.

    It stays open if another tab has played on since `version`, or if it is a daily board that is
    still being ranked, whose one attempt must not be lost to a stray click.
    """
    if number is None:
        game = _start_preferred(request, old.rules)
    else:
        game = start_numbered(request, old.rules, number)
    with contextlib.suppress(RefusedError):
        actions.give_up(old, Seen(old.version if version is None else version))
    return game


def _start_preferred(request: HttpRequest, rules: Rules) -> Game:
    preferences = (find_player(request) or Player()).preferences
    return start_fresh(request, rules, winnable=preferences.winnable, grade=preferences.grade)


def _unfinished(request: HttpRequest, rules: Rules) -> QuerySet[Game]:
    """Begun games before untouched ones, and of each the latest first."""
    player = find_player(request)
    games = player.games.all() if player else Game.objects.none()
    return (
        games.filter(
            variant=rules.slug, status=Status.PLAYING, origin__in=[Origin.POOL, Origin.NUMBER]
        )
        .alias(untouched=Q(started_at=None))
        .order_by("untouched", "-updated_at")
    )


def _deal(player: Player, rules: Rules, number: int) -> Game:
    grade = in_service(rules).filter(number=number).values_list("grade", flat=True).first()
    origin = Origin.NUMBER if grade is None else Origin.POOL
    return _create(player, deal(rules, number), origin, deal=number, grade=grade or "")


def _create(player: Player, position: Position, origin: Origin, **fields: Any) -> Game:
    board = encode(position)
    return Game.objects.create(
        player=player,
        variant=position.rules.slug,
        origin=origin,
        start=board,
        board=board,
        **fields,
    )
