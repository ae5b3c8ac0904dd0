"""The cost of a position, from the weights."""

from games.rules.cards import KING

from ..jit import step
from ..parts.keys import mix
from ..parts.places import builds_on
from ..parts.records import Record, Records
from ..parts.sets import lower_than, popcount, suit_of
from .records import EMPTY, UNSEEN, WASTE


@step
def _cost_in_pile(player: Record, below: Record, card: int) -> int:
    blocked, lowness = below.cards & lower_than(card), KING - (card >> 2)
    cost = player.pile_card + player.pile_low * lowness + player.pile_blocks * popcount(blocked)
    cost += player.pile_blocks_suit * (blocked & suit_of(card) != 0)
    if not below.height:
        cost += player.base_low * lowness
    elif below.card == UNSEEN:
        cost += player.face_down + player.face_down_depth * below.height
    elif builds_on(player, card, below.card):
        cost += player.on_break * (below.run < below.height)
    else:
        cost += player.pile_break
    return int(cost)


@step
def _cost_in_waste(player: Record, below: Record, card: int) -> int:
    blocked = below.cards & lower_than(card)
    cost = player.waste_card + player.waste_low * (KING - (card >> 2))
    cost += player.waste_blocks * (blocked != 0) + player.waste_twin * (below.cards >> card & 1)
    cost += player.waste_blocks_suit * popcount(blocked & suit_of(card))
    return int(cost + player.waste_depth * below.height)


@step
def put(player: Record, links: Records, place: int, under: int, card: int) -> int:
    """The link for a place with one more card."""
    at: int = player.links
    player.links += 1
    links[at] = links[under]
    link, below = links[at], links[under]
    link.under, link.card, link.run = under, card, 1
    link.height += 1
    if card != UNSEEN:
        link.cards |= 1 << card
    if place < player.piles:
        link.key = mix(link.key + card)
        link.run += below.run * builds_on(player, card, below.card)
        link.cost += _cost_in_pile(player, below, KING * 4 if card == UNSEEN else card)
    elif place == WASTE:
        link.key = mix(link.key + card + 64)
        link.cost += _cost_in_waste(player, below, card)
    else:
        link.key = mix(card + 128)
        link.cost += player.cell_card + player.cell_high * (card >> 2)
    return at


@step
def set_pile(player: Record, links: Records, node: Record, place: int, top: int) -> None:
    old = node.piles[place]
    node.piles[place] = top
    node.key += links[top].key - links[old].key
    node.cost += links[top].cost - links[old].cost
    emptied = int(top == EMPTY) - int(old == EMPTY)
    if place < player.piles:
        node.spaces += emptied
    elif place != WASTE:
        node.free_cells += emptied


@step
def _cost_of_room(player: Record, node: Record) -> int:
    cost = (player.space + player.space_early * player.stock_left // 64) * node.spaces
    cost += player.first_space * (node.spaces > 0)
    return int(cost + player.cramped // (1 + node.spaces + node.free_cells))


@step
def cost_of(player: Record, links: Records, node: Record) -> int:
    cost = node.cost + _cost_of_room(player, node)
    wanted, lowest = 0, KING
    for home in range(player.foundations):
        wanted |= 1 << node.homes[home] * 4 + 4 + (home & 3)
        lowest = min(lowest, node.homes[home])
    for home in range(player.foundations):
        cost += player.home_lead * max(node.homes[home] - lowest - 2, 0)
    welcome = wanted
    for pile in range(player.piles):
        link = links[node.piles[pile]]
        welcome |= player.takes[link.card]
        while link.cards & wanted and not wanted >> link.card & 1:
            cost += player.wanted_depth
            link = links[link.under]
    cost += player.welcome * (
        popcount(welcome & player.unseen) + popcount(welcome & player.unseen_twice)
    )
    cost += player.waste_welcome * popcount(welcome & links[node.piles[WASTE]].cards)
    return int(cost + ((mix(node.key + player.seed) & 255) * player.noise >> 8))
