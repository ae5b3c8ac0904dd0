"""What is tried between passes once width alone has stopped helping."""

from dataclasses import replace

from ..result import Verdict
from .budget import Budget
from .passes import PassResult, Problem
from .relaxed import covers, search_relaxed
from .shaking import Shake
from .weights import Weights

#: Positions spent before the first look at the relaxed game, and the most that it may store.
#: Warming up spends more, and so compiles that kernel.
_FIRST_LOOK = 30_000
#: Positions spent before a position counts as hard.
_HARD = 100_000
#: A pass that ends with this share of its cards still out suggests a loss that can be proved.
_FAR_FROM_A_WIN = 0.7
_SHAKEN_WIDTH = 100
#: With a shorter stock a wide pass may well be complete, so it keeps the whole budget.
_LONG_STOCK = 32


class Rescue:
    """Each attempt is made at most once in a search."""

    def __init__(self, problem: Problem, weights: Weights, budget: Budget) -> None:
        self._problem, self._weights, self._budget = problem, weights, budget
        self._looked = self._tried_hard = self._relaxed_is_won = False

    def after(self, failed: PassResult) -> PassResult | None:
        """A result that decides the position, if an attempt is due and finds one."""
        position, budget = self._problem.position, self._budget
        room = 0
        if budget.spent >= _HARD and not self._tried_hard:
            self._tried_hard = True
            if position.rules.moves_runs and len(position.stock) >= _LONG_STOCK:
                return self._shaken_passes()
            if failed.cards_out >= _FAR_FROM_A_WIN * self._problem.cards_out:
                room = budget.room
        if budget.spent >= _FIRST_LOOK and not self._looked:
            self._looked = True
            room = max(room, min(_FIRST_LOOK, budget.room // 2))
        elif not room:
            return None
        return replace(failed, complete=True) if self._relaxed_is_lost(room) else None

    def _relaxed_is_lost(self, room: int) -> bool:
        if self._relaxed_is_won or not covers(self._problem.position):
            return False
        verdict, stored = search_relaxed(self._problem.position, room)
        self._budget.divert(stored)
        self._relaxed_is_won = verdict is Verdict.WON
        return verdict is Verdict.LOST

    def _shaken_passes(self) -> PassResult | None:
        """Narrow passes with varied costs, on half of what is left."""
        budget, shake = self._budget, Shake()
        end = budget.spent + budget.room // 2
        while budget.spent < end:
            result = self._problem.run(self._weights, _SHAKEN_WIDTH, budget.room, shake)
            budget.divert(result.stored)
            if result.won or result.complete:
                return result
        return None
