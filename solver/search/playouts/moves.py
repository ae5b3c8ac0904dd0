"""The moves that the player thinks of, and making them.

Where one card moves at a time, a run that can be relayed is one move. No card is taken back.
"""

from games.rules.cards import KING

from ..jit import inlined, step
from ..parts.keys import mix
from ..parts.places import builds_on, fills_space, home_for, home_up_to
from ..parts.records import NOWHERE, Record
from ..parts.sets import ALL_CARDS, first
from .piles import put, take
from .records import EMPTY, FOUNDATION, MAX_LOG, TALON, UNSEEN, WASTE


@step
def read_homes(player: Record, node: Record) -> None:
    """A card goes without thought if neither its twin nor a card that builds on it can miss it."""
    node.wanted = node.safe = 0
    for home in range(player.foundations):
        below, suit = node.homes[home], home & 3
        card = 1 << below * 4 + 4 + suit & ALL_CARDS
        opposite = min(home_up_to(player, node, suit ^ 1), home_up_to(player, node, suit ^ 2))
        unwanted = player.by_suit or below <= 1 or opposite >= below
        node.wanted |= card
        node.safe |= card * (unwanted and home_up_to(player, node, suit) >= below)


@step
def _shift(player: Record, node: Record, source: int, target: int, count: int) -> None:
    if player.is_logging and player.logged < MAX_LOG:
        move = player.log[player.logged]
        move.source, move.target, move.count = source, target, count
        player.logged += 1
    if source >= TALON:
        player.hand[0] = source - TALON
        node.talon ^= 1 << source - TALON
        node.key -= mix(source)
        node.advanced = True
    else:
        top = player.links[node.piles[source]]
        node.left |= 1 << source
        node.advanced |= source == WASTE or (count == top.run and count < top.height)
        for held in range(count):
            player.hand[held] = take(player, node, source)
        if player.links[node.piles[source]].card == UNSEEN:
            node.turning = source
    node.reached |= 1 << min(target, FOUNDATION)
    if target >= FOUNDATION:
        node.homes[target - FOUNDATION] += 1
        node.home_twice |= node.home_once & 1 << player.hand[0]
        node.home_once |= 1 << player.hand[0]
        node.advanced = True
        read_homes(player, node)
    else:
        for held in range(count - 1, -1, -1):
            put(player, node, target, player.hand[held])
        node.moves += 1


@step
def send_safe_cards(player: Record, node: Record) -> None:
    while node.turning == NOWHERE:
        source = card = NOWHERE
        for index in range(player.piles + 1):
            place = index if index < player.piles else WASTE
            if node.safe >> player.links[node.piles[place]].card & 1:
                source, card = place, player.links[node.piles[place]].card
                break
        if source == NOWHERE:
            if not node.safe & node.talon:
                return
            card = first(node.safe & node.talon)
            source = TALON + card
        _shift(player, node, source, FOUNDATION + home_for(player, node, card), int(card > 0))


@inlined
def make_move(player: Record, node: Record, move: Record) -> None:
    node.left = node.reached = 0
    _shift(player, node, int(move.source), int(move.target), int(move.count))
    send_safe_cards(player, node)


@inlined
def _list(player: Record, source: int, target: int, count: int) -> None:
    move = player.moves[player.move_count]
    move.source, move.target, move.count = source, target, count
    player.move_count += 1


@inlined
def _list_card(
    player: Record, node: Record, source: int, card: int, count: int, targets: int
) -> None:
    """To those of the targets that it builds on."""
    while targets:
        target = first(targets)
        targets &= targets - 1
        if builds_on(player, card, player.links[node.piles[target]].card):
            _list(player, source, target, count)


@step
def list_moves(player: Record, node: Record, follow_up: bool) -> None:
    """Either the moves that use a place which the last move changed, or all the others."""
    left, touched = node.left, node.left | node.reached
    # For a source that the last move left alone, and for one that it took cards from.
    near = touched if follow_up else ~touched
    own = -1 if follow_up else 0
    piles = (1 << player.piles) - 1
    welcome = near_welcome = spaces = player.move_count = 0
    space = NOWHERE
    for pile in range(player.piles - 1, -1, -1):
        takes = player.takes[player.links[node.piles[pile]].card]
        welcome |= takes
        near_welcome |= takes * (near >> pile & 1)
        if node.piles[pile] == EMPTY:
            spaces, space = spaces + 1, pile
    spares = 0 if player.kings_only else spaces
    most = KING if player.moves_runs else 1 << spares
    most_to_space = KING if player.moves_runs else max(most >> 1, 1)
    waste_card = player.links[node.piles[WASTE]].card

    loose = node.talon | 1 << waste_card & ALL_CARDS
    targets = own if left >> WASTE & 1 else near
    while loose:
        card = first(loose)
        loose &= loose - 1
        source = TALON + card if node.talon else WASTE
        if node.wanted >> card & targets >> FOUNDATION & 1:
            _list(player, source, FOUNDATION + home_for(player, node, card), 1)
        if welcome >> card & 1:
            _list_card(player, node, source, card, 1, targets & piles)
        if spaces and targets >> space & 1 and fills_space(player, card):
            _list(player, source, space, 1)

    for source in range(player.piles):
        top = link = player.links[node.piles[source]]
        targets, takes = (own, welcome & own) if left >> source & 1 else (near, near_welcome)
        if node.wanted >> top.card & targets >> FOUNDATION & 1:
            _list(player, source, FOUNDATION + home_for(player, node, top.card), 1)
        has_space = spaces > 0 and targets >> space & 1 != 0
        if not (has_space or takes & top.run_cards):
            continue
        # A run is split to reach a card, or so that what is left of it is short enough to move.
        shortens = not player.moves_runs and (top.stranded != 0 or top.height <= 3)
        for count in range(1, min(top.run, most) + 1):
            card, link = link.card, player.links[link.under]
            is_useful = count == top.run or shortens or node.wanted >> link.card & 1
            if is_useful and takes >> card & 1:
                _list_card(player, node, source, card, count, targets & piles)
            fits = has_space and count <= most_to_space and fills_space(player, card)
            if fits and link.height and (is_useful or builds_on(player, waste_card, link.card)):
                _list(player, source, space, count)
