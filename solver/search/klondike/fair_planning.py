"""A best-first look ahead, over the steps that can be made before an unseen card turns up."""

from ..jit import inlined, step, word
from ..parts.heap import pop, push
from ..parts.keys import is_new, mix
from ..parts.records import NOWHERE, Record
from .best_first import cost_of, state_at
from .fair_features import describe
from .fair_network import log_odds
from .fair_records import MAX_NODES
from .moves import is_safe, make_move, send_safe_cards, single_steps
from .records import HOMEWARD, State
from .sets import children
from .steps import is_won, play

_NONE = word(0)
#: What each move takes off the log-odds, so that no card moves for nothing.
_MOVE_COST = 0.01
_SCALE = 4096


@step
def look_ahead(player: Record, game: Record, network: Record, start: State) -> int:
    """The best goal, where a card turns up or the game is won; NOWHERE if it finds none."""
    is_open = not start.buried & player.unseen
    most, slots = MAX_NODES if is_open else player.last_look, 256
    while slots < 2 * most:
        slots *= 2
    for slot in range(slots):
        player.keys[slot] = 0
    game.step_count = 0
    start = send_safe_cards(game, start)
    _store(player.nodes[0], start)
    player.nodes[0].moves = player.nodes[0].turning = 0
    player.node_count = 1
    if is_won(game, start):
        return 0
    is_new(player.keys, slots - 1, _key(start))
    best, queued = NOWHERE, push(player.queue, _NONE, _NONE)
    while queued and player.node_count < (most if best == NOWHERE else player.look_ahead):
        at = player.queue[0] % MAX_NODES
        if best != NOWHERE and player.nodes[at].value < player.nodes[best].value - player.margin:
            break
        state, queued = state_at(player.nodes[at]), pop(player.queue, queued)
        for index in range(_list_steps(player, game, state)):
            action = game.options[index]
            card, turning = action % HOMEWARD, 0
            if (game.blind & state.anchors) >> card & 1:
                after, turning = play(game, state, action), game.under[card]
            else:
                after = make_move(game, state, action, _NONE)
            if player.node_count == most or not is_new(player.keys, slots - 1, _key(after)):
                continue
            node = player.nodes[player.node_count]
            _store(node, after)
            node.parent, node.step, node.turning = at, action, turning
            node.moves = player.nodes[at].moves + 1
            player.node_count += 1
            if is_won(game, after):
                return int(player.node_count - 1)
            if is_open:
                node.value = -_MOVE_COST * cost_of(game, after)
            else:
                describe(player, game, after, turning)
                node.value = log_odds(network.weights, player.rows, player.row_count)
            node.value -= _MOVE_COST * node.moves
            node.value += player.noise * (mix(_key(after) + player.seed) >> 20 & 1023) / 1024
            if not turning:
                entry = int(-_SCALE * node.value) * MAX_NODES + player.node_count - 1
                queued = push(player.queue, queued, entry)
            elif best == NOWHERE or node.value > player.nodes[best].value:
                best = player.node_count - 1
    return best


@inlined
def _key(state: State) -> int:
    return mix(mix(mix(state.talon | state.anchors) + state.home) + state.reach)


@inlined
def _store(node: Record, state: State) -> None:
    node.talon, node.anchors, node.buried, node.home, node.reach = state


@step
def _list_steps(player: Record, game: Record, state: State) -> int:
    """Leave the steps that are worth trying in `game.options`, and return their number."""
    kept = 0
    for index in range(single_steps(game, state, game.options)):
        action = game.options[index]
        card = action % HOMEWARD
        if action >= HOMEWARD and state.anchors >> card & 1 and is_safe(state, card):
            # It shows a card at no cost.
            game.options[0] = action
            return 1
        is_idle = state.home >> card & 1 and not children(1 << card) & (state.reach | state.anchors)
        game.options[kept] = action
        kept += player.is_thorough or not is_idle
    return kept
