"""A short best-first look ahead over what is in view."""

from games.rules.cards import KING

from ..jit import step
from ..parts.heap import pop, push
from ..parts.keys import is_new
from ..parts.records import Record
from .judgement import cost_of
from .moves import imagine, list_moves, obvious_move, write
from .records import ROOT, WASTE, Workspace

_INDEX_BITS = 24
_INDEX = (1 << _INDEX_BITS) - 1
_WORST = 1 << 62


@step
def _store(player: Record, work: Workspace) -> bool:
    """Queue the node that follows the stored ones, if it is new."""
    node = work.nodes[player.nodes]
    if not is_new(work.keys, player.table_mask, node.key):
        return False
    entry = cost_of(player, work.links, node) << _INDEX_BITS | player.nodes
    player.queued = push(work.queue, player.queued, entry)
    player.nodes += 1
    return True


@step
def _expand(player: Record, work: Workspace, parent: int, limit: int) -> None:
    for index in range(list_moves(player, work, work.nodes[parent])):
        if player.nodes >= 2 * limit or player.links + KING > len(work.links):
            return
        work.nodes[player.nodes] = work.nodes[parent]
        node, move, links = work.nodes[player.nodes], work.moves[index], player.links
        node.parent = parent
        write(node, move.source, move.target, move.count)
        imagine(player, work.links, node)
        if not _store(player, work):
            player.links = links


@step
def _look_ahead(player: Record, work: Workspace, limit: int) -> tuple[int, int]:
    """The queue entries of the best position met, and of the best that is an advance.

    It imagines about `limit` positions, and never more than twice that.
    """
    slots = 8
    while slots < 3 * limit:
        slots *= 2
    for slot in range(slots):
        work.keys[slot] = 0
    player.nodes, player.queued, player.table_mask = ROOT, 0, slots - 1
    _store(player, work)
    best = advance = _WORST
    while player.queued and player.nodes < limit:
        entry = work.queue[0]
        player.queued = pop(work.queue, player.queued)
        best = min(best, entry)
        advance = min(advance, entry if work.nodes[entry & _INDEX].advanced else _WORST)
        _expand(player, work, entry & _INDEX, limit)
    for index in range(player.queued):
        entry = work.queue[index]
        best = min(best, entry)
        advance = min(advance, entry if work.nodes[entry & _INDEX].advanced else _WORST)
    return best, advance


@step
def _choose_goal(player: Record, work: Workspace) -> int:
    root = work.nodes[ROOT]
    best, advance = _look_ahead(player, work, player.look_ahead)
    goal = best & _INDEX
    if player.stock_left or (player.redeal and root.piles[WASTE]):
        gain = cost_of(player, work.links, root) - (best >> _INDEX_BITS)
        return goal if work.nodes[goal].urgent or gain > player.patience else ROOT
    if work.nodes[goal].advanced:
        return goal
    # With no card to turn, even an advance that looks bad is better than giving up.
    best, advance = _look_ahead(player, work, player.last_look)
    return ROOT if advance == _WORST else advance & _INDEX


@step
def plan(player: Record, work: Workspace) -> int:
    """Write the moves to make from the root, the last one first, and return how many."""
    if obvious_move(player, work, work.nodes[ROOT]):
        return 1
    at, length = _choose_goal(player, work), 0
    while at != ROOT:
        node = work.nodes[at]
        write(work.moves[length], node.source, node.target, node.count)
        at, length = node.parent, length + 1
    return length
