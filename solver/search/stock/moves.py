"""The moves worth trying from a position, other than turning the stock."""

from games.rules.cards import KING

from ..jit import inlined
from ..parts.places import builds_on, fills_space, home_for
from ..parts.records import NOWHERE, Record, Records
from .play import keeps_runs_whole
from .records import EMPTY, FOUNDATION, WASTE


@inlined
def _add(moves: Records, listed: int, source: int, target: int, count: int) -> int:
    move = moves[listed]
    move.source, move.target, move.count = source, target, count
    return listed + 1


@inlined
def _add_builds(
    game: Record,
    links: Records,
    node: Record,
    moves: Records,
    listed: int,
    source: int,
    card: int,
    count: int,
) -> int:
    for target in range(game.piles):
        if builds_on(game, card, links[node.piles[target]].card):
            listed = _add(moves, listed, source, target, count)
    return listed


@inlined
def _reach(game: Record, spare: int) -> int:
    """The longest run that can move with so many empty piles to spare.

    Where one card moves at a time, a relay is only a short cut for single moves.
    """
    if game.moves_runs:
        return KING
    return 1 if game.kings_only else 1 << max(spare, 0)


@inlined
def _add_from_pile(
    game: Record,
    links: Records,
    node: Record,
    moves: Records,
    listed: int,
    source: int,
    wanted: int,
    space: int,
) -> int:
    top = link = links[node.piles[source]]
    run = top.run
    for count in range(1, min(run, _reach(game, node.spaces)) + 1):
        card, link = link.card, links[link.under]
        if count < run and keeps_runs_whole(game) and home_for(game, node, link.card) == NOWHERE:
            continue
        if wanted >> card & 1:
            listed = _add_builds(game, links, node, moves, listed, source, card, count)
        # Moving a whole pile to an empty one changes nothing but their order.
        whole = count == top.height and source != WASTE
        if whole or space == NOWHERE or not fills_space(game, card):
            continue
        if count == 1 or game.moves_runs or (count == run and run <= _reach(game, node.spaces - 1)):
            listed = _add(moves, listed, source, space, count)
    return listed


@inlined
def list_moves(game: Record, links: Records, node: Record, moves: Records) -> int:
    """Write the moves, and return how many.

    No card is listed more than six times: for four parents, a foundation and an empty pile.
    """
    listed, wanted = 0, 0
    space = NOWHERE  # empty piles are alike, so one stands for all
    for pile in range(game.piles - 1, -1, -1):
        wanted |= game.takes[links[node.piles[pile]].card]
        if node.piles[pile] == EMPTY:
            space = pile
    for pile in range(game.piles + 1):
        source = pile if pile < game.piles else WASTE
        if node.piles[source] == EMPTY:
            continue
        home = home_for(game, node, links[node.piles[source]].card)
        if home != NOWHERE:
            listed = _add(moves, listed, source, FOUNDATION + home, 1)
        listed = _add_from_pile(game, links, node, moves, listed, source, wanted, space)
    for home in range(game.foundations if game.take_back else 0):
        card = node.homes[home] * 4 + home % 4
        if wanted >> card & 1:
            listed = _add_builds(game, links, node, moves, listed, FOUNDATION + home, card, 1)
        if node.homes[home] and space != NOWHERE and fills_space(game, card):
            listed = _add(moves, listed, FOUNDATION + home, space, 1)
    return listed
