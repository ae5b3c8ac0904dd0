"""Setting a position out, and making moves in it."""

import numpy as np

from games.rules.cards import KING

from ..jit import inlined, step
from ..parts.keys import mix
from ..parts.records import NOWHERE, Record
from .piles import clear_links, starting_pile, with_card, with_run, without_run
from .records import EMPTY, PILES, STOCK, Work

#: While rows are still to be dealt it matters which pile is which, so each has a factor in the key.
_FACTORS = np.random.RandomState(0).randint(0, 1 << 62, PILES, np.int64) * 2 + 1


@inlined
def _factor(node: Record, slot: int) -> int:
    return _FACTORS[slot] if node.stock else 1


@inlined
def replace_pile(work: Work, node: Record, slot: int, pile: int) -> None:
    old, new = work.links[node.piles[slot]], work.links[pile]
    node.key += (new.key - old.key) * _factor(node, slot)
    node.cost += new.cost - old.cost
    node.spaces += int(pile == EMPTY) - int(node.piles[slot] == EMPTY)
    node.piles[slot] = pile


@inlined
def _settle(work: Work, node: Record, slot: int, pile: int) -> None:
    """Put a pile in its place. Whole suits leave, and a player who peeks turns up its top card."""
    while work.links[pile].length == KING:
        pile = work.links[pile].under
        node.finished += 1
        node.cost += work.costs.finished
    if work.links[pile].face_down:
        if work.game.peeks:
            pile += 1
        else:
            node.shows = True
            node.cost += work.costs.turn
    replace_pile(work, node, slot, pile)


@step
def _make_key(work: Work, node: Record) -> None:
    node.key = mix(node.stock + 1)
    for slot in range(PILES):
        node.key += work.links[node.piles[slot]].key * _factor(node, slot)


@step
def set_out(work: Work) -> None:
    """Make the game's position the first and only node."""
    game, node = work.game, work.nodes[0]
    clear_links(work)
    node.cost, node.spaces, node.parent, node.shows = 0, PILES, NOWHERE, False
    node.stock, node.finished = game.stock, game.finished
    first = game.stock
    for slot in range(PILES):
        node.piles[slot] = EMPTY
        replace_pile(work, node, slot, starting_pile(work, slot, first))
        first += game.heights[slot]
    _make_key(work, node)
    game.nodes = 1


@inlined
def move_run(work: Work, node: Record, source: int, target: int, count: int) -> None:
    card = work.links[node.piles[source]].card
    _settle(work, node, source, without_run(work, node.piles[source], count))
    _settle(work, node, target, with_run(work, node.piles[target], card, count))
    node.source, node.target, node.count = source, target, count
    node.cost += work.costs.move


@step
def deal_row(work: Work, node: Record) -> None:
    for slot in range(min(PILES, node.stock)):
        node.stock -= 1
        pile = with_card(work, node.piles[slot] + 0, work.game.cards[node.stock] + 0)
        _settle(work, node, slot, pile)
    node.source = STOCK
    _make_key(work, node)


@step
def turn_up(work: Work, node: Record) -> None:
    """Show the fair player the cards that its last move uncovered."""
    for slot in range(PILES):
        if work.links[node.piles[slot]].face_down:
            replace_pile(work, node, slot, node.piles[slot] + 1)
    node.shows = False


@inlined
def is_stranded(work: Work, node: Record) -> bool:
    """Whether a row is left, but too few cards to fill the piles for it. That is a loss."""
    return bool(node.stock > 0 and work.game.total - node.stock - KING * node.finished < PILES)
