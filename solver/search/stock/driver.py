"""Passes of growing width, until one wins, one is complete, or the budget is spent."""

from games.rules import Move, Position, Rules, legal_moves

from ..result import Result, Verdict
from ..support import STOCK
from .budget import Budget, largest_pass
from .passes import PassResult, Problem, pass_bytes
from .rescue import Rescue
from .weights import Weights, short_weights_for, weights_for


def bytes_needed(rules: Rules, positions: int) -> int:
    return pass_bytes(largest_pass(positions))


def search(
    position: Position, *, positions: int, short: bool = False, eager: bool = False
) -> Result:
    STOCK.check(position.rules, eager=eager)
    if position.won:
        return Result(Verdict.WON, 0)
    if positions < 1:
        return Result(Verdict.UNKNOWN, 0, best=_any_move(position))
    problem, weights = Problem(position), weights_for(position.rules)
    budget = Budget(positions)
    result = _decide(problem, weights, budget)
    if result.won:
        if short:
            result = _shorten(problem, short_weights_for(position.rules), budget, result)
        return Result(Verdict.WON, budget.spent, problem.line(result.path))
    if result.complete:
        return Result(Verdict.LOST, budget.spent)
    line = problem.line(result.path[:1])
    return Result(Verdict.UNKNOWN, budget.spent, best=line[0] if line else _any_move(position))


def _decide(problem: Problem, weights: Weights, budget: Budget) -> PassResult:
    """The first pass that decides the position, or else the one that came closest."""
    rescue = Rescue(problem, weights, budget)
    undecided = []
    while budget.width:
        result = problem.run(weights, budget.width, budget.room)
        budget.charge(result.stored)
        if result.won or result.complete:
            return result
        undecided.append(result)
        if decided := rescue.after(result):
            return decided
    return min(reversed(undecided), key=lambda result: result.cards_out)


def _shorten(problem: Problem, weights: Weights, budget: Budget, best: PassResult) -> PassResult:
    """Search again with dear detours, and keep the line that has fewest.

    A price that is too high stops the search from winning at all, so a failure lowers it.
    """
    price = float(weights.detour)
    while budget.width and best.detours:
        result = problem.run(weights._replace(detour=int(price)), budget.width, budget.room)
        budget.charge(result.stored)
        if result.won and result.detours < best.detours:
            best = result
        if result.complete:
            break
        price *= 1.08 if result.won else 0.75
    return best


def _any_move(position: Position) -> Move | None:
    return next(iter(legal_moves(position)), None)
