"""Beginning, resuming and giving up games.

A function that may or may not begin a game calls `charge` just before it does. Before any other,
the caller counts the game against the visitor's limits: see `access.player_for_new_game`.
"""

import contextlib
import random
from typing import Any

from accounts.models import Player
from games.deals.drawing import draw, has_deals, in_service
from games.deals.filling import prove_one_now
from games.errors import RefusedError
from games.jobs.asking import Charge, no_charge
from games.rules import MAX_DEAL, Position, Rules, deal, encode

from . import actions
from .actions import Seen
from .errors import PoolEmptyError
from .models import Game, Origin, Status
from .modes import resumed_origins
from .statements import insert_game, select_resumable


def start(player: Player, position: Position, origin: str, **fields: Any) -> Game:
    """A game of the mode that has this origin."""
    text = encode(position)
    game = Game(
        player=player, variant=position.rules.slug, origin=origin, start=text, board=text, **fields
    )
    insert_game(game)
    return game


def start_numbered(player: Player, rules: Rules, number: int) -> Game:
    grade = in_service(rules).filter(number=number).values_list("grade", flat=True).first()
    origin = Origin.NUMBER if grade is None else Origin.POOL
    return start(player, deal(rules, number), origin, deal=number, grade=grade or "")


def check_can_deal(rules: Rules, *, winnable: bool) -> None:
    """PoolEmptyError if `start_fresh` would have to wait for a deal.

    A page that waits asks again and again, so call this before counting a game or making a guest.
    """
    if winnable and not has_deals(rules):
        raise PoolEmptyError(coming=prove_one_now(rules))


def start_fresh(player: Player, rules: Rules, *, winnable: bool, grade: str = "") -> Game:
    """A deal from the pool, or PoolEmptyError; or, if it need not be winnable, any number."""
    if not winnable:
        return start_numbered(player, rules, random.randint(1, MAX_DEAL))
    drawn = draw(player, rules, grade=grade)
    if drawn is None:
        raise PoolEmptyError(coming=prove_one_now(rules))
    position = deal(rules, drawn.number)
    return start(player, position, Origin.POOL, deal=drawn.number, grade=drawn.grade)


def start_preferred(player: Player, rules: Rules) -> Game:
    preferences = player.preferences
    return start_fresh(player, rules, winnable=preferences.winnable, grade=preferences.grade)


def resumable(player: Player | None, rules: Rules, number: int | None = None) -> Game | None:
    return select_resumable(player, rules.slug, number) if player else None


def deal_again(player: Player, rules: Rules, number: int, *, charge: Charge = no_charge) -> Game:
    """An untouched game of this deal. One that is waiting will do, so that a repeat adds none."""
    games = player.games.filter(variant=rules.slug, deal=number, origin__in=resumed_origins())
    if game := games.filter(status=Status.PLAYING, started_at=None).first():
        return game
    charge()
    return start_numbered(player, rules, number)


def new_deal(
    old: Game, *, number: int | None = None, version: int | None = None, charge: Charge = no_charge
) -> Game:
    """Deal again and give up the old game, which is a loss if it was begun.

    It stays open if another tab has played on since `version`, or if its mode forbids giving up.
    """
    player, rules = old.player, old.rules
    check_can_deal(rules, winnable=number is None and player.preferences.winnable)
    charge()
    game = start_numbered(player, rules, number) if number else start_preferred(player, rules)
    with contextlib.suppress(RefusedError):
        actions.give_up(old, Seen(old.version if version is None else version))
    return game
