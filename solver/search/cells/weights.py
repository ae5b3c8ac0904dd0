"""The costs by which the search ranks positions. `tests.benchmarks.tune_cells` finds them."""

from typing import NamedTuple

from games.rules import Rules


class Weights(NamedTuple):
    """The price of each feature; the cheapest state is looked at first."""

    away: int  # a card that is not home
    unmoved: int  # a card of a floor, which has yet to be dug out
    shallow: int  # each of the first three cards of a floor
    noise: int  # the most that chance adds for a card of a floor, in a pass with a seed
    anchor: int  # a card that lies on one that it does not build on
    buries_parent: int  # each card under an anchor that it could be built on
    outranks: int  # a card above any lower card
    gap: int  # for such a card of a floor, each four ranks down to the lowest
    blocks: int  # a card above a lower card of its suit
    covers: int  # a card of a run that lies on a floor
    hides: int  # a card above one that the foundations want next
    parked: int  # a card in a cell
    cramped: int  # having no cell or pile free; half as much with one, and so on
    occupied: int  # a pile that is not empty
    floored: int  # a pile that has a floor
    low_base: int  # each rank short of a King, for a run that has a pile to itself
    move: int  # a single move that does not go home
    lift: int  # putting off the steps that set an anchor aside
    shuffle: int  # putting off, further, the steps that only rearrange cards
    same_progress: int  # each doubling of the states met with as many cards left in floors
    same_floors: int  # each doubling of those with the very same floors
    same_outline: int  # and of those that also have the same cards home, and as many in cells


class Style(NamedTuple):
    to_win: Weights
    to_shorten: Weights
    #: How many states the first quick pass may store, and how many such passes are worth a try.
    patience: int
    starts: int


# fmt: off
_FEW_CELLS = Style(
    to_win=Weights(
        away=4, unmoved=120, shallow=12, noise=280, anchor=12, buries_parent=9, outranks=62, gap=4,
        blocks=13, covers=58, hides=47, parked=315, cramped=72, occupied=11, floored=11,
        low_base=20, move=18, lift=36, shuffle=270, same_progress=12, same_floors=27,
        same_outline=110,
    ),
    to_shorten=Weights(
        away=10, unmoved=152, shallow=45, noise=0, anchor=15, buries_parent=9, outranks=172, gap=3,
        blocks=40, covers=81, hides=53, parked=221, cramped=198, occupied=7, floored=0, low_base=56,
        move=200, lift=32, shuffle=110, same_progress=6, same_floors=11, same_outline=33,
    ),
    patience=2_048, starts=8,
)
_FEW_PILES = Style(
    to_win=Weights(
        away=45, unmoved=158, shallow=9, noise=0, anchor=12, buries_parent=22, outranks=65, gap=9,
        blocks=30, covers=58, hides=18, parked=370, cramped=50, occupied=65, floored=110,
        low_base=15, move=20, lift=52, shuffle=550, same_progress=15, same_floors=310,
        same_outline=230,
    ),
    to_shorten=Weights(
        away=69, unmoved=155, shallow=11, noise=0, anchor=21, buries_parent=33, outranks=88, gap=14,
        blocks=39, covers=52, hides=27, parked=219, cramped=43, occupied=41, floored=73,
        low_base=31, move=142, lift=65, shuffle=278, same_progress=8, same_floors=0,
        same_outline=15,
    ),
    patience=100_000, starts=1,
)
_TWO_DECKS = Style(
    to_win=Weights(
        away=18, unmoved=210, shallow=25, noise=450, anchor=5, buries_parent=0, outranks=105, gap=8,
        blocks=0, covers=42, hides=21, parked=311, cramped=150, occupied=8, floored=52, low_base=22,
        move=20, lift=45, shuffle=860, same_progress=7, same_floors=20, same_outline=320,
    ),
    to_shorten=Weights(
        away=18, unmoved=210, shallow=25, noise=0, anchor=5, buries_parent=0, outranks=105, gap=8,
        blocks=0, covers=42, hides=21, parked=311, cramped=150, occupied=8, floored=52, low_base=22,
        move=80, lift=45, shuffle=286, same_progress=7, same_floors=20, same_outline=320,
    ),
    patience=2_048, starts=16,
)
# fmt: on


def style_for(rules: Rules) -> Style:
    if rules.decks > 1:
        return _TWO_DECKS
    return _FEW_PILES if rules.piles < rules.cells else _FEW_CELLS
