"""Jobs that search one position: hints, live status and the solver page all ask in this way."""

import hashlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

import msgspec
from django.conf import settings
from django.db import IntegrityError, transaction

from accounts.models import Player
from games.rules import VARIANTS, Line, Position, Unseen, decode, encode, parse_line

from .asking import Charge, Kind, OfGame, Waiting, no_charge
from .models import Job, State


class Answer(StrEnum):
    """A verdict, or the reason why there is none yet."""

    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"
    THINKING = "thinking"
    UNAVAILABLE = "unavailable"

    @property
    def is_pending(self) -> bool:
        return self in (Answer.THINKING, Answer.UNAVAILABLE)


class OfPosition(OfGame, frozen=True, omit_defaults=True):
    #: As `rules.encode` writes it.
    position: str
    #: The game at whose table it was asked, if the question is of use only there.
    table: str = ""
    #: For a search that must not peek, whose position is masked.
    unseen: Unseen | None = None
    #: Set where each asking needs a job of its own: how many actions the table's game had.
    actions: int | None = None

    @property
    def subject(self) -> str:
        """Questions with the same subject share a job."""
        if self.actions is None:
            return self.position
        return f"{self.position} {self.table} {self.actions}"

    def decoded(self) -> Position:
        return decode(VARIANTS[self.game], self.position)


class Found(msgspec.Struct, frozen=True):
    verdict: Answer
    #: A winning line, or the moves that are suggested.
    moves: str = ""
    #: How many positions the search stored.
    positions: int = 0

    @property
    def line(self) -> Line:
        return parse_line(self.moves)


@dataclass(frozen=True, kw_only=True)
class SearchKind(Kind[OfPosition, Found]):
    question: type[OfPosition] = OfPosition
    result: type[Found] = Found
    #: How much one search may do, in the unit of the function that does it.
    budget: int

    def key(self, variant: str, position: str) -> str:
        """Another budget or another solver could give another answer, so each has its own job."""
        digest = hashlib.sha256(position.encode()).hexdigest()
        return f"{variant} {self.budget} {settings.SOLVER_VERSION} {digest}"

    def search(
        self,
        position: Position,
        *,
        player: Player | None = None,
        charge: Charge = no_charge,
        table: str = "",
    ) -> Found:
        """While the verdict `is_pending`, ask again."""
        question = OfPosition(position.rules.slug, encode(position), table)
        return self.answer(question, player=player, charge=charge)

    def answer(self, question: OfPosition, *, player: Player | None, charge: Charge) -> Found:
        key = self.key(question.game, question.subject)
        found = self.ask(key, question, player=player, charge=charge)
        if isinstance(found, Waiting):
            return Found(Answer.THINKING if found.coming else Answer.UNAVAILABLE)
        return found

    def latest(
        self, player: Player, variant: str, *, table: str = ""
    ) -> tuple[OfPosition, Found] | None:
        """The last search of this kind that was finished for a player."""
        theirs = self.jobs.filter(player=player, state=State.DONE, payload__game=variant)
        if table:
            theirs = theirs.filter(payload__table=table)
        job = theirs.order_by("pk").last()
        return (self.question_of(job), self.result_of(job)) if job else None

    def renew_keys(self) -> None:
        """Jobs that waited through an upgrade will be done by this solver, so they get its key."""
        for job in self.jobs.filter(state=State.QUEUED):
            question = self.question_of(job)
            # A page may have asked again already, and then that job serves.
            with suppress(IntegrityError), transaction.atomic():
                self.jobs.filter(pk=job.pk).update(key=self.key(question.game, question.subject))

    def withdraw(self, player: Player, *, table: str) -> None:
        """Drop the questions from a table that no worker has begun."""
        waiting = self.jobs.filter(player=player, state=State.QUEUED, payload__table=table)
        # A delete takes SQLite's write lock, even when there is nothing to delete.
        if waiting.exists():
            waiting.delete()


def known_verdicts(
    kinds: Sequence[SearchKind], variant: str, positions: Collection[str]
) -> dict[str, Answer]:
    """What finished searches have said of these encoded positions. A proof beats `unknown`."""
    by_key = {kind.key(variant, position): position for kind in kinds for position in positions}
    names = [kind.name for kind in kinds]
    jobs = Job.objects.filter(kind__in=names, key__in=by_key, state=State.DONE)
    known: dict[str, Answer] = {}
    for key, verdict in jobs.values_list("key", "result__verdict"):
        if known.get(by_key[key], Answer.UNKNOWN) is Answer.UNKNOWN:
            known[by_key[key]] = Answer(verdict)
    return known
