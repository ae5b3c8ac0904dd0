"""Putting a deal or a typed board to the solver."""

from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from accounts.players import find_player
from games.jobs.models import Queue
from games.jobs.searches import Answer, SearchKind
from games.play.models import Status
from games.rules import Line, Position, format_board

from .limits import SOLVES
from .seal import SealedError, check_not_a_daily

SOLVE = SearchKind(name="solve", queue=Queue.POOLS, priority=2, budget=1_000_000)


@dataclass(frozen=True)
class Question:
    position: Position
    deal: int | None = None

    @property
    def url(self) -> str:
        """It holds the whole question, so it can be kept or sent to a friend."""
        return f"{reverse('coach:solved', args=[self.position.rules])}?{urlencode(self._fields)}"

    @property
    def form_url(self) -> str:
        """The form, filled in with this question."""
        return self._form_url(self._fields)

    @property
    def editor_url(self) -> str:
        """The form, with the cards in the editor even if they were asked for by number."""
        return self._form_url({"board": format_board(self.position)}) + "#editor"

    @property
    def _fields(self) -> dict[str, str]:
        return {"deal": str(self.deal)} if self.deal else {"board": format_board(self.position)}

    def _form_url(self, fields: dict[str, str]) -> str:
        query = urlencode({"game": self.position.rules.slug} | fields)
        return f"{reverse('coach:solver')}?{query}"


@dataclass(frozen=True)
class Solution:
    answer: Answer
    line: Line = ()
    positions: int = 0


def ask(request: HttpRequest, question: Question) -> Solution:
    """The verdict; while its answer is pending, ask again. SealedError for a daily board."""
    position, player = question.position, find_player(request)
    if not question.deal:
        try:
            check_not_a_daily(position, player)
        except SealedError:
            # Charged like any other board, so that guesses at a daily's cards are limited too.
            SOLVES.spend(request)
            raise
    found = SOLVE.search(position, player=player, charge=partial(SOLVES.spend, request))
    if found.verdict.is_pending:
        return Solution(found.verdict)
    if player and question.deal:
        under_way = player.games.filter(variant=position.rules.slug, status=Status.PLAYING)
        under_way.filter(deal=question.deal, helped=False).update(helped=True)
    return Solution(found.verdict, found.line, found.positions)
