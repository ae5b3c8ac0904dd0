"""Putting a deal or a typed board to the solver."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse

from accounts.models import Player
from games.jobs.asking import Charge, no_charge
from games.jobs.models import Queue
from games.jobs.searches import Found, SearchKind
from games.play.changes import record_help
from games.play.errors import NotAllowedError
from games.play.models import Status
from games.play.modes import MODES
from games.rules import Position, format_board

from .resemblance import resembles_any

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


def ask(player: Player | None, question: Question, *, charge: Charge = no_charge) -> Found:
    """The verdict; while it is pending, ask again. NotAllowedError if a mode keeps it secret."""
    position = question.position
    if not question.deal and (reason := _refusal(position, player)):
        # It is charged like any other board, so that guesses at secret cards are limited too.
        charge()
        raise NotAllowedError(reason)
    found = SOLVE.search(position, player=player, charge=charge)
    if player and question.deal and not found.verdict.is_pending:
        under_way = player.games.filter(variant=position.rules.slug, status=Status.PLAYING)
        for game in under_way.filter(deal=question.deal, helped=False):
            record_help(game, any_version=True)
    return found


def _refusal(position: Position, asker: Player | None) -> str:
    """Why a mode keeps this position from the solver, if one does."""
    for mode in () if position.won else MODES.values():
        secrets = list(mode.secret_positions(position.rules, asker))
        if secrets and resembles_any(position, secrets):
            return str(mode.solver_refusal)
    return ""
