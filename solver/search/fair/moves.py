"""The moves that the player thinks of. It never takes a card back from a foundation."""

from ..jit import step
from ..parts.places import builds_on, fills_space, home_for, home_up_to
from ..parts.records import NOWHERE, Record, Records
from .judgement import put, set_pile
from .records import EMPTY, FOUNDATION, UNSEEN, WASTE, Workspace


@step
def _goes_without_thought(player: Record, node: Record, card: int) -> bool:
    """Whether neither its twin nor a card that builds on it could miss a card sent home."""
    below, suit = (card >> 2) - 1, card & 3
    opposite = min(home_up_to(player, node, suit ^ 1), home_up_to(player, node, suit ^ 2))
    unwanted = player.by_suit or below <= 1 or opposite >= below
    return bool(player.eager or (unwanted and home_up_to(player, node, suit) >= below))


@step
def write(move: Record, source: int, target: int, count: int) -> None:
    move.source, move.target, move.count = source, target, count


@step
def _first_empty(node: Record, start: int, end: int) -> int:
    for place in range(start, end):
        if node.piles[place] == EMPTY:
            return place
    return NOWHERE


@step
def _add_to_piles(
    player: Record, work: Workspace, node: Record, listed: int, source: int, welcome: int
) -> int:
    top = link = work.links[node.piles[source]]
    for count in range(1, top.run + 1 if player.moves_runs else 2):
        card, link = link.card, work.links[link.under]
        # Splitting a run gains nothing unless the card uncovered can go home.
        if player.moves_runs and count < top.run and home_for(player, node, link.card) == NOWHERE:
            continue
        for target in range(player.piles if welcome >> card & 1 else 0):
            if builds_on(player, card, work.links[node.piles[target]].card):
                write(work.moves[listed], source, target, count)
                listed += 1
        whole = source < player.piles and count == top.height
        if node.spaces and not whole and fills_space(player, card):
            write(work.moves[listed], source, _first_empty(node, 0, player.piles), count)
            listed += 1
    return listed


@step
def list_moves(player: Record, work: Workspace, node: Record) -> int:
    """Write the moves to `work.moves`, and return how many."""
    listed = welcome = 0
    for pile in range(player.piles):
        welcome |= player.takes[work.links[node.piles[pile]].card]
    cell = _first_empty(node, player.piles, player.places)
    for index in range(player.places + 1):
        source = index if index < player.places else WASTE
        card = work.links[node.piles[source]].card
        if card <= UNSEEN:
            continue
        home = home_for(player, node, card)
        if home != NOWHERE:
            if _goes_without_thought(player, node, card):
                write(work.moves[0], source, FOUNDATION + home, 1)
                return 1
            write(work.moves[listed], source, FOUNDATION + home, 1)
            listed += 1
        listed = _add_to_piles(player, work, node, listed, source, welcome)
        if cell != NOWHERE and (source < player.piles or source == WASTE):
            write(work.moves[listed], source, cell, 1)
            listed += 1
    return listed


@step
def imagine(player: Record, links: Records, node: Record) -> None:
    """Make the move that is written in a copy of its parent."""
    source, target = node.source, node.target
    top = node.piles[source]
    whole_run = node.count == links[top].run
    for held in range(node.count):
        player.hand[held] = links[top].card
        top = links[top].under
    set_pile(player, links, node, source, top)
    node.urgent |= source == WASTE or links[top].card == UNSEEN
    node.advanced |= node.urgent or target >= FOUNDATION or (whole_run and top != EMPTY)
    if target >= FOUNDATION:
        node.homes[target - FOUNDATION] += 1
        return
    top = node.piles[target]
    for held in range(node.count - 1, -1, -1):
        top = put(player, links, target, top, player.hand[held])
    set_pile(player, links, node, target, top)
    node.cost += player.move


@step
def obvious_move(player: Record, work: Workspace, node: Record) -> bool:
    """Whether a card goes home without thought; if so, the move is in `work.moves[0]`."""
    if list_moves(player, work, node) != 1 or work.moves[0].target < FOUNDATION:
        return False
    return _goes_without_thought(player, node, work.links[node.piles[work.moves[0].source]].card)
