"""How far from won a board looks."""

from games.rules.cards import KING

from ..jit import inlined
from ..parts.sets import ALL_CARDS, last, popcount
from .board import floor_of, free_cells, wanted
from .records import DEPTH_DIGITS, RUN, Board, Game


@inlined
def _pile_cost(game: Game, pile: int, next_home: int) -> int:
    """Written without branches, which the processor could not foresee."""
    weights, run, floor = game.weights, pile & RUN, game.floors[floor_of(pile)]
    length = popcount(run)
    hiding = length * popcount(floor.cards & next_home)
    for digit in range(DEPTH_DIGITS):
        hiding += popcount(floor.depths[digit] & next_home) << digit
    on_floor = floor.cost + weights.covers * length + weights.hides * hiding
    on_floor += weights.outranks * popcount(run & floor.outranking)
    on_floor += weights.blocks * popcount(run & floor.blocking)
    alone = weights.occupied + weights.low_base * (KING - (last(run) >> 2))
    return int(on_floor * (pile > RUN) + alone * (pile <= RUN) * (pile != 0))


@inlined
def cost_of(game: Game, board: Board) -> int:
    weights, room, next_home = game.weights, free_cells(game, board), wanted(board)
    cost = weights.away * (popcount(ALL_CARDS ^ board.home) + popcount(ALL_CARDS ^ board.half_home))
    cost += weights.parked * (game.cells - room)
    for slot in range(game.piles):
        cost += _pile_cost(game, board.piles[slot], next_home)
        room += board.piles[slot] == 0
    return int(cost + (weights.cramped >> room))
