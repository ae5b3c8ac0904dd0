"""How far from won a state looks."""

from games.rules.cards import KING

from ..jit import inlined
from ..parts.sets import ALL_CARDS, last, popcount
from .records import DEPTH_DIGITS, RUN, Game, State
from .state import floor_of, free_cells, wanted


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
def cost_of(game: Game, state: State) -> int:
    weights, room, next_home = game.weights, free_cells(game, state), wanted(state)
    cost = weights.away * (popcount(ALL_CARDS ^ state.home) + popcount(ALL_CARDS ^ state.half_home))
    cost += weights.parked * (game.cells - room)
    for slot in range(game.piles):
        cost += _pile_cost(game, state.piles[slot], next_home)
        room += state.piles[slot] == 0
    return int(cost + (weights.cramped >> room))
