"""Beginning, resuming and giving up games."""

import contextlib
import random
from typing import Any

from django.http import HttpRequest

from accounts.models import Player
from accounts.players import find_player, get_player
from games.deals.drawing import draw, has_deals, in_service
from games.deals.filling import prove_one_now
from games.errors import RefusedError
from games.rules import MAX_DEAL, Position, Rules, deal, encode

from . import actions
from .actions import Seen
from .errors import PoolEmptyError
from .limits import NEW_GAMES
from .models import Game, Origin, Status
from .statements import insert_game, select_resumable


def start(request: HttpRequest, position: Position, origin: Origin, **fields: Any) -> Game:
    NEW_GAMES.spend(request)
    return _create(get_player(request), position, origin, **fields)


def start_numbered(request: HttpRequest, rules: Rules, number: int) -> Game:
    NEW_GAMES.spend(request)
    return _deal(get_player(request), rules, number)


def start_fresh(request: HttpRequest, rules: Rules, *, winnable: bool, grade: str = "") -> Game:
    """A deal from the pool, or PoolEmptyError; or, if it need not be winnable, any number."""
    # A page that waits for a deal asks again and again, which must neither count nor make a guest.
    if winnable and not has_deals(rules):
        raise PoolEmptyError(coming=prove_one_now(rules))
    NEW_GAMES.spend(request)
    player = get_player(request)
    if not winnable:
        return _deal(player, rules, random.randint(1, MAX_DEAL))
    drawn = draw(player, rules, grade=grade)
    if drawn is None:
        raise PoolEmptyError(coming=prove_one_now(rules))
    position = deal(rules, drawn.number)
    return _create(player, position, Origin.POOL, deal=drawn.number, grade=drawn.grade)


def resumable(request: HttpRequest, rules: Rules, number: int | None = None) -> Game | None:
    player = find_player(request)
    return select_resumable(player, rules.slug, number) if player else None


def resume_or_start(request: HttpRequest, rules: Rules) -> Game:
    return resumable(request, rules) or _start_preferred(request, rules)


def resume_or_start_numbered(request: HttpRequest, rules: Rules, number: int) -> Game:
    return resumable(request, rules, number) or start_numbered(request, rules, number)


def deal_again(request: HttpRequest, rules: Rules, number: int) -> Game:
    """An untouched game of this deal. One that is waiting will do, so that a repeat adds none."""
    games = get_player(request).games.filter(variant=rules.slug, deal=number)
    game = games.filter(status=Status.PLAYING, started_at=None).first()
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


def _deal(player: Player, rules: Rules, number: int) -> Game:
    grade = in_service(rules).filter(number=number).values_list("grade", flat=True).first()
    origin = Origin.NUMBER if grade is None else Origin.POOL
    return _create(player, deal(rules, number), origin, deal=number, grade=grade or "")


def _create(player: Player, position: Position, origin: Origin, **fields: Any) -> Game:
    board = encode(position)
    game = Game(
        player=player,
        variant=position.rules.slug,
        origin=origin,
        start=board,
        board=board,
        **fields,
    )
    insert_game(game)
    return game
