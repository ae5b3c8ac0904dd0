"""Getting every kernel ready before the first question comes."""

from collections.abc import Callable
from contextlib import suppress

from games.rules import VARIANTS, Rules, deal

from .choosing import compiling, own_player, ready
from .support import UnsupportedRulesError

#: The table of games lists them first.
_MAIN_GAMES = 2


def warm_up(main_games_ready: Callable[[], None] = lambda: None) -> None:
    """Compile or load every kernel, all those of the two main games first."""
    games = list(VARIANTS.values())
    _ready_searches(games[:_MAIN_GAMES])
    ready_fair_players()
    main_games_ready()
    _ready_searches(games[_MAIN_GAMES:])
    for rules in games[_MAIN_GAMES:]:
        own_player(rules)


def _ready_searches(games: list[Rules]) -> None:
    for rules in games:
        # A game that no search plays must not keep the others waiting for their kernels.
        with suppress(UnsupportedRulesError):
            ready(rules)


def ready_fair_players() -> None:
    from .chances import load_kernel
    from .fair import fair_move, grade

    position = deal(next(iter(VARIANTS.values())), 1)
    with compiling("fair"):
        grade(position)
        fair_move(position)
    load_kernel()
