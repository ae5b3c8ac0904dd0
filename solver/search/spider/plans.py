"""The fair player's kernels: choosing a plan, and playing a game out plan by plan."""

from ..jit import inlined, kernel, step
from ..parts.heap import Keys, pop, push
from ..parts.keys import mix
from ..parts.records import MAX_CARDS, NOWHERE, Record, Records
from ..parts.sets import popcount
from .moves import DEAREST, INDEX, expand, fill_spaces, forget_all_but_first, heap_key
from .play import deal_row, is_stranded, move_run, set_out, turn_up
from .records import EMPTY, PILES, SUITS_TO_WIN, Work


@inlined
def is_progress(work: Work, node: Record) -> bool:
    """Whether a plan ends here without a row: a card shows, or a suit is finished."""
    return bool(node.shows or node.finished > work.nodes[0].finished)


@inlined
def _cost_as_end(work: Work, node: Record) -> int:
    """What a plan costs that ends here, with a row if need be. DEAREST if none can."""
    costs = work.costs
    if not is_progress(work, node):
        return node.cost + costs.deal if node.stock and not node.spaces else DEAREST
    ranks = 0
    for slot in range(PILES):
        ranks |= 1 << (work.links[node.piles[slot]].card >> 2)
    # Rank 0 is no card, and an Ace takes none.
    hope = costs.kept_space if node.spaces else costs.welcome * popcount(ranks >> 2)
    return int(node.cost + hope)


@step
def _plan(work: Work, look: int) -> int:
    """The node at which the best plan from the first node ends, or NOWHERE.

    It imagines about `look` positions, and as many as there is room for before it gives up.
    """
    game, nodes, heap = work.game, work.nodes, work.heap
    forget_all_but_first(work)
    if is_stranded(work, nodes[0]):
        return NOWHERE
    start = size = tidiest = game.nodes - 1
    best, least = NOWHERE, DEAREST
    while True:
        for index in range(start, game.nodes):
            cost = _cost_as_end(work, nodes[index])
            if cost < least:
                best, least = index, cost
            size = push(heap, size, heap_key(work, index))
            if nodes[index].cost < nodes[tidiest].cost and not is_progress(work, nodes[index]):
                tidiest = index
        has_an_end = best != NOWHERE or nodes[0].stock > 0
        if not size or game.full or (has_an_end and game.nodes >= look):
            break
        index, start = heap[0] & INDEX, game.nodes
        size = pop(heap, size)
        expand(work, index)
    if nodes[0].stock:
        filled = fill_spaces(work, tidiest)
        if filled != NOWHERE and _cost_as_end(work, nodes[filled]) < least:
            best = filled
    while best > 0 and is_progress(work, nodes[nodes[best].parent]):
        best = nodes[best].parent
    return best


@kernel
def first_plan(work: Work, look: int) -> tuple[int, bool]:
    """The node at which the plan for the game's position ends, and whether a row follows."""
    set_out(work)
    end = _plan(work, look)
    return end, end != NOWHERE and not is_progress(work, work.nodes[end])


@step
def _follow(work: Work, end: int, links: int) -> None:
    """Make a plan's moves in the first node. Its search's links, from `links` on, are freed."""
    nodes, path, length = work.nodes, work.heap, 0
    deals = not is_progress(work, nodes[end])
    while end:
        path[length], end = end, nodes[end].parent
        length += 1
    work.game.links = links
    for at in range(length - 1, -1, -1):
        move = nodes[path[at]]
        move_run(work, nodes[0], move.source + 0, move.target + 0, move.count + 0)
    if deals:
        deal_row(work, nodes[0])
    turn_up(work, nodes[0])


@step
def _play_out(work: Work, look: int, deals_first: bool) -> float:
    """How far the player gets: 1, less the share of the cards that head a run or are undealt."""
    node = work.nodes[0]
    set_out(work)
    if deals_first:
        deal_row(work, node)
        turn_up(work, node)
    while node.finished < SUITS_TO_WIN and work.game.links + 2 * len(work.nodes) < len(work.links):
        links = work.game.links
        end = _plan(work, look)
        if end == NOWHERE:
            break
        _follow(work, end, links)
    runs = node.stock + 0
    for slot in range(PILES):
        pile = node.piles[slot]
        while pile != EMPTY:
            runs, pile = runs + 1, work.links[pile].under
    return float(1 - max(runs, SUITS_TO_WIN - node.finished) / MAX_CARDS)


@kernel
def play_outs(
    work: Work, look: int, deals_first: bool, places: Keys, seed: int, scores: Records
) -> None:
    """Play a game for each score, with the cards in `places` shuffled anew.

    Which card goes where depends only on the seed and on which cards they are.
    """
    cards = work.game.cards
    # Sorted first, so that nothing can depend on how they lay.
    for done in range(len(places)):
        for other in range(done + 1, len(places)):
            if cards[places[other]] < cards[places[done]]:
                _swap(cards, places[done], places[other])
    state = mix(seed + 1)
    for redeal in range(len(scores)):
        for last in range(1, len(places)):
            state += 1
            _swap(cards, places[last], places[(mix(state) >> 16 & INDEX) % (last + 1)])
        scores[redeal] = _play_out(work, look, deals_first)


@inlined
def _swap(cards: Records, one: int, other: int) -> None:
    cards[one], cards[other] = cards[other], cards[one]
