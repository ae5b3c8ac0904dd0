"""The terms on which a challenge's board is played."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import F, Q, QuerySet, TextField, Value
from django.db.models.functions import Concat
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from games.play.changes import record_help
from games.play.models import Status
from games.play.modes import EVERY_USE, Mode, Use, register
from games.play.record import Record
from games.rules import VARIANTS, Position, Rules, decode

from .models import ORIGIN, Challenge, Entry, Stage
from .progress import cards_home, point

_SECRETS = frozenset([Use.SOLUTION, Use.SHARE, Use.EXPORT])
#: The solver page compares a board with so many of the newest secret ones, with so many of the
#: asker's own games, and with about so many positions of each.
_NEWEST_BOARDS, _OWN_GAMES, _OWN_POSITIONS = 50, 10, 20


@register
class ChallengeMode(Mode):
    """`Game.closes_at` is the challenge's. A game is `ranked` if it is its player's counted one."""

    origin = ORIGIN
    name = _("Challenge")
    reasons = {
        Use.PAUSE: _("The clock of a challenge cannot be paused."),
        Use.REVIEW: _("A game that was not won is reviewed once its challenge has closed."),
        Use.SOLUTION: _("The solver's moves are shown once this challenge has closed."),
        Use.SHARE: _("This game can be shared once its challenge has closed."),
    }
    counted = ~Q(action_count=F("opening"))
    solver_refusal = _(
        "This looks like the secret board of a challenge. The solver takes it once that has closed."
    )
    table_template = "challenges/table.html"
    heading_template = "challenges/_heading.html"
    won_template = "challenges/_won.html"

    @property
    def is_open(self) -> bool:
        return self.game.closes_at is not None and timezone.now() < self.game.closes_at

    @property
    def is_secret(self) -> bool:
        """Only a board that was shuffled for its challenge has a grade."""
        return bool(self.game.grade)

    @property
    def is_ranked(self) -> bool:
        """Whether the game is under way, and its result will count."""
        return self.game.ranked and self.is_open and not self.game.is_over

    @property
    def allowed(self) -> frozenset[Use]:
        allowed = EVERY_USE - {Use.PAUSE} if self.is_ranked else EVERY_USE
        if not (self.is_open and self.is_secret):
            return allowed
        # The review of a game that was not won names a winning move.
        is_won = self.game.status == Status.WON
        return allowed - _SECRETS if is_won else allowed - _SECRETS - {Use.REVIEW}

    @property
    def is_losable(self) -> bool:
        return not self.game.is_over

    @property
    def way_out(self) -> StrOrPromise:
        return _("Results") if self.game.is_over else _("Give up")

    @property
    def cost_of_help(self) -> StrOrPromise:
        cost = _("Help marks your result as assisted, ranked after the others.")
        return cost if self.is_ranked else ""

    @property
    def clock_runs_unseen(self) -> bool:
        return self.is_ranked

    @property
    def clock_counts_silence(self) -> bool:
        return self.game.ranked

    @property
    def changes_at(self) -> datetime | None:
        return self.game.closes_at if self.is_ranked else None

    def on_action(self, before: str, after: Position) -> None:
        if (cards := cards_home(after)) > cards_home(decode(after.rules, before)):
            game = self.game
            longer = Concat("trail", Value(point(game.clock_ms, cards)), output_field=TextField())
            self._entry().filter(home__lt=cards).update(
                home=cards, trail=longer, clock_ms=game.clock_ms, moves=game.move_count
            )

    def on_help(self) -> None:
        self._entry().update(assisted=True)

    def on_program_play(self) -> None:
        record_help(self.game, any_version=True)

    def on_win(self) -> None:
        self._end(Stage.WON)

    def on_give_up(self) -> None:
        self._end(Stage.GAVE_UP)

    def _end(self, stage: Stage) -> None:
        game = self.game
        self._entry().update(
            stage=stage, clock_ms=game.clock_ms, moves=game.move_count, ended_at=game.finished_at
        )

    def _entry(self) -> QuerySet[Entry]:
        """The entry that this game still counts for, if there is one."""
        entries = Entry.objects.filter(game=self.game, is_source=False)
        return entries if self.is_open else entries.none()

    @classmethod
    def secret_positions(cls, rules: Rules, asker: Player | None) -> Iterator[Position]:
        sealed = Challenge.objects.filter(is_secret=True, closes_at__gt=timezone.now())
        # A board can be typed in as any variant that has as many decks.
        alike = [slug for slug, each in VARIANTS.items() if each.decks == rules.decks]
        seen = sealed.filter(variant__in=alike, entries__game__isnull=False).distinct()
        for challenge in seen.order_by("-pk")[:_NEWEST_BOARDS]:
            yield challenge.position
        if asker is None:
            return
        own = asker.games.filter(entries__challenge__in=sealed).order_by("-created_at")
        for game in own[:_OWN_GAMES]:
            if game.rules.decks == rules.decks:
                numbers = range(game.action_count, 0, -(game.action_count // _OWN_POSITIONS + 1))
                yield from Record(game).positions({0, game.head, *numbers})
