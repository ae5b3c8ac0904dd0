"""A fresh deal with its cells and foundations beside the piles, as a wide table has them."""

from math import ceil
from typing import NamedTuple

from games import rules as core
from games.rules import Rules

from .pictures import Spot, fresh_deal, spots

#: As in games/play/boards.py: the longest row above the piles, and the most piles of a narrow game.
_LONGEST_ROW, _NARROW_PILES = 10, 4


class Beside(NamedTuple):
    #: Columns of cells, the piles, and columns of foundations.
    cells: list[list[Spot]]
    piles: list[Spot]
    homes: list[list[Spot]]
    is_narrow: bool


def beside(rules: Rules) -> Beside | None:
    """None for a game that has them in a row above the piles."""
    plan = core.layout(rules)
    if plan.places or len(plan.reserve + plan.homes) <= min(plan.columns, _LONGEST_ROW):
        return None
    drawn = spots(fresh_deal(rules), {})
    cells, piles, homes = (
        [drawn[pile] for pile in group] for group in (plan.reserve, plan.tableau, plan.homes)
    )
    is_narrow = plan.columns <= _NARROW_PILES
    cell_rows, home_rows = (5, 2) if is_narrow else (4, 4)
    return Beside(_columns(cells, cell_rows), piles, _columns(homes, home_rows), is_narrow)


def _columns(places: list[Spot], rows: int) -> list[list[Spot]]:
    across = ceil(len(places) / rows)
    return [places[column::across] for column in range(across)]
