"""Getting every kernel ready before the first question comes."""

from contextlib import suppress

from games.rules import VARIANTS, deal

from .choosing import compiling, ready
from .support import UnsupportedRulesError


def warm_up() -> None:
    """Compile or load every kernel. The table of games lists the two main ones first."""
    for rules in VARIANTS.values():
        # A game that no search plays must not keep the others waiting for their kernels.
        with suppress(UnsupportedRulesError):
            ready(rules)
    ready_fair_players()


def ready_fair_players() -> None:
    from .chances import load_kernel
    from .fair import fair_move, grade

    position = deal(next(iter(VARIANTS.values())), 1)
    with compiling("fair"):
        grade(position)
        fair_move(position)
    load_kernel()
