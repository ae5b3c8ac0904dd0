"""The terms on which a game is played. docs/modes.md says how to add a mode."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeVar

from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from games.jobs.asking import Charge
from games.jobs.searches import Answer
from games.rules import Line, Position, Rules

from .errors import ConsentNeededError, NotAllowedError
from .models import Game, Origin, Status


class Use(StrEnum):
    """What a player may want to do with their game."""

    #: See the cards that are in view, and move them at the table.
    PLAY = "play"
    PAUSE = "pause"
    GIVE_UP = "give_up"
    #: Play through the API.
    PROGRAM = "program"
    #: Take a hint or the live status.
    HELP = "help"
    #: Watch their own moves again.
    REPLAY = "replay"
    REVIEW = "review"
    #: See a winning line of the solver's, or practise from it.
    SOLUTION = "solution"
    #: Let others watch, by a link or as written moves.
    SHARE = "share"
    #: Find the hidden cards in the export of their data.
    EXPORT = "export"


EVERY_USE = frozenset(Use)
_COUNT_AS_HELP = frozenset([Use.HELP, Use.REPLAY, Use.SOLUTION, Use.SHARE])
_REASONS = {
    Use.PLAY: _("This game cannot be opened just now."),
    Use.PAUSE: _("This game cannot be paused."),
    Use.GIVE_UP: _("This game cannot be given up."),
    Use.PROGRAM: _("This game cannot be played through the API."),
    Use.HELP: _("There is no help in this game."),
    Use.REPLAY: _("This game cannot be replayed just now."),
    Use.REVIEW: _("This game cannot be reviewed just now."),
    Use.SOLUTION: _("The solver's line is not shown for this game just now."),
    Use.SHARE: _("This game cannot be shared just now."),
    Use.EXPORT: _("This game's hidden cards are not given out just now."),
}


class Advice(NamedTuple):
    """A mode's own hint, in place of the solver's."""

    answer: Answer
    line: Line
    words: str


class Mode:
    """The answers for one game. Unless a subclass says otherwise, it can only be played.

    Every move asks, so `allowed`, `is_ranked` and the clock's answers make no query.
    """

    #: What the games of this mode store as `Game.origin`: 12 characters at most.
    origin: ClassVar[str] = ""
    name: ClassVar[StrOrPromise] = pgettext_lazy("one that is played", "Game")
    #: The mode's own words for refusing a use, in place of the general ones.
    reasons: ClassVar[Mapping[Use, StrOrPromise]] = {}
    #: Which of its begun games count in the statistics: `Q()` for all, None for none.
    counted: ClassVar[Q | None] = None
    #: Whether the history and the home page list its games.
    is_listed: ClassVar[bool] = True
    #: Whether a variant's own address goes back to an unfinished game of this mode.
    is_resumed: ClassVar[bool] = False
    #: Whether the setting "send every card home" acts before the player's first move.
    sends_home_on_dealing: ClassVar[bool] = True
    #: If not, no card moves by itself, and the table says nothing of how a game is won or lost.
    is_whole_game: ClassVar[bool] = True
    #: Whether going back, by Undo or Restart, is help and has its cost.
    undo_is_help: ClassVar[bool] = False
    #: What the solver page says of a board that looks like one of `secret_positions`.
    solver_refusal: ClassVar[StrOrPromise] = _("The solver does not take this board just now.")
    #: Templates for the line under the table's title, and for more words in the notice of a win.
    heading_template: ClassVar[str] = "play/_heading.html"
    won_template: ClassVar[str] = ""
    #: A page that extends the usual one, and a template to use in place of all its notices.
    table_template: ClassVar[str] = "play/table.html"
    notice_template: ClassVar[str] = ""
    #: A word that the usual heading shows beside the deal.
    tag: ClassVar[StrOrPromise] = ""

    def __init__(self, game: Game) -> None:
        self.game = game

    # What a mode may answer differently

    @property
    def allowed(self) -> frozenset[Use]:
        return frozenset([Use.PLAY])

    @property
    def cost_of_help(self) -> StrOrPromise:
        """What the player must agree to before their first help. Empty if help is free."""
        return ""

    @property
    def clock_runs_unseen(self) -> bool:
        """Whether the clock goes on while no window has the game in view."""
        return False

    @property
    def clock_counts_silence(self) -> bool:
        """Whether a running clock counts all the time that passes, whatever a page reports."""
        return self.clock_runs_unseen

    @property
    def is_ranked(self) -> bool:
        """Whether the table shows the game as ranked. It tells the player when that ends."""
        return False

    @property
    def changes_at(self) -> datetime | None:
        """When time alone will change these answers. An open table then asks again."""
        return None

    def is_won(self, position: Position) -> bool:
        """Whether the action that leads to this position wins the game."""
        return position.won

    def status_after(self, moves: Line, position: Position) -> Status:
        """What an action does to the game. It may refuse the action with a RefusedError."""
        return Status.WON if self.is_won(position) else Status.PLAYING

    @property
    def moves_shown(self) -> int:
        """What the table's counter of moves says."""
        return self.game.move_count

    @property
    def way_out(self) -> StrOrPromise:
        """What a notice calls the button that sends the toolbar's form for a new deal."""
        return _("New deal")

    def advice(self, charge: Charge) -> Advice | None:
        """A hint for the position on show, or None to leave that to the solver."""
        return None

    def on_action(self, before: str, after: Position) -> None:
        """Called once each new action is stored. `before` is the position that it left, encoded."""

    def on_win(self) -> None:
        """Called once, in the transaction that stores the win."""

    def on_end(self) -> None:
        """Called once, in the transaction that stores an action which made the game `ENDED`."""

    def on_help(self) -> None:
        """Called in the transaction that marks the game as helped. A race may repeat it."""

    def on_give_up(self) -> None:
        """Called once, in the transaction that ends the game."""

    def on_program_play(self) -> None:
        """Called for each change and hint through the API. A refused change rolls it back."""

    @classmethod
    def secret_positions(cls, rules: Rules, asker: Player | None) -> Iterable[Position]:
        """Positions that the solver page must not solve for this visitor under these rules.

        Give only those whose face-up cards the visitor may know, since a refusal confirms them.
        """
        return ()

    # What the rest of the site asks

    def allows(self, use: Use) -> bool:
        return use in self.allowed

    def refusal(self, use: Use) -> str:
        """Why this use is not allowed, or nothing if it is."""
        return "" if self.allows(use) else str(self.reasons.get(use, _REASONS[use]))

    def check(self, use: Use, *, agreed: bool = False) -> None:
        """Raise unless the use is allowed, and the player has agreed to any cost that it has."""
        if not self.allows(use):
            raise NotAllowedError(self.refusal(use))
        if use in _COUNT_AS_HELP and not agreed and self.needs_consent:
            raise ConsentNeededError(str(self.cost_of_help))

    @property
    def needs_consent(self) -> bool:
        return not (self.game.helped or self.game.is_over) and bool(self.cost_of_help)

    @property
    def is_counted(self) -> bool:
        return self.counted is not None

    @property
    def is_losable(self) -> bool:
        """Whether New deal would count this game as a loss."""
        under_way = self.game.started_at is not None and not self.game.is_over
        return under_way and self.is_counted and self.allows(Use.GIVE_UP)


#: By origin. Each app's `modes.py` is imported when the site starts, and registers its own.
MODES: dict[str, type[Mode]] = {}

M = TypeVar("M", bound=type[Mode])


def register(mode: M) -> M:
    most = Game._meta.get_field("origin").max_length or 0
    if not 0 < len(mode.origin) <= most or mode.origin in MODES:
        raise ValueError(
            f"{mode.__name__} has the origin {mode.origin!r}. It needs one of 1 to {most}"
            f" characters that is not among {', '.join(MODES)}."
        )
    MODES[mode.origin] = mode
    return mode


def mode_of(game: Game) -> Mode:
    """A game whose mode is not installed can be played, and nothing more."""
    return MODES.get(game.origin, Mode)(game)


def resumed_origins() -> list[str]:
    return [origin for origin, mode in MODES.items() if mode.is_resumed]


class UnrestrictedMode(Mode):
    """For games in which nobody competes, so that there is nothing to keep from the player."""

    @property
    def allowed(self) -> frozenset[Use]:
        return EVERY_USE


@register
class CasualMode(UnrestrictedMode):
    origin = Origin.NUMBER.value
    name = Origin.NUMBER.label
    counted = Q()
    is_resumed = True


@register
class CasualPoolMode(CasualMode):
    origin = Origin.POOL.value
    name = Origin.POOL.label
    tag = _("Winnable")


@register
class PracticeMode(UnrestrictedMode):
    origin = Origin.PRACTICE.value
    name = Origin.PRACTICE.label
    # The player chose this very position.
    sends_home_on_dealing = False
