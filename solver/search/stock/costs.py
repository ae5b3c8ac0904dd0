"""How a whole position is ranked against the others of its stage."""

from ..jit import inlined
from ..parts.keys import mix
from ..parts.records import Record, Records
from .records import WASTE


@inlined
def cost_of(game: Record, links: Records, node: Record) -> int:
    cost = node.cost + links[node.piles[WASTE]].cost + game.detour * node.detours
    cost += game.space * node.spaces
    cost += game.first_space * (node.spaces > 0) + game.second_space * (node.spaces > 1)
    return int(cost)


@inlined
def likeness(game: Record, links: Records, node: Record) -> int:
    """A key shared by positions that differ only in where their runs lie.

    Each further one costs more, or they would crowd every other plan out of a stage.
    """
    key = links[node.piles[WASTE]].key + node.spaces
    for pile in range(game.piles):
        key += links[node.piles[pile]].mess << 4
    for home in range(game.foundations):
        key += node.homes[home] << 40 + 5 * (home & 3)
    return mix(key)
