"""One pass of the search: best first, in a stage for each row that is left, and one more."""

from ..jit import kernel, step
from ..parts.heap import Keys, pop, push
from ..parts.records import NOWHERE
from .moves import INDEX, expand, fill_spaces, forget_all_but_first, heap_key, store_deal
from .play import is_stranded, set_out
from .records import PILES, SUITS_TO_WIN, Work


@kernel
def run_pass(work: Work, ready: Keys, last_share: float) -> tuple[int, bool]:
    """The node that wins or else came closest, and whether no position was left untried.

    The stages share the room, and the last gets `last_share` times as much as each of the others.
    `ready` is room for a list of nodes.
    """
    game, nodes = work.game, work.nodes
    set_out(work)
    forget_all_but_first(work)
    if is_stranded(work, nodes[0]):
        return 0, True
    start, best, exhausted = game.nodes - 1, game.nodes - 1, True
    while start < game.nodes:
        rows = (nodes[start].stock + PILES - 1) // PILES
        room = len(nodes) - game.nodes
        share = int(room / (rows + last_share)) if rows else room
        best, waiting, untried = _run_stage(work, start, game.nodes + share, ready)
        if nodes[best].finished == SUITS_TO_WIN:
            break
        exhausted &= not untried
        start = game.nodes
        for at in range(waiting):
            store_deal(work, ready[at])
    return best, exhausted and not game.full


@step
def _run_stage(work: Work, start: int, limit: int, ready: Keys) -> tuple[int, int, int]:
    """Search from the nodes from `start` on, until the stored ones and their deals reach `limit`.

    Gives the best node, how many are listed as ready for a row, and how many were left untried.
    """
    game, nodes, heap = work.game, work.nodes, work.heap
    best, size, waiting = start, start - start, 0
    while True:
        for index in range(start, game.nodes):
            if nodes[index].finished == SUITS_TO_WIN:
                return index, 0, size
            size = push(heap, size, heap_key(work, index))
            if nodes[index].cost < nodes[best].cost:
                best = index
        if not size or game.full or game.nodes + waiting > limit:
            break
        index, start = heap[0] & INDEX, game.nodes
        size = pop(heap, size)
        expand(work, index)
        if nodes[index].stock and not nodes[index].spaces:
            ready[waiting] = index
            waiting += 1
    if nodes[best].stock and (size or not game.every_move):
        filled = fill_spaces(work, best)
        if filled != NOWHERE:
            ready[waiting] = filled
            waiting += 1
    return best, waiting, size
