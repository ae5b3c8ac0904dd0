"""How many piles the loose cards need, and so which cards can join them."""

from ...jit import inlined, step
from ...parts.records import Record
from ...parts.sets import popcount, suit_of

#: Shifting a set by this turns each card into its neighbour in suit.
RANK = 4


@inlined
def with_card(once: int, twice: int, card: int) -> tuple[int, int]:
    return once | 1 << card, twice | once & 1 << card


@inlined
def _from_ace(cards: int, suit: int) -> int:
    """The cards of a suit that are below its first gap."""
    missing = suit_of(suit) & ~cards
    return suit_of(suit) & (missing & -missing) - 1


@step
def within_reach_of_home(cards: int) -> int:
    """The cards for which every lower one of the suit is among these."""
    reach = 0
    for suit in range(4):
        reach |= (_from_ace(cards, suit) | 1 << suit) << RANK
    return reach


@step
def piles_needed(
    cards: tuple[int, int], parents: tuple[int, int], can_go_home: tuple[int, int]
) -> int:
    """One for each card without a parent, less one for each foundation that can take such a run."""
    bases, second_bases = cards[0] & ~(parents[0] >> RANK), cards[1] & ~(parents[1] >> RANK)
    needed = popcount(bases) + popcount(second_bases)
    for suit in range(4):
        higher, lower = _from_ace(can_go_home[0], suit), _from_ace(can_go_home[1], suit)
        runs = popcount(bases & higher) + popcount(second_bases & higher)
        needed -= min(runs, 2 if (bases | second_bases) & lower else 1)
    return needed


@inlined
def covered(loose: int, near_home: int, parents_twice: int) -> int:
    """The cards that are the only place for a loose card, other than an empty pile."""
    return (loose & ~near_home) << RANK & ~parents_twice


@step
def survey(layout: Record, state: Record) -> None:
    """Work out the fields of a state that follow from its cards."""
    loose = parents = state.loose, state.loose_twice
    state.floors = 0
    for pile in range(layout.piles):
        if state.heights[pile]:
            state.floors += 1
            parents = with_card(*parents, layout.floors[pile, state.heights[pile] - 1])
    state.parents, state.parents_twice = parents
    state.spaces = layout.piles - state.floors - piles_needed(loose, parents, loose)
    home = state.near_home = within_reach_of_home(state.loose)
    state.safe = state.parents_twice >> RANK | within_reach_of_home(state.loose_twice)
    state.safe_before_twin = (state.loose >> RANK | home) & ~state.loose
    placed = state.parents_twice >> RANK | state.parents >> RANK & ~state.loose | home
    state.movable = -1 if state.spaces > 0 else placed
    # Uncovering a card takes one empty pile, and moving it may take another.
    state.pinned = covered(state.loose, home, state.parents_twice) if state.spaces < 2 else 0
    if state.spaces == 1:
        state.pinned &= ~placed
