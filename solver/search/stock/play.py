"""Making a move, and the moves that follow from it by force."""

from ..jit import inlined
from ..parts.places import home_for, home_up_to
from ..parts.records import NOWHERE, Record, Records
from .piles import put_on_pile, put_on_waste
from .records import EMPTY, FOUNDATION, STOCK, WASTE


@inlined
def _is_safe(game: Record, node: Record, card: int) -> bool:
    """Whether sending home a card that can go there keeps every win."""
    rank, suit = card >> 2, card & 3
    # With two decks it waits until both foundations of its suit are ready, for its twin's sake.
    if home_up_to(game, node, suit) < rank - 1:
        return False
    # A card is worth keeping down only to build on. An Ace never needs a Two for that, and when
    # building by suit, the only card that could lie on this one is home already.
    if rank <= 2 or game.by_suit:
        return True
    if min(home_up_to(game, node, suit ^ 1), home_up_to(game, node, suit ^ 2)) < rank - 1:
        return False
    # The cards that could be built on it are all home. One might be taken back, but that gains
    # nothing if the cards that could be built on that one are home too.
    return not game.take_back or home_up_to(game, node, suit ^ 3) >= rank - 2


@inlined
def set_pile(links: Records, node: Record, place: int, top: int) -> None:
    """The key is a sum over the piles, so it is the same in whatever order they stand.

    It leaves out the foundations, which hold exactly the cards that are nowhere else.
    """
    old = node.piles[place]
    node.piles[place] = top
    if place == WASTE:
        node.key += 3 * (links[top].key - links[old].key)
    else:
        node.key += links[top].key - links[old].key
        node.cost += links[top].cost - links[old].cost
        node.spaces += int(top == EMPTY) - int(old == EMPTY)


@inlined
def _log(game: Record, log: Records, source: int, target: int, count: int) -> None:
    if game.logging:
        move = log[game.logged]
        move.source, move.target, move.count = source, target, count
        game.logged += 1


@inlined
def _send_home(game: Record, links: Records, node: Record, place: int, log: Records) -> None:
    top = links[node.piles[place]]
    home = home_for(game, node, top.card)
    node.homes[home] += 1
    node.cards_out -= 1
    set_pile(links, node, place, top.under)
    _log(game, log, place, FOUNDATION + home, 1)


@inlined
def send_safe_cards(game: Record, links: Records, node: Record, log: Records) -> None:
    before = NOWHERE
    while before != node.cards_out:
        before = node.cards_out
        for pile in range(game.piles + 1):
            place = pile if pile < game.piles else WASTE
            card = links[node.piles[place]].card
            if home_for(game, node, card) != NOWHERE and _is_safe(game, node, card):
                _send_home(game, links, node, place, log)


@inlined
def _lift(game: Record, links: Records, node: Record, source: int, count: int) -> None:
    """Take cards into `game.hand`, the top one first."""
    if source >= FOUNDATION:
        home = source - FOUNDATION
        game.hand[0] = node.homes[home] * 4 + home % 4
        node.homes[home] -= 1
        node.cards_out += 1
        node.detours += 1  # it will have to go home again
        return
    top = node.piles[source]
    for held in range(count):
        game.hand[held] = links[top].card
        top = links[top].under
    set_pile(links, node, source, top)


@inlined
def _move_to_pile(game: Record, links: Records, node: Record) -> None:
    _lift(game, links, node, node.source, node.count)
    top = node.piles[node.target]
    for held in range(node.count - 1, -1, -1):
        top = put_on_pile(game, links, top, game.hand[held], False)
    set_pile(links, node, node.target, top)
    node.detours += 1 if game.moves_runs else 2 * node.count - 1


@inlined
def keeps_runs_whole(game: Record) -> bool:
    """Whether a run is split only to send home the card that this uncovers.

    Where runs move as one, the two cards that a part could lie on take the same cards, so any
    other split can be put off, or left out (Blake and Gent, two decks included).
    """
    return bool(game.moves_runs and not game.take_back)


@inlined
def play(game: Record, links: Records, node: Record, log: Records) -> None:
    """Make the move that is written in a copy of its parent."""
    source = node.source
    if node.target >= FOUNDATION:
        _send_home(game, links, node, source, log)
        send_safe_cards(game, links, node, log)
        return
    _log(game, log, source, node.target, node.count)
    if source == STOCK:
        card = game.stock[game.stage - 1]
        top = put_on_waste(game, links, node.piles[WASTE], card)
        links[top].cost += game.turn_costs[game.stage - 1]
        set_pile(links, node, WASTE, top)
        source = WASTE
    else:
        splits = source < WASTE and node.count < links[node.piles[source]].run
        _move_to_pile(game, links, node)
        if splits and keeps_runs_whole(game):
            _send_home(game, links, node, source, log)
            send_safe_cards(game, links, node, log)
            return
    if source >= FOUNDATION or home_for(game, node, links[node.piles[source]].card) != NOWHERE:
        send_safe_cards(game, links, node, log)
