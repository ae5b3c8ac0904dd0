"""One pass: a best-first search in each stage of the stock, of limited width."""

from typing import NamedTuple

from games.rules.cards import KING

from ..jit import inlined, kernel
from ..parts.heap import Keys, pop, push
from ..parts.keys import is_new
from ..parts.records import MAX_CARDS, NOWHERE, Record, Records
from .costs import cost_of, likeness
from .moves import list_moves
from .piles import put_on_pile, put_on_waste
from .play import play, send_safe_cards, set_pile
from .records import EMPTY, MAX_DETOURS, STOCK, WASTE

ROOT = 0
#: The last stage has the whole waste to clear, so it may expand far more than the pass's width.
LAST_STAGE_WIDTHS = 4
LAST_STAGE_EXTRA = 60
#: A stage stores at most this many positions for each that it may expand, and some more.
STORED_PER_EXPANDED = 4
STORED_EXTRA = 256

_INDEX_BITS = 32
_INDEX = (1 << _INDEX_BITS) - 1


class Space(NamedTuple):
    """The arrays of a pass."""

    links: Records
    nodes: Records
    #: The keys of this stage's positions. None can recur in another stage.
    table: Keys
    #: How many of them are alike, by `likeness`.
    crowds: Records
    queue: Keys
    #: The stage's lowest costs, negated, so that the highest of them is on top of the heap.
    ranking: Keys
    expanded: Keys
    moves: Records


@inlined
def _has_chance(game: Record, space: Space, node: Record, cost: int) -> bool:
    """A position need not be stored once a whole quota of cheaper ones is."""
    if node.detours < MAX_DETOURS and game.nodes < game.stage_end:
        cheap = game.ranked < game.quota or cost < -space.ranking[0]
        if cheap or not node.cards_out:
            return True
    game.dropped = True
    return False


@inlined
def _admit(game: Record, space: Space, node: Record) -> bool:
    """Queue the node that follows the stored ones, if it is new and could get its turn."""
    cost = cost_of(game, space.links, node)
    if not _has_chance(game, space, node, cost):
        return False
    crowd = likeness(game, space.links, node) & game.table_mask
    cost += game.crowd * space.crowds[crowd]
    if not _has_chance(game, space, node, cost):
        return False
    if not is_new(space.table, game.table_mask, node.key):
        return False
    space.crowds[crowd] = min(space.crowds[crowd] + 1, 255)
    if game.ranked == game.quota:
        game.ranked = pop(space.ranking, game.ranked)
    game.ranked = push(space.ranking, game.ranked, -cost)
    # A win goes to the front; among equals the newest is first.
    priority = cost if node.cards_out else -(1 << 30)
    game.queued = push(space.queue, game.queued, priority << _INDEX_BITS | _INDEX - game.nodes)
    game.nodes += 1
    return True


@inlined
def _try_move(game: Record, space: Space, parent: int, move: Record) -> None:
    if game.links + KING > len(space.links):
        game.dropped = True
        return
    links_before = game.links
    space.nodes[game.nodes] = space.nodes[parent]
    node = space.nodes[game.nodes]
    node.parent = parent
    node.source, node.target, node.count = move.source, move.target, move.count
    play(game, space.links, node, space.moves)
    if not _admit(game, space, node):
        game.links = links_before


@inlined
def _open_stage(game: Record, space: Space, width: int) -> None:
    last = game.stage == game.stock_size
    game.quota = width * LAST_STAGE_WIDTHS + LAST_STAGE_EXTRA if last else width
    room = min(game.quota * STORED_PER_EXPANDED + STORED_EXTRA, len(space.nodes) - 1 - game.nodes)
    game.stage_end = game.nodes + room
    game.queued = game.ranked = 0
    slots = 2
    while 2 * slots < 3 * room + 2:
        slots *= 2
    game.table_mask = slots - 1
    for slot in range(slots):
        space.table[slot] = space.crowds[slot] = 0


@inlined
def _search_stage(game: Record, space: Space) -> int:
    """Expand the cheapest positions, and return how many; `game.best` is the best of them."""
    expanded, least = 0, 1 << 62
    while game.queued and expanded < game.quota:
        entry = space.queue[0]
        game.queued = pop(space.queue, game.queued)
        at = _INDEX - (entry & _INDEX)
        if entry < least:
            least, game.best = entry, at
        if not space.nodes[at].cards_out:
            break
        space.expanded[expanded] = at
        expanded += 1
        for move in range(list_moves(game, space.links, space.nodes[at], space.moves)):
            _try_move(game, space, at, space.moves[move])
    game.dropped |= game.queued > 0
    return expanded


@kernel
def run_pass(games: Records, space: Space, width: int) -> None:
    """Search from the root. Turning the stock hands each expanded position to the next stage."""
    game = games[0]
    game.stage, game.nodes, game.dropped, game.best = 0, 0, False, ROOT
    _open_stage(game, space, width)
    _admit(game, space, space.nodes[ROOT])
    expanded = _search_stage(game, space)
    while game.stage < game.stock_size:
        game.stage += 1
        _open_stage(game, space, width)
        turn = space.moves[0]
        turn.source, turn.target, turn.count = STOCK, WASTE, 1
        for index in range(expanded):
            _try_move(game, space, space.expanded[index], turn)
        expanded = _search_stage(game, space)


@kernel
def lay_out(
    games: Records, links: Records, nodes: Records, cards: Records, hidden: Keys, log: Records
) -> None:
    """Build the root from rows of cards that end in 0, and send its safe cards home."""
    game, root = games[0], nodes[ROOT]
    game.links = EMPTY + 1
    for place in range(WASTE + 1):
        top = EMPTY
        for height in range(MAX_CARDS):
            card = cards[place, height]
            if not card:
                break
            if place == WASTE:
                top = put_on_waste(game, links, top, card)
            else:
                covers_hidden = height > 0 and height <= hidden[place]
                top = put_on_pile(game, links, top, card, covers_hidden)
        set_pile(links, root, place, top)
    root.parent = NOWHERE
    send_safe_cards(game, links, root, log)


@kernel
def replay(games: Records, links: Records, nodes: Records, path: Records, log: Records) -> None:
    """Make the path's moves on the root, so that the forced ones are logged between them."""
    game, node = games[0], nodes[ROOT]
    game.stage = 0
    for index in range(len(path)):
        move = path[index]
        node.source, node.target, node.count = move.source, move.target, move.count
        game.stage += move.source == STOCK
        play(game, links, node, log)


@kernel
def trace(nodes: Records, at: int, path: Records) -> int:
    """Write the moves from a node back to the root, as far as they fit, and return how many."""
    length = 0
    while at != ROOT:
        if length < len(path):
            move, node = path[length], nodes[at]
            move.source, move.target, move.count = node.source, node.target, node.count
        length += 1
        at = nodes[at].parent
    return length
