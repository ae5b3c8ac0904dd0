"""A puzzle on the analysis board."""

from games.coach.analysis.ratings import ANALYSIS, Ratings
from games.coach.analysis.subjects import Subject
from games.jobs.asking import Charge, Waiting, no_charge
from games.rules import Line, Position, Unseen, parse_line, replay

from .models import Attempt


class FinishedPuzzle(Subject):
    """Its solution is the main line. The real cards turn up, and the chances do not peek."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    @property
    def line(self) -> Line:
        return parse_line(self.attempt.solution)

    @property
    def imagined(self) -> Unseen:
        return Unseen((), 0)

    def _position(self, at: int) -> Position:
        return replay(self.attempt.game.start_position, self.line[:at])

    def rate(self, at: int, line: Line = (), *, charge: Charge = no_charge) -> Ratings | Waiting:
        trail = self.trail(0, self.line[:at] + line)
        unseen = trail.unseen(Unseen.of(trail.positions[0]))
        return ANALYSIS.rate(trail.position, unseen, player=self.attempt.player, charge=charge)
