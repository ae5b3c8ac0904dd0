"""Ranking a board's results. Assisted ones come after all the others; equal ones share a rank."""

from dataclasses import dataclass
from typing import Literal

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from games.play.models import Game

from .models import LISTED, Attempt, Board

Order = Literal["time", "moves"]
LENGTH = 25
# A result is packed into one number that sorts as a leaderboard does: whether it was assisted,
# then time and moves in either order. Neither of those reaches 2**28 in a ranked game.
_MINOR_BITS = 28
_ASSISTED = 1 << 2 * _MINOR_BITS


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    clock_ms: int
    moves: int
    assisted: bool
    mine: bool
    profile_url: str = ""


@dataclass(frozen=True)
class Leaderboard:
    order: Order
    top: list[Standing]
    mine: Standing | None
    total: int

    @property
    def mine_is_below(self) -> bool:
        return self.mine is not None and self.mine not in self.top


def record_win(game: Game) -> None:
    """Put a ranked win on the leaderboards."""
    behind = _ASSISTED if game.helped else 0
    Attempt.objects.filter(game=game, won_at=None).update(
        won_at=game.finished_at,
        clock_ms=game.clock_ms,
        moves=game.move_count,
        assisted=game.helped,
        by_time=behind + (game.clock_ms << _MINOR_BITS) + game.move_count,
        by_moves=behind + (game.move_count << _MINOR_BITS) + game.clock_ms,
    )


def leaderboard(
    board: Board, order: Order, player: Player | None, *, among: QuerySet[Player] | None = None
) -> Leaderboard:
    listed, score = board.attempts.filter(LISTED), f"by_{order}"
    if among is not None:
        listed = listed.filter(player__in=among)
    best = _named(listed).order_by(score, "pk")[:LENGTH]
    scores = [getattr(attempt, score) for attempt in best]
    top = [_standing(each, scores.index(getattr(each, score)) + 1, player) for each in best]
    mine = next((standing for standing in top if standing.mine), None)
    if player and not mine and (own := _named(listed).filter(player=player, on_the_day=True)):
        ahead = listed.filter(**{f"{score}__lt": getattr(own[0], score)}).count()
        mine = _standing(own[0], ahead + 1, player)
    return Leaderboard(order, top, mine, total=len(top) if len(top) < LENGTH else listed.count())


def _named(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    return attempts.select_related("player__user")


def _standing(attempt: Attempt, rank: int, player: Player | None) -> Standing:
    user = attempt.player.user
    return Standing(
        rank=rank,
        name=user.shown_name if user else _("(name hidden)"),
        clock_ms=attempt.clock_ms or 0,
        moves=attempt.moves or 0,
        assisted=attempt.assisted,
        mine=attempt.player == player,
        profile_url=user.profile_url if user else "",
    )
