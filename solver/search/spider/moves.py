"""Storing the positions that follow from a node."""

from ..jit import inlined, step, word
from ..parts.keys import is_new
from ..parts.records import NOWHERE, Record
from ..parts.sets import first
from .play import deal_row, is_stranded, move_run
from .records import EMPTY, PILES, Work

#: A heap's key is a cost, with the index of its node in these bits.
INDEX = (1 << 32) - 1
DEAREST = word(1 << 40)


@inlined
def heap_key(work: Work, index: int) -> int:
    return int(work.nodes[index].cost) << 32 | index


@step
def forget_all_but_first(work: Work) -> None:
    for slot in range(len(work.table)):
        work.table[slot] = 0
    is_new(work.table, len(work.table) - 1, work.nodes[0].key)
    work.game.nodes, work.game.full = 1, False


@inlined
def _child_of(work: Work, parent: int) -> Record:
    """A copy of a node in the next free place, where it is not yet kept."""
    work.nodes[work.game.nodes] = work.nodes[parent]
    child = work.nodes[work.game.nodes]
    child.parent = parent
    return child


@inlined
def _keep_child(work: Work) -> bool:
    game = work.game
    if game.nodes + 1 == len(work.nodes) or game.links + 2 * PILES > len(work.links):
        game.full = True
    if not game.full:
        game.nodes += 1
    return not game.full


@inlined
def _keep_if_new(work: Work, child: Record, links: int) -> bool:
    """Otherwise the links that were made for it, from `links` on, are given back."""
    if (
        not (work.game.full or is_stranded(work, child))
        and is_new(work.table, len(work.table) - 1, child.key)
        and _keep_child(work)
    ):
        return True
    work.game.links = links
    return False


@step
def expand(work: Work, index: int) -> None:
    """Store the new positions that a move of cards leads to.

    Unless every move is asked for, a run is split only to make a longer one, only the first empty
    pile is used, and no pile moves whole into it.
    """
    game, node, links = work.game, work.nodes[index], work.links
    for rank in range(len(game.takers)):
        game.takers[rank] = 0
    for slot in range(PILES):
        top = links[node.piles[slot]]
        game.takers[top.card >> 2] |= (not top.face_down) << slot
    spaces = game.takers[0] + 0
    if not (game.every_move and node.stock):
        spaces &= -spaces
    for source in range(PILES):
        top = links[node.piles[source]]
        for count in range(0 if top.face_down else top.length, 0, -1):
            splits, targets = count < top.length, game.takers[(top.card >> 2) + count] + 0
            if game.every_move or not (splits or top.under == EMPTY):
                targets |= spaces
            while targets:
                target = first(targets)
                targets &= targets - 1
                there = links[node.piles[target]]
                joins = there.card == top.card + 4 * count
                if game.every_move or not splits or (joins and there.length + count > top.length):
                    child, made = _child_of(work, index), game.links
                    move_run(work, child, source, target, count)
                    _keep_if_new(work, child, made)


@step
def store_deal(work: Work, index: int) -> bool:
    child, made = _child_of(work, index), work.game.links
    deal_row(work, child)
    return _keep_if_new(work, child, made)


@step
def fill_spaces(work: Work, index: int) -> int:
    """Store the cheapest moves that fill a node's empty piles, and return the last node.

    A row needs them filled, and a search for cheap positions would never get round to that.
    It stops early where a card shows to the fair player, and gives NOWHERE if it cannot go on.
    """
    game = work.game
    while work.nodes[index].spaces and not work.nodes[index].shows:
        node, made, target = work.nodes[index], game.links, 0
        while node.piles[target] != EMPTY:
            target += 1
        least, best_source, best_count = DEAREST, NOWHERE, 0
        for source in range(PILES):
            for count in range(1, work.links[node.piles[source]].length + 1):
                child = _child_of(work, index)
                move_run(work, child, source, target, count)
                game.links = made
                if child.spaces < node.spaces and child.cost < least:
                    least, best_source, best_count = child.cost, source, count
        if best_source == NOWHERE:
            return NOWHERE
        move_run(work, _child_of(work, index), best_source, target, best_count)
        if not _keep_child(work):
            return NOWHERE
        index = game.nodes - 1
    return index
