"""What can be analysed: one's own game, or a deal or board as the solver page takes it.

Each knows which cards may turn up, which had been seen, and when chances may be given.
"""

from abc import ABC, abstractmethod
from functools import cached_property, lru_cache
from random import Random

from django.utils.translation import gettext as _

from accounts.models import Player
from games.errors import RefusedError
from games.jobs.asking import Charge, Waiting, no_charge
from games.play.changes import record_help
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.play.seen import unseen_in
from games.rules import Line, Position, Unseen, encode, replay

from .. import solving
from ..played import PlayedLine
from .ratings import ANALYSIS, Ratings
from .trails import Trail


class Subject(ABC):
    """A start and a main line, from which a trail may leave after any number of moves."""

    @property
    @abstractmethod
    def line(self) -> Line: ...

    @property
    @abstractmethod
    def imagined(self) -> Unseen:
        """The places whose cards are not the real ones."""

    @abstractmethod
    def _position(self, at: int) -> Position: ...

    @abstractmethod
    def rate(self, at: int, line: Line = (), *, charge: Charge = no_charge) -> Ratings | Waiting:
        """The chances where a line ends that leaves the main one after `at` moves."""

    def trail(self, at: int, line: Line = ()) -> Trail:
        if at > len(self.line):
            detail = _("There is no position after move %(at)d: the last move is %(last)d.")
            raise RefusedError(detail % {"at": at, "last": len(self.line)})
        return Trail((self._position(at),)).then(line)


def use_of(game: Game) -> Use:
    """While a game goes on its chances are help. Afterwards they are what a review tells."""
    return Use.REVIEW if game.is_over else Use.HELP


class OwnGame(Subject):
    def __init__(self, game: Game, *, agreed: bool = False) -> None:
        mode_of(game).check(use_of(game), agreed=agreed)
        self.game, self._agreed = game, agreed

    @cached_property
    def _played(self) -> PlayedLine:
        mode_of(self.game).check(Use.REPLAY, agreed=self._agreed)
        return _played_line(self.game, self.game.version)

    @property
    def line(self) -> Line:
        return self._played.moves

    @cached_property
    def imagined(self) -> Unseen:
        return unseen_in(self.game)

    def _position(self, at: int) -> Position:
        """The never-seen cards lie in one imagined order, which only the view decides."""
        seed = encode(self.imagined.masked(self.game.start_position))
        return self.imagined.redealt(self._played.positions[at], Random(seed))

    def rate(self, at: int, line: Line = (), *, charge: Charge = no_charge) -> Ratings | Waiting:
        trail = self.trail(at, line)
        is_last = at == len(self.line)
        then = self.imagined if is_last else _unseen_before(self.game, self.game.version, at)
        return self._rate(trail.position, trail.unseen(then), charge)

    def rate_now(self, *, charge: Charge = no_charge) -> Ratings | Waiting:
        """The chances of the position on the table."""
        return self._rate(self.game.position, self.imagined, charge)

    def _rate(self, position: Position, unseen: Unseen, charge: Charge) -> Ratings | Waiting:
        # These are a review's better moves. A game that is not over has them from its hints.
        if self.game.is_over and not position.won:
            mode_of(self.game).check(Use.SOLUTION)
        found = ANALYSIS.rate(position, unseen, player=self.game.player, charge=charge)
        if isinstance(found, Ratings) and not self.game.is_over:
            record_help(self.game, any_version=True)
        return found


class GivenBoard(Subject):
    """The person gave every card, so the real ones turn up. The chances still do not peek."""

    def __init__(self, player: Player | None, question: solving.Question, line: Line = ()) -> None:
        """`line` is the solver's, for a page that has been allowed to show it."""
        self.player, self.question, self._line = player, question, line

    @property
    def line(self) -> Line:
        return self._line

    @property
    def imagined(self) -> Unseen:
        return Unseen((), 0)

    def _position(self, at: int) -> Position:
        return replay(self.question.position, self.line[:at])

    def rate(self, at: int, line: Line = (), *, charge: Charge = no_charge) -> Ratings | Waiting:
        start = self.question.position
        trail = Trail((start,)).then(self.line[:at] + line)
        if not self.question.deal:
            solving.check_not_secret(self.player, {start, trail.position}, charge=charge)
        unseen = trail.unseen(Unseen.of(start))
        found = ANALYSIS.rate(trail.position, unseen, player=self.player, charge=charge)
        if isinstance(found, Ratings):
            solving.record_help_with(self.player, self.question)
        return found


@lru_cache(maxsize=32)
def _played_line(game: Game, version: int) -> PlayedLine:
    """Kept, so that a long game is read once and not for every move that is tried."""
    return PlayedLine(game)


@lru_cache(maxsize=1024)
def _unseen_before(game: Game, version: int, at: int) -> Unseen:
    return _played_line(game, version).unseen_before(at)
