"""Asking for the review of a game that is over."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from games.errors import RefusedError
from games.jobs.asking import Charge, Kind, Waiting, no_charge
from games.jobs.models import Queue
from games.play.models import Game
from games.play.modes import Use, mode_of

from .models import Review
from .played import PlayedLine
from .ratings import Point, Rating
from .reports import Findings, Report, report


class OfReview(msgspec.Struct, frozen=True):
    review: UUID


class Round(msgspec.Struct, frozen=True):
    #: Whether it was the review's last.
    done: bool


REVIEW = Kind(name="review", queue=Queue.POOLS, priority=3, question=OfReview, result=Round)


@dataclass(frozen=True)
class Pending:
    #: From 0 to 1.
    progress: float
    #: False if no worker will get to it.
    coming: bool
    #: As far as it is known.
    graph: Sequence[Point] = ()

    @property
    def detail(self) -> str:
        if self.coming:
            return _("The coach is going through your moves.")
        return _("The solver is not running just now. The review goes on when it is back.")


def ask(game: Game, *, charge: Charge = no_charge) -> Report | Pending:
    """The review; while it is pending, ask again. `charge` is called once for each game.

    One that has findings but no rating is given at once, and is rated meanwhile.
    """
    review, pending = advance(game, charge=charge)
    return pending if pending and not review.findings else report(PlayedLine(game), review)


def advance(game: Game, *, charge: Charge = no_charge) -> tuple[Review, Pending | None]:
    """The review as far as it has got. If there is more to do, a worker is asked."""
    check(game)
    review, address = _begin(game, charge)
    return review, None if review.rated else _ask_worker(review, game.player, address)


def check(game: Game) -> None:
    mode_of(game).check(Use.REVIEW)
    if not game.is_over:
        raise RefusedError(
            _("A game is reviewed once it is won or given up."), code="game_unfinished"
        )


def ask_for_batch(games: Sequence[Game], *, charge: Charge = no_charge) -> None:
    """Have one player's games reviewed one after another, with no page waiting for them."""
    for index, game in enumerate(games):
        check(game)
        review, address = _begin(game, charge)
        Review.objects.filter(pk=review.pk).update(in_batch=True)
        if not index and not review.rated:
            _ask_worker(review, game.player, address)


def batch_of(player: Player) -> QuerySet[Review]:
    """The reviews of a batch that are still to be done, the next one first."""
    waiting = Review.objects.filter(game__player=player, in_batch=True, rated=False)
    return waiting.order_by("-game__finished_at", "pk")


def advance_batch(player: Player) -> Pending | None:
    """A worker goes on from one to the next by itself, but its job may have been pushed out."""
    review = batch_of(player).defer("notes").first()
    return _ask_worker(review, player, "") if review else None


def _begin(game: Game, charge: Charge) -> tuple[Review, str]:
    """The review's row, and the address that was charged if it is new."""
    if review := Review.objects.filter(game=game).defer("notes").first():
        return review, ""
    # Of tabs that ask at the same moment, only the one that makes the row is charged.
    with transaction.atomic():
        review, is_new = Review.objects.get_or_create(game=game)
        return review, charge() if is_new else ""


def _ask_worker(review: Review, player: Player, address: str) -> Pending:
    asked = REVIEW.ask(*next_round(review), player=player, charge=lambda: address)
    return Pending(
        # Findings that were stored without a rating left the progress full.
        progress=review.progress if review.progress < 1 else 0,
        coming=not isinstance(asked, Waiting) or asked.coming,
        graph=Rating.stored(review.rating).graph,
    )


def next_round(review: Review) -> tuple[str, OfReview]:
    """The key and question of the job that takes the review further."""
    return f"{review.pk} {review.rounds}", OfReview(review.pk)


def findings_of(game: Game) -> Findings | None:
    """The findings of a review that is done, if the game's mode lets them be seen."""
    if not mode_of(game).allows(Use.REVIEW):
        return None
    review = Review.objects.filter(game=game).first()
    return cast(Findings, review.findings) if review and review.findings else None
