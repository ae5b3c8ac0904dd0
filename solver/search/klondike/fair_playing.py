"""Playing a game out on a redeal, and the entry points of the fair player's kernel."""

import numpy as np

from games.rules.cards import KING

from ..jit import kernel, step, word
from ..parts.keys import mix
from ..parts.records import NOWHERE, Record, Records
from ..parts.sets import popcount
from .best_first import state_at
from .fair_planning import look_ahead
from .records import HOMEWARD, State
from .steps import within_reach

_NONE = word(0)


@step
def shuffle(player: Record, seed: int) -> None:
    """Deal the unseen cards to their places, in an order that depends on nothing but the seed."""
    count = 0
    for card in range(len(player.faces)):
        if player.unseen >> card & 1:
            other = (mix(mix(seed + 1) + count) >> 16 & 0xFFFFFFFF) % (count + 1)
            player.faces[count] = player.faces[other]
            player.faces[other] = card
            count += 1


@step
def lay_out(player: Record, game: Record, state: State) -> State:
    """The state with the dealt faces, once the player has looked through the stock."""
    game.blind = player.blind
    if not player.stock_places:
        return state
    talon, known = state.talon & ~player.unseen, game.talon_size - player.stock_places
    for index in range(player.stock_places):
        card = player.faces[player.pile_places + index]
        game.order[known + index] = card
        game.turned_with[card] = talon = talon | 1 << card
    buried = (state.buried | player.unseen) & ~talon
    return State(talon, state.anchors, buried, state.home, within_reach(game, talon, _NONE))


@step
def turn_up(player: Record, game: Record, state: State, gone: int) -> State:
    """Show the card that lay under a blind one. Only here is a face of the piles read."""
    place, under = player.place_under[gone], game.under[gone] - 1
    card = player.faces[place]
    player.place_under[card], game.under[card] = place - 1, under
    game.blind |= (under > 0) << card
    anchors = state.anchors | (under > 0 or card >> 2 != KING) << card
    return State(state.talon, anchors, state.buried & ~(1 << card), state.home, state.reach)


@step
def _play_out(
    player: Record, game: Record, network: Record, state: State, gone: int, decisions: int
) -> float:
    """1 for a win, 0 for a loss, or the player's judgement after so many decisions."""
    state = lay_out(player, game, state)
    while True:
        if gone != NOWHERE:
            state = turn_up(player, game, state, gone)
        goal = look_ahead(player, game, network, state)
        if goal == NOWHERE:
            return 0.0
        node, decisions = player.nodes[goal], decisions - 1
        if not node.turning:
            return 1.0
        if not decisions:
            return float(1 / (1 + np.exp(-node.value)))
        state, gone = state_at(node), node.step % HOMEWARD


@kernel
def play_outs(
    players: Records,
    games: Records,
    networks: Records,
    state: State,
    gone: int,
    seed: int,
    decisions: int,
    results: Records,
) -> None:
    """Play a redeal for each result, or with a negative seed the faces as they lie.

    Once the stock is known, each shuffle is rotated through all places before the next is made,
    so that every card turns up about equally often in every place.
    """
    player = players[0]
    count = popcount(player.unseen)
    round_size = 1 if player.stock_places else max(count, 1)
    for index in range(len(results)):
        if index % round_size:
            for place in range(1, count):
                player.faces[0], player.faces[place] = player.faces[place], player.faces[0]
        elif seed >= 0:
            shuffle(player, seed + index)
        results[index] = _play_out(player, games[0], networks[0], state, gone, decisions)


@kernel
def think(players: Records, games: Records, networks: Records, state: State) -> int:
    """Fill the nodes, and return the best goal."""
    games[0].blind = players[0].blind
    return look_ahead(players[0], games[0], networks[0], state)
