"""Asking for the review of a game that is over."""

from dataclasses import dataclass
from typing import cast
from uuid import UUID

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from games.errors import RefusedError
from games.jobs.asking import Charge, Kind, Waiting, no_charge
from games.jobs.models import Queue
from games.play.models import Game
from games.play.modes import Use, mode_of

from .models import Review
from .played import PlayedLine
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

    @property
    def detail(self) -> str:
        if self.coming:
            return _("The solver is going through your moves.")
        return _("The solver is not running just now. The review goes on when it is back.")


def ask(game: Game, *, charge: Charge = no_charge) -> Report | Pending:
    """The review; while it is pending, ask again. `charge` is called once for each game."""
    mode_of(game).check(Use.REVIEW)
    if not game.is_over:
        raise RefusedError(
            _("A game is reviewed once it is won or given up."), code="game_unfinished"
        )
    review, address = Review.objects.filter(game=game).first(), ""
    if review is None:
        # Of tabs that ask at the same moment, only the one that makes the row is charged.
        with transaction.atomic():
            review, is_new = Review.objects.get_or_create(game=game)
            address = charge() if is_new else ""
    if review.findings:
        return report(PlayedLine(game), cast(Findings, review.findings))
    asked = REVIEW.ask(*next_round(review), player=game.player, charge=lambda: address)
    return Pending(review.progress, coming=not isinstance(asked, Waiting) or asked.coming)


def next_round(review: Review) -> tuple[str, OfReview]:
    """The key and question of the job that takes the review further."""
    return f"{review.pk} {review.rounds}", OfReview(review.pk)


def findings_of(game: Game) -> Findings | None:
    """The findings of a review that is done, if the game's mode lets them be seen."""
    if not mode_of(game).allows(Use.REVIEW):
        return None
    review = Review.objects.filter(game=game).first()
    return cast(Findings, review.findings) if review and review.findings else None
