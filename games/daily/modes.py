"""The terms on which a daily board is played."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from games.play.clock import elapsed_ms
from games.play.models import Game, Status
from games.play.modes import EVERY_USE, Mode, Use, register
from games.play.record import Record
from games.rules import Position, Rules

from . import boards
from .leaderboards import record_win

_WHILE_SEALED = EVERY_USE - {Use.GIVE_UP, Use.SOLUTION, Use.SHARE, Use.EXPORT}
_WHILE_RANKED = _WHILE_SEALED - {Use.PAUSE}
#: The solver page compares a board with about this many positions of the asker's own game.
_OWN_POSITIONS = 100


@register
class DailyMode(Mode):
    origin = "daily"
    name = _("Daily board")
    reasons = {
        Use.PAUSE: _("The clock of a ranked attempt cannot be paused."),
        Use.GIVE_UP: _("A daily board cannot be given up until its ranking has closed."),
        Use.SOLUTION: _("The solver's moves are shown once this board's ranking has closed."),
        Use.SHARE: _("A daily board can be shared once its ranking has closed."),
    }
    # A ranked attempt is begun by pressing Start, but counts only from its first move.
    counted = ~Q(ranked=True, action_count=F("opening"))
    solver_refusal = _(
        "This looks like a daily board that is still being ranked. "
        "The solver takes it once the ranking has closed."
    )
    heading_template = "daily/_heading.html"
    won_template = "daily/_won.html"

    @property
    def is_sealed(self) -> bool:
        """Whether the board's ranking is open, so that its solution must be kept from others."""
        return self.game.closes_at is not None and timezone.now() < self.game.closes_at

    @property
    def is_ranked_attempt(self) -> bool:
        """Whether the game is under way, and a win would be ranked."""
        return self.game.ranked and not self.game.is_over and self.is_sealed

    @property
    def is_ranked(self) -> bool:
        game = self.game
        if game.status == Status.WON and game.finished_at and game.closes_at:
            return game.ranked and game.finished_at < game.closes_at
        return self.is_ranked_attempt

    @property
    def allowed(self) -> frozenset[Use]:
        if self.is_ranked_attempt:
            return _WHILE_RANKED
        return _WHILE_SEALED if self.is_sealed else EVERY_USE

    @property
    def cost_of_help(self) -> StrOrPromise:
        if not self.is_ranked_attempt:
            return ""
        return _("Help marks your daily result as assisted, ranked after the others.")

    @property
    def clock_runs_unseen(self) -> bool:
        return self.is_ranked_attempt

    @property
    def clock_counts_silence(self) -> bool:
        # This outlasts the ranking, or the clock would jump back at the moment that it closes.
        return self.game.ranked

    @property
    def changes_at(self) -> datetime | None:
        return self.game.closes_at if self.is_sealed else None

    def on_win(self) -> None:
        if self.game.ranked and self.is_sealed:
            record_win(self.game)

    def on_program_play(self) -> None:
        """The attempt is no longer ranked. Its time so far stands."""
        if self.is_ranked_attempt:
            game, now = self.game, timezone.now()
            game.clock_ms, game.clock_at, game.ranked = elapsed_ms(game, now), now, False
            unfinished = Game.objects.filter(pk=game.pk, status=Status.PLAYING)
            unfinished.update(clock_ms=game.clock_ms, clock_at=now, ranked=False)

    @classmethod
    def secret_positions(cls, rules: Rules, asker: Player | None) -> Iterator[Position]:
        # A board can be typed in as any variant that has as many decks.
        sealed = [board for board in boards.sealed() if board.rules.decks == rules.decks]
        for board in sealed:
            yield board.position
        if asker is None:
            return
        for game in asker.games.filter(attempt__board__in=sealed):
            numbers = range(game.action_count, 0, -(game.action_count // _OWN_POSITIONS + 1))
            yield from Record(game).positions({game.head, *numbers})
