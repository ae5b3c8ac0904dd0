"""A short best-first look ahead, over the moves that can be made before a new card shows."""

import numpy as np

from ..jit import inlined, step
from ..parts.heap import pop, push
from ..parts.keys import is_new
from ..parts.records import MAX_CARDS, NOWHERE, Record
from .judgement import judge
from .moves import list_moves, make_move
from .records import FOUNDATION, MAX_LINKS, MAX_NODES, ROOT, WASTE

_INDEX = MAX_NODES - 1
#: How much further the player looks before giving up.
_LAST_LOOK = 8
#: Moves that follow from the last one are tried as if the position stood this much better.
_FOLLOW_UP_BONUS = 0.7
#: Filling an empty pile is judged by what comes of it. Until then it counts this much worse.
_PARKING_COST = 0.2


@inlined
def _entry(promise: float, index: int, follow_up: bool) -> int:
    return int((np.int64(promise * -4096) * 2 + follow_up) * MAX_NODES + index)


@step
def look_ahead(player: Record, limit: int) -> int:
    """Imagine up to `limit` positions, and return the best goal, or NOWHERE to give up."""
    most, slots = min(limit, MAX_NODES - 1), 16
    while slots < 2 * most:
        slots *= 2
    for slot in range(slots):
        player.keys[slot] = 0
    root = player.nodes[ROOT]
    root.left = root.reached = 0
    root.is_goal = player.stock_left > 0 or root.advanced
    is_new(player.keys, slots - 1, root.key)
    best, player.node_count, queued = ROOT if root.is_goal else NOWHERE, 1, 0
    if root.turning == NOWHERE:
        queued = push(player.queue, queued, _entry(root.value, ROOT, False))
    while queued:
        entry = player.queue[0]
        if best != NOWHERE and entry > _entry(
            player.nodes[best].value - player.margin, _INDEX, True
        ):
            break
        at, follow_up = entry & _INDEX, entry & MAX_NODES != 0
        parent, queued = player.nodes[at], pop(player.queue, queued)
        list_moves(player, parent, follow_up)
        for index in range(player.move_count):
            # The rest of the links are kept for making the moves that are chosen.
            if player.node_count == most or player.link_count > MAX_LINKS - 20 * MAX_CARDS:
                return best
            player.nodes[player.node_count] = player.nodes[at]
            node, move, links = (
                player.nodes[player.node_count],
                player.moves[index],
                player.link_count,
            )
            make_move(player, node, move)
            if not is_new(player.keys, slots - 1, node.key):
                player.link_count = links
                continue
            node.parent, node.expanded = at, False
            node.source, node.target, node.count = move.source, move.target, move.count
            parks = move.source < WASTE and move.target < WASTE and not parent.piles[move.target]
            if parks and node.turning == NOWHERE and node.reached < 1 << FOUNDATION:
                node.value -= _PARKING_COST
                node.is_goal = False
            else:
                judge(player, node)
                node.is_goal = player.stock_left > 0 or node.advanced
                if node.is_goal and (best == NOWHERE or node.value > player.nodes[best].value):
                    best = player.node_count
            if node.turning == NOWHERE:
                queued = push(player.queue, queued, _entry(node.value, player.node_count, False))
                promise = node.value + _FOLLOW_UP_BONUS
                queued = push(player.queue, queued, _entry(promise, player.node_count, True))
            player.node_count += 1
        parent.expanded |= not follow_up
    return best


@step
def choose_goal(player: Record) -> int:
    """The node to play to, or NOWHERE to give up."""
    links, limit = player.link_count, player.look_ahead
    goal = look_ahead(player, limit)
    if goal == NOWHERE and player.node_count >= limit:
        player.link_count = links
        goal = look_ahead(player, _LAST_LOOK * limit)
    return goal


@step
def play_to(player: Record, goal: int, links: int) -> None:
    """Make the goal's moves at the root, and free all links from `links` on that were imagined."""
    root, length, at = player.nodes[ROOT], 0, goal
    while at != ROOT:
        player.path[length] = at
        at, length = player.nodes[at].parent, length + 1
    player.link_count, root.expanded = links, player.nodes[goal].expanded
    for index in range(length - 1, -1, -1):
        make_move(player, root, player.nodes[player.path[index]])
