"""How the budget is spent: passes for the verdict, then passes for a shorter line."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.rules import Build, Position, Rules, SendHome, legal_moves

from ..result import Result, Verdict
from ..support import CELLS
from .best_first import EXHAUSTED, WON, best_first
from .layout import lay_out
from .lines import SWEEPS, single_moves, write_line
from .records import BLIND, EXACT, RELAXED, TRACKED, Records, Words
from .store import peak_bytes
from .weights import Weights, style_for

#: The status of a pass that ran out of states, and had skipped none that could lead to a win.
_LOST = -1
#: Quick passes may use one part in this many of the budget.
_QUICK_SHARE = 3
_SHORTENING_PASSES = 16
#: The price of a move, as a share of the tuned one: at first, and its change after each pass.
_FIRST_PRICE, _DEARER, _CHEAPER = 0.8, 1.2, 0.88


def search(
    position: Position, *, positions: int, short: bool = False, eager: bool = False
) -> Result:
    rules = position.rules
    CELLS.check(rules, eager=eager)
    if position.stock or position.waste:
        raise CELLS.refusal(rules, "it takes no stock")
    passes = _Passes(position, positions, eager and rules.send_home is SendHome.EVERY)
    status, games, steps = passes.decide()
    if status == _LOST:
        return Result(Verdict.LOST, passes.spent)
    moves = single_moves(games, steps, 1 if status == WON and not short else SWEEPS)
    if status != WON:
        onwards = write_line(position, moves[:1]) or legal_moves(position)
        return Result(Verdict.UNKNOWN, passes.spent, best=next(iter(onwards), None))
    line = write_line(position, passes.shorten(moves) if short and len(steps) else moves)
    return Result(Verdict.WON, passes.spent, line)


def bytes_needed(rules: Rules, positions: int) -> int:
    return peak_bytes(rules.piles, positions)


def quick_sight(rules: Rules) -> int:
    return BLIND if rules.build is Build.ALTERNATE else EXACT


def proving_sights(rules: Rules) -> tuple[int, ...]:
    return (RELAXED, TRACKED) if rules.build is Build.ALTERNATE and rules.decks == 1 else ()


@dataclass
class _Passes:
    position: Position
    budget: int
    eager: bool
    spent: int = 0

    def decide(self) -> tuple[int, Records, Words]:
        """Quick passes for a win, coarse ones for a loss, and an exact one for what is left."""
        rules = self.position.rules
        weights, sight = style_for(rules).to_win, quick_sight(rules)
        for seed, limit in enumerate(self._quick_limits()):
            status, games, steps = self._run(weights, limit, sight, seed=seed)
            if status in (WON, _LOST):
                return status, games, steps
            if status == EXHAUSTED:
                break
        for sight in proving_sights(rules):
            if self._left > 1:
                status, games, steps = self._run(weights, self._left // 2, sight)
                if status == _LOST:
                    return status, games, steps
        return self._run(weights, self._left, EXACT)

    def shorten(self, moves: Words) -> Words:
        """The dearer a move, the shorter the line that a pass finds, and the longer it takes."""
        weights, price = style_for(self.position.rules).to_shorten, _FIRST_PRICE
        for _ in range(_SHORTENING_PASSES):
            # A pass that fails must leave something for a less ambitious one.
            limit = self._left * 2 // 3
            if limit < len(moves):
                break
            priced = weights._replace(move=round(weights.move * price))
            status, games, steps = self._run(
                priced, limit, quick_sight(self.position.rules), short=True
            )
            if status == WON:
                moves = min(moves, single_moves(games, steps, SWEEPS), key=len)
            price *= _DEARER if status == WON else _CHEAPER
        return moves

    @property
    def _left(self) -> int:
        return self.budget - self.spent

    def _quick_limits(self) -> Iterator[int]:
        """A pass can take for ever to undo an early mistake, so it pays to start afresh."""
        style = style_for(self.position.rules)
        for number in range(style.starts):
            limit = min(style.patience * (number + 1), self.budget // _QUICK_SHARE - self.spent)
            if limit > 0:
                yield limit

    def _run(
        self, weights: Weights, limit: int, sight: int, *, seed: int = 0, short: bool = False
    ) -> tuple[int, Records, Words]:
        # A loss is a loss under the rules, whatever the table would send home.
        eager = self.eager and sight in (BLIND, EXACT)
        games = lay_out(self.position, weights, eager=eager, sight=sight, seed=seed)
        status, stored, steps = best_first(games, self.position.rules.piles, limit, short=short)
        self.spent += stored
        if status == EXHAUSTED and sight != BLIND and not eager:
            status = _LOST
        return status, games, steps
