"""Putting cards on piles and taking them off, with the features of how each one lies."""

from games.rules.cards import KING

from ..jit import inlined, step
from ..parts.keys import mix
from ..parts.places import builds_on
from ..parts.records import Record
from ..parts.sets import lower_than, popcount, suit_of
from . import features
from .lanes import add, subtract
from .records import UNSEEN, WASTE


@inlined
def _describe_in_pile(player: Record, link: Record, below: Record, card: int) -> None:
    builds = builds_on(player, card, below.card)
    if builds:
        link.run += below.run
        link.run_cards |= below.run_cards
        link.next_run, link.deep, link.stranded = below.next_run, below.deep, below.stranded
        lies = features.BUILT_OVER_TROUBLE if below.stranded else features.BUILT
    else:
        link.next_run, link.deep = below.run_cards, below.next_run | below.deep
        link.stranded = 1 << card if below.height else 0
        lies = features.ON_FACE_DOWN if below.card == UNSEEN else features.ON_BREAK
        lies = lies if below.height else features.AT_BASE
    link.breaks += not builds and below.height > 0
    link.lying = features.LYING + (lies * KING + (card >> 2) - 1) * 7 + min(below.hidden, 6)
    covered = link.next_run | link.deep
    blocked = covered & lower_than(card)
    row = (builds * 4 + min(popcount(blocked & suit_of(card)), 3)) * 5 + min(popcount(blocked), 4)
    row = row * 2 + (covered & player.parents[card] != 0)
    row = row * 2 + (covered & player.takes[card] != 0)
    link.blocking = (
        features.BLOCKING + row * 4 + (covered >> card & 1) * 2 + (covered >> card - 4 & 1)
    )


@inlined
def _describe_in_waste(player: Record, link: Record, below: Record, card: int) -> None:
    link.run_cards = below.run_cards | below.cards & 1 << card
    if not below.height:
        lies = 0
    elif builds_on(player, below.card, card):
        lies = 1
    elif builds_on(player, card, below.card):
        lies = 2
    elif below.card == card + 4:
        lies = 3
    else:
        lies = 4 + (below.card < card)
    link.lying = features.WASTE_LYING + ((card >> 2) - 1) * 6 + lies
    lower, parents = lower_than(card) & suit_of(card), player.parents[card]
    row = min(popcount(below.cards & lower), 4) * 3 + min(popcount(below.run_cards & lower), 2)
    row = row * 2 + (below.cards >> card & 1)
    row = row * 3 + min(popcount(below.cards & parents) + popcount(below.run_cards & parents), 2)
    link.blocking = features.WASTE_BLOCKING + row * 4 + min(below.height // 6, 3)


@step
def put(player: Record, node: Record, place: int, card: int) -> None:
    link, below = player.links[player.link_count], player.links[node.piles[place]]
    link.under, link.card, link.height = node.piles[place], card, below.height + 1
    link.key, link.hidden = mix(below.key + card + 64 * (place == WASTE)), below.hidden
    link.breaks = below.breaks
    link.run, link.run_cards, link.cards = 1, 1 << card, below.cards | 1 << card
    if card == UNSEEN:
        # Face-down cards differ from pile to pile, so their piles are not interchangeable.
        link.key = mix(link.key + place)
        link.hidden += 1
        link.run = link.cards = link.run_cards = link.next_run = link.deep = link.stranded = 0
        link.lying, link.blocking = features.FACE_DOWN + min(below.height, 7), features.NOTHING
    elif place == WASTE:
        _describe_in_waste(player, link, below, card)
    else:
        _describe_in_pile(player, link, below, card)
    node.key += link.key - below.key
    node.piles[place] = player.link_count
    player.link_count += 1
    add(node.sums, player.weights[link.lying])
    add(node.sums, player.weights[link.blocking])


@inlined
def take(player: Record, node: Record, place: int) -> int:
    link = player.links[node.piles[place]]
    node.piles[place] = link.under
    node.key += player.links[link.under].key - link.key
    subtract(node.sums, player.weights[link.lying])
    subtract(node.sums, player.weights[link.blocking])
    return int(link.card)
