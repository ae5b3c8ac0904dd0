"""The proved part of a review: how long a game was winnable, and the move that lost it."""

from collections.abc import Callable
from random import Random

from games.coach.luck import REDEALS, Judgement, Redeals
from games.coach.narrowing import Narrowing
from games.coach.played import PlayedLine, Unseen
from games.coach.reports import Findings
from games.daily.models import Board
from games.jobs.searches import Answer
from games.play.hints import pool_line
from games.rules import Line, Move, Position, apply, format_line, parse_line, verify

from .notes import Notes
from .search import solve
from .search.fair import redeal_unseen
from .search.tidy import tidy

#: Budgets, in positions.
QUICK = 100_000
DEEP = 700_000
SHORTENING = 100_000
REDEALT = 50_000
REDEALT_AGAIN = 400_000
#: How often the position after the last winnable one gets a deep search.
DEEP_SEARCHES = 3
#: How many redeals are searched again while those that ran out leave the judgement open.
SECOND_TRIES = 10


class Reviewer:
    def __init__(self, played: PlayedLine, notes: Notes) -> None:
        self.played, self.notes = played, notes
        self.progress = 0.0
        self._line = Narrowing(len(played.positions))
        self._wins: dict[int, Line] = {}

    def findings(self) -> Findings:
        """Raises RoundOverError if there is more to do."""
        solution = self._solution()
        rescue = self._narrow(solution)
        at, unseen, redeals = self._line.last_won, 0, []
        if at is not None and self._line.first_lost == at + 1:
            hidden = self.played.unseen_before(at)
            unseen, redeals = hidden.cards, self._redeals(at, rescue[0], hidden)
        return Findings(
            last_winnable=at,
            first_lost=self._line.first_lost,
            solution=format_line(solution or self._tidied(0)),
            rescue=format_line(rescue),
            unseen=unseen,
            redeals=redeals,
        )

    def _solution(self) -> Line:
        """The shortest line from the deal that is at hand or soon found."""
        game, start = self.played.game, self.played.positions[0]
        daily = Board.objects.filter(attempts__game=game).first()
        stored = verify(start, parse_line(daily.line)) if daily else pool_line(game).get(start)
        verdict, found = self._search("solution", start, SHORTENING, short=True)
        if verdict is Answer.UNKNOWN and not stored:
            found = tidy(start, self._search("deep 0", start, DEEP)[1])
        return min(filter(None, (stored, found)), key=len, default=())

    def _narrow(self, solution: Line) -> Line:
        """Find both edges. Returns a winning line from the last winnable position, if any."""
        line, end = self._line, len(self.played.moves)
        if self.played.positions[end].won:
            self._note_win(end, ())
            return ()
        if solution:
            self._note_win(0, solution)
        if line.last_won != end:
            self._judge(end, "quick", QUICK)
        for _ in range(DEEP_SEARCHES):
            self._halve(line.next_for_win)
            edge = 0 if line.last_won is None else line.last_won + 1
            if line.verdicts.get(edge) is not Answer.UNKNOWN:
                break
            if self._judge(edge, "deep", DEEP) is not Answer.WON:
                break
        self._halve(line.next_for_win)
        self._halve(line.next_for_loss)
        return self._rescue()

    def _halve(self, next_place: Callable[[], int | None]) -> None:
        while (at := next_place()) is not None:
            self._judge(at, "quick", QUICK)

    def _judge(self, at: int, depth: str, positions: int) -> Answer:
        # Nobody knows beforehand how many searches it takes, so each goes part of the way.
        self.progress += (0.7 - self.progress) / 7
        verdict, moves = self._search(f"{depth} {at}", self.played.positions[at], positions)
        self._line.verdicts[at] = verdict
        if verdict is Answer.WON:
            self._note_win(at, moves)
        return verdict

    def _note_win(self, at: int, moves: Line) -> None:
        """As far as the player went the same way, they were on a winning line too."""
        while moves and moves[:1] == self.played.moves[at : at + 1]:
            at, moves = at + 1, moves[1:]
        self._line.verdicts[at], self._wins[at] = Answer.WON, moves

    def _rescue(self) -> Line:
        """A short line, whose first move therefore means something."""
        if (at := self._line.last_won) is None:
            return ()
        short = self._search(f"short {at}", self.played.positions[at], SHORTENING, short=True)[1]
        self._note_win(at, short or self._tidied(at))
        return self._wins[max(self._wins)]

    def _tidied(self, at: int) -> Line:
        return tidy(self.played.positions[at], self._wins.get(at, ()))

    def _redeals(self, at: int, better: Move, unseen: Unseen) -> list[list[str]]:
        if unseen.cards < 2:
            return []
        rng = Random(0)
        others = [redealt(self.played.positions[at], unseen, rng) for _ in range(REDEALS)]
        # For each redeal, the position after the move played and then that after the better one.
        cases = [apply(other, move) for other in others for move in (self.played.moves[at], better)]
        verdicts = []
        for number, case in enumerate(cases):
            self.progress = 0.7 + 0.2 * number / len(cases)
            verdicts.append(self._search(f"redeal {number}", case, REDEALT)[0])
        doubtful = [number for number, verdict in enumerate(verdicts) if verdict is Answer.UNKNOWN]
        for tries, number in enumerate(doubtful[:SECOND_TRIES]):
            if Redeals(unseen.cards, _in_pairs(verdicts)).judgement is not Judgement.UNDECIDED:
                break
            self.progress = 0.9 + 0.1 * tries / SECOND_TRIES
            verdicts[number] = self._search(f"again {number}", cases[number], REDEALT_AGAIN)[0]
        return [list(pair) for pair in _in_pairs(verdicts)]

    def _search(
        self, name: str, position: Position, positions: int, *, short: bool = False
    ) -> tuple[Answer, Line]:
        def search() -> list[str]:
            result = solve(position, positions=positions, short=short)
            return [result.verdict.value, format_line(result.moves)]

        verdict, moves = self.notes.recall(name, search)
        return Answer(verdict), parse_line(moves)


def redealt(position: Position, unseen: Unseen, rng: Random) -> Position:
    """The position with only those cards shuffled that the player had never had in view."""
    masked = position._replace(hidden=unseen.piles, stock=position.stock[: unseen.stock])
    other = redeal_unseen(masked, rng)
    return other._replace(
        hidden=position.hidden, stock=other.stock + position.stock[unseen.stock :]
    )


def _in_pairs(verdicts: list[Answer]) -> list[tuple[Answer, Answer]]:
    return list(zip(verdicts[::2], verdicts[1::2], strict=True))
