"""The costs by which the fair player ranks positions. tests/benchmarks/tune_fair.py finds them."""

from typing import NamedTuple

from games.rules import Build, Rules


class Weights(NamedTuple):
    """Costs, all of things in view. The defaults are untuned: a plausible, weaker player."""

    # For each card in a tableau pile.
    pile_card: int = 80
    pile_low: int = 0  # for each rank below King
    face_down: int = 350  # it lies on a face-down card
    face_down_depth: int = 0  # for each card of the pile below it
    pile_break: int = 250  # it does not build on the face-up card under it
    pile_blocks: int = 50  # for each lower card below it
    pile_blocks_suit: int = 150  # it lies above a lower card of its suit
    on_break: int = 20  # it is built on a pile that has a break or a face-down card
    base_low: int = 10  # it is the bottom card: for each rank below King
    # For each card in the waste.
    waste_card: int = 550
    waste_low: int = 10
    waste_blocks: int = 150
    waste_blocks_suit: int = 80  # for each lower card of its suit below it
    waste_twin: int = 50  # its twin is below it
    waste_depth: int = 0  # for each card below it
    # For each card in a cell.
    cell_card: int = 250
    cell_high: int = 0  # for each rank
    # For the position as a whole.
    space: int = -400
    first_space: int = -100
    space_early: int = 0  # more for an empty pile, in proportion to the stock that is left
    cramped: int = 300  # divided by one more than the number of empty cells and piles
    welcome: int = -15  # for each unseen card that could be played at once
    waste_welcome: int = -15  # the same for each card of the waste
    home_lead: int = 20  # for each rank by which a foundation is too far ahead of the lowest
    wanted_depth: int = 10  # for each card that covers one which could go home
    move: int = 10
    #: What a plan must gain to be made now, if it could wait until the next card is turned.
    patience: int = 100


_RUNS = Weights(
    pile_card=150,
    pile_low=-8,
    face_down=679,
    face_down_depth=28,
    pile_break=44,
    pile_blocks=22,
    pile_blocks_suit=77,
    on_break=3,
    base_low=4,
    waste_card=378,
    waste_low=32,
    waste_blocks=21,
    waste_blocks_suit=40,
    waste_twin=134,
    waste_depth=-6,
    space=-206,
    first_space=-314,
    space_early=-23,
    cramped=254,
    welcome=-60,
    waste_welcome=-29,
    home_lead=-18,
    wanted_depth=-4,
    move=18,
    patience=196,
)
_SINGLES = Weights(
    pile_card=206,
    pile_low=5,
    face_down=660,
    face_down_depth=36,
    pile_break=93,
    pile_blocks=72,
    pile_blocks_suit=151,
    on_break=96,
    base_low=-24,
    waste_card=341,
    waste_low=51,
    waste_blocks=-144,
    waste_blocks_suit=10,
    waste_twin=237,
    waste_depth=-5,
    space=-430,
    first_space=-440,
    space_early=214,
    cramped=73,
    welcome=-41,
    waste_welcome=-2,
    home_lead=-17,
    wanted_depth=39,
    move=27,
    patience=64,
)
_BY_SUIT = Weights(
    pile_card=107,
    pile_low=8,
    pile_break=359,
    pile_blocks=4,
    pile_blocks_suit=59,
    on_break=9,
    base_low=-5,
    waste_card=549,
    waste_low=30,
    waste_blocks=239,
    waste_blocks_suit=15,
    waste_twin=55,
    waste_depth=-10,
    space=-879,
    first_space=-500,
    space_early=419,
    cramped=0,
    welcome=-54,
    waste_welcome=-11,
    home_lead=-15,
    wanted_depth=42,
    move=30,
    patience=0,
)
_CELLS = Weights(
    pile_card=-79,
    pile_low=20,
    pile_break=34,
    pile_blocks=2,
    pile_blocks_suit=142,
    on_break=79,
    base_low=24,
    cell_card=297,
    cell_high=12,
    space=208,
    first_space=-13,
    cramped=923,
    home_lead=22,
    wanted_depth=64,
    move=25,
)
_REDEAL = Weights(
    pile_card=39,
    pile_low=7,
    face_down=513,
    face_down_depth=65,
    pile_break=233,
    pile_blocks=71,
    pile_blocks_suit=186,
    on_break=8,
    base_low=6,
    waste_card=207,
    waste_low=-12,
    waste_blocks=42,
    waste_blocks_suit=19,
    waste_twin=-12,
    waste_depth=7,
    space=350,
    first_space=-273,
    space_early=-203,
    cramped=-35,
    welcome=-46,
    waste_welcome=-32,
    home_lead=14,
    wanted_depth=35,
    move=8,
    patience=210,
)


def weights_for(rules: Rules) -> Weights:
    if rules.cells:
        return _CELLS
    if rules.redeal:
        return _REDEAL
    if rules.build is Build.SUIT:
        return _BY_SUIT
    return _RUNS if rules.moves_runs else _SINGLES
