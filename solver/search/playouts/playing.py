"""A game on one redeal: seeing the table, deciding, and turning up the next card."""

from ..jit import inlined, step
from ..parts.keys import mix
from ..parts.records import NOWHERE, Record
from ..parts.sets import ALL_CARDS
from .features import NOTHING, SLOTS
from .judgement import judge
from .lanes import LANES
from .moves import read_homes, send_safe_cards
from .piles import put, take
from .planning import choose_goal
from .records import EMPTY, ROOT, STOCK, TALON, UNSEEN, WASTE


@inlined
def _cross_off(player: Record, card: int) -> None:
    """One copy of this card has been seen."""
    player.unseen &= player.unseen_twice | ~(1 << card)
    player.unseen_twice &= ~(1 << card)


@step
def shuffle(table: Record, seed: int) -> None:
    """Deal the unseen cards anew. The same seed gives the same redeal."""
    state = mix(seed)
    for index in range(table.unseen):
        state = mix(state + index + 1)
        other = table.places[(state >> 16 & 0xFFFFFFFF) * (index + 1) >> 32]
        place = table.places[index]
        table.cards[place[0], place[1]] = table.cards[other[0], other[1]]
        table.cards[other[0], other[1]] = table.faces[index]


@step
def put_next(table: Record, face: int, skips_a_copy: bool) -> None:
    """Swap a copy of an unseen card into the place that is the first to show."""
    found = table.next
    for index in range(table.unseen):
        if table.cards[table.places[index, 0], table.places[index, 1]] == face:
            found = index
            if not skips_a_copy:
                break
    place, other = table.places[table.next], table.places[found]
    table.cards[other[0], other[1]] = table.cards[place[0], place[1]]
    table.cards[place[0], place[1]] = face


@step
def observe(player: Record, table: Record) -> None:
    """Make the root node from the cards in view.

    A stock that comes round again is in view too, since looking through it costs nothing.
    """
    root = player.nodes[ROOT]
    for lane in range(LANES):
        root.sums[lane] = 0
    for slot in range(SLOTS):
        root.features[slot] = NOTHING
    for face in range(len(root.reach)):
        root.reach[face] = 0
    root.key = root.talon = root.home_once = root.home_twice = 0
    root.turning = NOWHERE
    player.link_count, player.stock_left = EMPTY + 1, 0
    player.unseen = ALL_CARDS
    player.unseen_twice = ALL_CARDS if player.foundations > 4 else 0
    for home in range(player.foundations):
        root.homes[home] = table.homes[home]
        for card in range(4 + (home & 3), 4 + 4 * table.homes[home], 4):
            root.home_twice |= root.home_once & 1 << card
            root.home_once |= 1 << card
            _cross_off(player, card)
    read_homes(player, root)
    for place in range(STOCK + 1):
        if place <= WASTE:
            root.piles[place] = EMPTY
        for height in range(table.heights[place]):
            if place == STOCK and not player.redeal:
                player.stock_left += 1
                continue
            card = UNSEEN if height < table.hidden[place] else table.cards[place, height]
            _cross_off(player, card)
            if place >= WASTE and player.redeal:
                root.talon |= 1 << card
                root.key += mix(TALON + card)
            else:
                put(player, root, place, card)
    # Two different sets in turn make every face count as changed.
    for faces in (0, -1):
        for index in range(len(root.sets)):
            root.sets[index] = faces
        judge(player, root)


@step
def decide(player: Record) -> tuple[int, int]:
    """Send safe cards home and look ahead. Returns the goal, and the links that `play_to` keeps."""
    root = player.nodes[ROOT]
    root.moves, root.advanced, root.expanded = 0, False, False
    send_safe_cards(player, root)
    judge(player, root)
    links, is_logging, player.is_logging = player.link_count, player.is_logging, False
    goal = ROOT if root.ordered else choose_goal(player)
    player.is_logging = is_logging
    return goal, links


@inlined
def turns_stock(player: Record, node: Record) -> bool:
    """Whether a plan that ends here goes on by turning the stock, and not by thinking again."""
    is_final = node.expanded or not node.advanced
    return bool(node.turning == NOWHERE and player.stock_left and is_final)


@step
def show_next_card(player: Record, table: Record) -> None:
    root = player.nodes[ROOT]
    if root.turning != NOWHERE:
        place, root.turning = int(root.turning), NOWHERE
        take(player, root, place)
        card = table.cards[place, player.links[root.piles[place]].height]
    elif turns_stock(player, root):
        player.stock_left -= 1
        place, card = WASTE, table.cards[STOCK, player.stock_left]
    else:
        return
    _cross_off(player, card)
    put(player, root, place, card)
