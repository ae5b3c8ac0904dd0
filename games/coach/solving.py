"""Putting a deal or a typed board to the solver."""

from collections.abc import Iterable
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
        return f"{reverse('coach:solved', args=[self.position.rules])}?{urlencode(self.fields)}"

    @property
    def form_url(self) -> str:
        """The form, filled in with this question."""
        return self._form_url(self.fields)

    @property
    def editor_url(self) -> str:
        """The form, with the cards in the editor even if they were asked for by number."""
        return self._form_url({"board": format_board(self.position)}) + "#editor"

    @property
    def fields(self) -> dict[str, str]:
        """What names the question in an address."""
        return {"deal": str(self.deal)} if self.deal else {"board": format_board(self.position)}

    def _form_url(self, fields: dict[str, str]) -> str:
        query = urlencode({"game": self.position.rules.slug} | fields)
        return f"{reverse('coach:solver')}?{query}"


def ask(player: Player | None, question: Question, *, charge: Charge = no_charge) -> Found:
    """The verdict; while it is pending, ask again. NotAllowedError if a mode keeps it secret."""
    if not question.deal:
        check_not_secret(player, [question.position], charge=charge)
    found = SOLVE.search(question.position, player=player, charge=charge)
    if not found.verdict.is_pending:
        record_help_with(player, question)
    return found


def check_not_secret(asker: Player | None, typed: Iterable[Position], *, charge: Charge) -> None:
    """NotAllowedError if a mode keeps any of these positions from the solver."""
    for position in typed:
        if reason := _refusal(position, asker):
            # It is charged like any other board, so that guesses at secret cards are limited too.
            charge()
            raise NotAllowedError(reason)


def record_help_with(player: Player | None, question: Question) -> None:
    """An answer about a deal is help in the player's unfinished games of that deal."""
    if player and question.deal:
        slug = question.position.rules.slug
        under_way = player.games.filter(variant=slug, status=Status.PLAYING)
        for game in under_way.filter(deal=question.deal, helped=False):
            record_help(game, any_version=True)


def _refusal(position: Position, asker: Player | None) -> str:
    """Why a mode keeps this position from the solver, if one does."""
    for mode in () if position.won else MODES.values():
        secrets = list(mode.secret_positions(position.rules, asker))
        if secrets and resembles_any(position, secrets):
            return str(mode.solver_refusal)
    return ""
