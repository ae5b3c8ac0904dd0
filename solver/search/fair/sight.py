"""Reading the cards that are in view. The player's decisions depend on nothing else."""

from ..jit import step
from ..parts.records import NOWHERE, Record
from ..parts.sets import ALL_CARDS
from .judgement import put, set_pile
from .records import EMPTY, ROOT, STOCK, UNSEEN, WASTE, Workspace


@step
def _cross_off(player: Record, cards: int) -> None:
    """One copy of each of these cards has been seen."""
    player.unseen &= player.unseen_twice | ~cards
    player.unseen_twice &= ~cards


@step
def observe(player: Record, work: Workspace, table: Record) -> None:
    """Make the root node. No face-down card and no card of the stock is read."""
    root = work.nodes[ROOT]
    root.key = root.cost = 0
    root.parent, root.urgent, root.advanced = NOWHERE, False, False
    root.spaces, root.free_cells = player.piles, player.places - player.piles
    player.links, player.stock_left = EMPTY + 1, table.heights[STOCK]
    player.unseen = ALL_CARDS
    player.unseen_twice = player.unseen if player.foundations > 4 else 0
    for home in range(player.foundations):
        root.homes[home] = table.homes[home]
        for rank in range(1, table.homes[home] + 1):
            _cross_off(player, 1 << rank * 4 + (home & 3))
    for index in range(player.places + 1):
        place = index if index < player.places else WASTE
        top = root.piles[place] = EMPTY
        for height in range(table.heights[place]):
            card = UNSEEN if height < table.hidden[place] else table.cards[place, height]
            top = put(player, work.links, place, top, card)
            _cross_off(player, 1 << card)
        set_pile(player, work.links, root, place, top)
