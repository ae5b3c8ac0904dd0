"""Where a card can go, for searches whose nodes hold the heights of their foundations."""

from games.rules.cards import KING

from ..jit import inlined
from .records import NOWHERE, Record


@inlined
def builds_on(game: Record, card: int, parent: int) -> bool:
    return bool(game.takes[parent] >> card & 1)


@inlined
def fills_space(game: Record, card: int) -> bool:
    return not game.kings_only or card >> 2 == KING


@inlined
def home_for(game: Record, node: Record, card: int) -> int:
    """The foundation that takes a card. Twins that both take it are alike, so one will do."""
    suit, below = card & 3, (card >> 2) - 1
    if node.homes[suit] == below:
        return suit
    return suit + 4 if game.foundations > 4 and node.homes[suit + 4] == below else NOWHERE


@inlined
def home_up_to(game: Record, node: Record, suit: int) -> int:
    """The rank up to which every card of a suit is home."""
    return int(min(node.homes[suit], node.homes[suit + game.foundations - 4]))
