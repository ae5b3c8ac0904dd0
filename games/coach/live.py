"""Live status: whether the position on show can still be won, the way back, and the fair chance."""

from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from games.jobs.asking import Charge, Waiting, no_charge
from games.jobs.models import Queue
from games.jobs.searches import Answer, SearchKind, known_verdicts
from games.play import hints
from games.play.actions import check_playing
from games.play.changes import record_help
from games.play.models import Game
from games.play.modes import Use, mode_of
from games.play.record import Record
from games.play.seen import unseen_in
from games.rules import Position, decode

from .analysis.ratings import CHANCE, Ratings
from .narrowing import Narrowing

# Not on the queue of hints, so that no hint ever waits for it. Its budget is less than a hint's,
# since it runs after every move, and "not sure" is an honest answer.
STATUS = SearchKind(name="status", queue=Queue.POOLS, priority=1, most_waiting=1, budget=300_000)
#: Earlier verdicts are looked up for this many of the latest actions.
_REMEMBERED = 40


@dataclass(frozen=True)
class WayBack:
    #: The action to rewind to; 0 is the start.
    number: int
    #: Whether the position after it is proved lost, which makes it the very last winnable one.
    is_last: bool


@dataclass(frozen=True)
class Status:
    answer: Answer
    way_back: WayBack | None = None
    #: Lost, and the search for the way back goes on.
    looking_back: bool = False
    lost_from_start: bool = False

    @property
    def is_settled(self) -> bool:
        return not (self.answer.is_pending or self.looking_back)


def ask(game: Game, *, agreed: bool = False, charge: Charge = no_charge) -> Status:
    """The status of the position on show. Until it `is_settled`, ask again."""
    check_playing(game)
    mode_of(game).check(Use.HELP, agreed=agreed)
    status = _Inquiry(game, charge).status()
    if status.is_settled:
        # Whatever still waits for this game is about a position that has been left behind.
        STATUS.withdraw(game.player, table=str(game.pk))
    if not status.answer.is_pending:
        record_help(game)
    return status


def ask_chance(
    game: Game, *, agreed: bool = False, charge: Charge = no_charge
) -> Ratings | Waiting:
    """The fair chance of the position on show. While it is `Waiting`, ask again."""
    check_playing(game)
    mode_of(game).check(Use.HELP, agreed=agreed)
    found = CHANCE.rate(game.position, unseen_in(game), player=game.player, charge=charge)
    if isinstance(found, Ratings):
        CHANCE.withdraw(game.player)
        record_help(game)
    return found


def parts_wanted(game: Game) -> tuple[bool, bool]:
    """Whether to show the verdict, and whether the chance.

    The verdict uses the hidden cards, so a player who wants no peeking gets the chance instead.
    """
    wants = game.player.preferences
    if wants.no_peek and not game.rules.is_open:
        return False, wants.has_live_strip
    return wants.live_status, wants.live_chance


class _Inquiry:
    """Positions are known by the number of the action that led to them; 0 is the start."""

    def __init__(self, game: Game, charge: Charge) -> None:
        self.game, self.record, self.charge = game, Record(game), charge
        self.known_lines = [
            hints.planned_line(game),
            hints.pool_line(game),
            hints.latest_line(STATUS, game),
        ]
        self.encoded: dict[int, str] = {}

    def status(self) -> Status:
        if self._is_on_a_winning_line(self.game.position):
            return Status(Answer.WON)
        recent = self.record.latest_numbers(_REMEMBERED)
        known = self._earlier_verdicts(recent)
        if Answer.LOST not in known.values():
            answer = known.get(self.game.head) or self._verdict(self.game.head)
            if answer is not Answer.LOST:
                return Status(answer)
        return self._look_back(recent, known | {self.game.head: Answer.LOST})

    def _look_back(self, recent: list[int], known: dict[int, Answer]) -> Status:
        numbers = self.record.all_numbers(latest=recent)
        places = {number: at for at, number in enumerate(recent, len(numbers) - len(recent))}
        line = Narrowing(len(numbers), {places[number]: known[number] for number in known})
        looked_at = _looked_at(self.game.pk)
        earlier = self._earlier_verdicts(list(looked_at))
        looked_at.clear()
        while (at := line.next_for_win(growing=True)) is not None:
            looked_at.append(numbers[at])
            line.verdicts[at] = self._verdict(numbers[at], earlier.get(numbers[at]))
            if line.verdicts[at].is_pending:
                return Status(Answer.LOST, looking_back=True)
        if (at := line.last_won) is None:
            return Status(Answer.LOST, lost_from_start=line.first_lost == 0)
        return Status(Answer.LOST, WayBack(numbers[at], is_last=line.first_lost == at + 1))

    def _is_on_a_winning_line(self, position: Position) -> bool:
        return any(position in line for line in self.known_lines)

    def _encoded(self, numbers: list[int]) -> list[str]:
        self.encoded |= self.record.encoded_positions(set(numbers) - self.encoded.keys())
        return [self.encoded[number] for number in numbers]

    def _earlier_verdicts(self, numbers: list[int]) -> dict[int, Answer]:
        texts = self._encoded(numbers)
        known = known_verdicts([STATUS, hints.HINT], self.game.variant, texts)
        return {at: known[text] for at, text in zip(numbers, texts, strict=True) if text in known}

    def _verdict(self, number: int, earlier: Answer | None = None) -> Answer:
        [text] = self._encoded([number])
        position = decode(self.game.rules, text)
        if self._is_on_a_winning_line(position):
            return Answer.WON
        if earlier:
            return earlier
        player, table = self.game.player, str(self.game.pk)
        return STATUS.search(position, player=player, charge=self.charge, table=table).verdict


@lru_cache(maxsize=512)
def _looked_at(game_id: UUID) -> list[int]:
    """The actions that the last look back needed, so that the next can read them in one query."""
    return []
