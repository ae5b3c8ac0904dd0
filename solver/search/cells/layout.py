"""From a position of the rules core to the kernels' record of a game."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.rules import DECK, Build, Position, Rules

from ..jit import kernel, step
from ..parts.sets import ALL_CARDS, first, last, popcount
from .records import DEPTH_DIGITS, EXACT, FLOOR_SHIFT, GAME, RUN, Floor, Game, Records
from .sets import ONE_SUIT, RANK, scramble
from .weights import Weights

#: For each suit and height, the cards on such a foundation.
_FOUNDATIONS = [
    [sum(1 << card for card in DECK[suit : height * 4 : 4]) for height in range(14)]
    for suit in range(4)
]
_END_OF_PILE = b"\0"


def lay_out(
    position: Position, weights: Weights, *, eager: bool, sight: int = EXACT, seed: int = 0
) -> Records:
    """An array of one game, which starts at this position."""
    games = np.frombuffer(bytearray(_blank(position.rules, weights, eager, sight)), GAME)
    home, half_home = 0, 0 if position.rules.decks > 1 else ALL_CARDS
    for slot, height in enumerate(position.foundations):
        cards = _FOUNDATIONS[slot % 4][height]
        home |= half_home & cards
        half_home |= cards
    places = (*position.tableau, filter(None, position.cells))
    cards_by_place = np.frombuffer(_END_OF_PILE.join(map(bytes, places)), np.uint8)
    _deal(games, cards_by_place, home, half_home, seed)
    return games


@lru_cache(maxsize=64)
def _blank(rules: Rules, weights: Weights, eager: bool, sight: int) -> bytes:
    games = np.zeros(1, GAME)
    game = games[0]
    game["piles"], game["cells"], game["decks"] = rules.piles, rules.cells, rules.decks
    game["by_suit"], game["take_back"] = rules.build is Build.SUIT, rules.take_back
    game["fill_space"] = sum(1 << card for card in DECK if rules.fills_space(card))
    game["eager"], game["sight"], game["weights"] = eager, sight, tuple(weights)
    for card, parents in rules.parents.items():
        for parent in parents:
            game["parents"][card] |= 1 << parent
            game["children"][parent] |= 1 << card
    return games.tobytes()


@kernel
def _deal(games: Records, cards: NDArray[np.uint8], home: int, half_home: int, seed: int) -> None:
    """`cards` holds each pile and then the cells, with a zero between them."""
    game = games[0]
    state, game.seed = game.start, seed
    state.home, state.half_home = home, half_home
    slot = floors = 0
    for at in range(len(cards)):
        card = int(np.int64(cards[at]))
        if not card:
            slot += 1
        elif slot == game.piles:
            state.parked_twice |= state.parked & 1 << card
            state.parked |= 1 << card
        else:
            pile = state.piles[slot]
            if pile and not game.children[first(pile)] >> card & 1:
                floors += 1
                _bury(game, pile, card, game.floors[floors])
                pile = floors << FLOOR_SHIFT
            state.piles[slot] = pile | 1 << card


@step
def _bury(game: Game, pile: int, anchor: int, floor: Floor) -> None:
    """Describe the floor that a pile makes for a card that does not build on it."""
    weights, under = game.weights, game.floors[pile >> FLOOR_SHIFT]
    floor.pile, floor.cards, floor.size = pile, under.cards, under.size
    floor.outranking, floor.blocking = under.outranking, under.blocking
    floor.cost = under.cost if pile > RUN else weights.occupied + weights.floored
    for digit in range(DEPTH_DIGITS):
        floor.depths[digit] = under.depths[digit]
    run = pile & RUN
    while run:
        _add_to_floor(game, last(run), floor)
        run ^= 1 << last(run)
    floor.cost += weights.anchor + weights.buries_parent * popcount(
        game.parents[anchor] & floor.cards
    )


@step
def _add_to_floor(game: Game, card: int, floor: Floor) -> None:
    weights, one = game.weights, 1 << card
    floor.cost += weights.unmoved + weights.blocks * popcount(floor.blocking & one)
    if floor.outranking & one:
        floor.cost += weights.outranks + weights.gap * (card - first(floor.cards)) // (4 * RANK)
    if game.seed:
        floor.cost += (
            scramble(game.seed * scramble(card)) % (weights.noise + 1) - weights.noise // 2
        )
    carry = floor.cards
    for digit in range(DEPTH_DIGITS):
        digits = floor.depths[digit]
        floor.depths[digit], carry = (digits ^ carry) & ~one, digits & carry
    floor.cards |= one
    floor.cost += weights.shallow * (floor.size < 3)
    floor.size += 1
    floor.outranking |= -1 << (card // RANK + 1) * RANK & ALL_CARDS
    floor.blocking |= ONE_SUIT << card + RANK & ALL_CARDS
