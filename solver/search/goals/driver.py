"""Between the rules core and the kernel."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from games.rules import CELL, DECK, FOUNDATION, TABLEAU, WASTE, Line, Move, Pile, Position, Rules
from games.rules.goals import Aim, Goal

from ..parts.records import Records
from ..support import GOALS
from . import depth_first, records
from .depth_first import NO_LINE
from .records import MOST_MOVES, STEP, TABLE, UNKNOWN

_AIMS = {
    Aim.HOME: records.HOME,
    Aim.TURN_UP: records.TURN_UP,
    Aim.WASTE: records.PLAY_WASTE,
    Aim.SPACES: records.SPACES,
    Aim.CELLS: records.CELLS,
}


class Moves(IntEnum):
    """Which moves a search may make. It never turns the stock."""

    ANY = records.ANY
    #: To a cell, an empty pile or a foundation.
    PARKING = records.PARKING
    #: Those that a click makes. A relayed run stands in the line as one move.
    CLICKS = records.CLICKS


class Reached(NamedTuple):
    #: None if no line was found.
    line: Line | None
    #: Whether it is proved that there is none.
    is_impossible: bool = False


def reach(
    position: Position,
    goal: Goal,
    *,
    budget: int,
    moves: Moves = Moves.ANY,
    goes_back: bool = True,
    noise: int = 0,
    seed: int = 0,
) -> Reached:
    """A line within the goal's moves, imagining at most `budget` positions.

    A card that turns up stays unknown to it. `noise` is the most that chance adds to how a move
    looks, in hundredths of a move. Unless it `goes_back`, it follows its first thoughts only.
    """
    return _search(_set_table(position, goal), goal.moves, budget, moves, goes_back, noise, seed)


def fewest_moves(position: Position, goal: Goal) -> int:
    """A count of the cards in the way. No line is shorter."""
    return 0 if goal.is_met(position) else depth_first.bound(_set_table(position, goal))


def shortest(position: Position, goal: Goal, *, budget: int) -> Reached:
    """As `reach`, with the budget for each length in turn."""
    table, found = _set_table(position, goal), Reached(None, is_impossible=True)
    for length in range(depth_first.bound(table), goal.moves + 1):
        if not (found := _search(table.copy(), length, budget)).is_impossible:
            break
    return found


def _search(
    table: Records,
    length: int,
    budget: int,
    moves: Moves = Moves.ANY,
    goes_back: bool = True,
    noise: int = 0,
    seed: int = 0,
) -> Reached:
    found, line = np.empty((length + 1, MOST_MOVES), STEP), np.empty(length, STEP)
    met = np.zeros(4 << budget.bit_length(), np.int64)
    made = depth_first.search(table, found, line, met, int(moves), budget, goes_back, noise, seed)
    if made < 0:
        return Reached(None, is_impossible=made == NO_LINE)
    piles, steps = int(table["piles"][0]), line[:made].tolist()
    return Reached(tuple(Move(_pile(a, piles), _pile(b, piles), size) for a, b, size, *_ in steps))


def _pile(place: int, piles: int) -> Pile:
    if place >= records.FOUNDATION:
        return Pile(FOUNDATION, place - records.FOUNDATION)
    if place == records.WASTE:
        return WASTE
    return Pile(TABLEAU, place) if place < piles else Pile(CELL, place - piles)


def _set_table(position: Position, goal: Goal) -> Records:
    """For a goal that is not met yet."""
    table = _empty_table(position.rules).copy()
    cards, heights = table["cards"][0], table["heights"][0]
    piles = zip(position.tableau, position.hidden, strict=True)
    tableau = [(UNKNOWN,) * bool(down) + pile[down:] for pile, down in piles]
    cells = [(card,) if card else () for card in position.cells]
    waste = position.waste[goal.number - 1 if goal.aim is Aim.WASTE else -1 :]
    for place, pile in (*enumerate((*tableau, *cells)), (records.WASTE, waste)):
        cards[place, : len(pile)] = pile
        heights[place] = len(pile)
    table["homes"][0, : len(position.foundations)] = position.foundations
    table["aim"], table["number"] = _AIMS[goal.aim], goal.number
    table["subject"] = goal.card or goal.pile - 1
    return table


@cache
def _empty_table(rules: Rules) -> Records:
    GOALS.check(rules)
    table = np.zeros(1, TABLE)
    table["places"] = rules.piles + rules.cells
    for name in ("piles", "foundations", "moves_runs", "take_back"):
        table[name] = getattr(rules, name)
    for card in DECK:
        for parent in rules.parents[card]:
            table["takes"][0, parent] |= 1 << card
    return table
