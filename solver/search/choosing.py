"""Which search plays which game, and getting its kernels ready."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from filelock import FileLock

from games.rules import Line, Position, Rules, Unseen, deal

from . import support
from .result import Result

if TYPE_CHECKING:
    from .parts.records import Records

#: What each search plays, by the name of its package.
SEARCHES = {
    "stock": support.STOCK,
    "cells": support.CELLS,
    "klondike": support.KLONDIKE,
    "turn_three": support.TURN_THREE,
    "spider": support.SPIDER,
    "pyramid": support.PYRAMID,
    "tripeaks": support.TRIPEAKS,
}
#: The same for the games that have a fair player of their own.
PLAYERS = {
    "klondike.fair_player": support.TURN_THREE,
    "spider": support.SPIDER,
    "pyramid": support.PYRAMID,
    "tripeaks": support.TRIPEAKS,
}
#: Enough that a search also grows its tables and shortens its line.
_WARMING_POSITIONS = 60_000


class Search(Protocol):
    """What the package of each search exports."""

    def search(
        self, position: Position, *, positions: int, short: bool = False, eager: bool = False
    ) -> Result: ...

    def bytes_needed(self, rules: Rules, positions: int) -> int: ...


class OwnPlayer(Protocol):
    """What the package of such a player exports. No decision of its reads an unseen card."""

    def advise(self, position: Position, unseen: Unseen, *, quick: bool) -> Line:
        """As `chances.advise`, for a masked position that has unseen cards."""

    def results(
        self, ends: Sequence[Position], unseen: Unseen, *, redeals: int, sample: int
    ) -> "Records":
        """A row for each position, with 1 for each redeal that is won and 0 for each that is lost.

        All meet the same redeals. `unseen` dates from before the last move, so the cards which
        that move showed are redealt too.
        """

    def progress(self, position: Position, most: int | None) -> list[float]:
        """How far each of its varied plays gets on the real cards, with 1 for a win."""

    def warm_up(self) -> None: ...


def package_for(rules: Rules) -> str:
    """The first search that plays a game, or UnsupportedRulesError with the objection of each."""
    objections = {package: each.objection(rules) for package, each in SEARCHES.items()}
    for package, objection in objections.items():
        if not objection:
            return package
    if len(set(objections.values())) == 1:
        reasons = objection
    else:
        reasons = "; ".join(f"for `{package}`, {why}" for package, why in objections.items())
    raise support.UnsupportedRulesError(f"The solver has no search for {rules.name}: {reasons}.")


def bytes_needed(rules: Rules, positions: int) -> int:
    """The most memory that one search takes, beside the process itself."""
    try:
        package = package_for(rules)
    except support.UnsupportedRulesError:
        if support.KNOWN_RULES.objection(rules):
            raise
        package = _nearest_package(rules)
    return _load(package).bytes_needed(rules, positions)


@cache
def ready(rules: Rules) -> Search | None:
    """The game's search, compiled or loaded, so that no later search is charged for that.

    None for a row that no search plays, but for which programs are promised the verdict unknown.
    """
    try:
        package = package_for(rules)
    except support.UnsupportedRulesError:
        if _stays_unknown(rules):
            return None
        raise
    search = _load(package)
    with compiling(package):
        search.search(deal(rules, 1), positions=_WARMING_POSITIONS, short=True)
    return search


@cache
def own_player(rules: Rules) -> OwnPlayer | None:
    """Compiled or loaded. None for the games that `fair` and `playouts` play."""
    for package, plays in PLAYERS.items():
        if not plays.objection(rules):
            player = cast(OwnPlayer, import_module(f".{package}", __package__))
            with compiling(package):
                player.warm_up()
            return player
    return None


@contextmanager
def compiling(package: str) -> Iterator[None]:
    """One process compiles; the others wait, and then load what it wrote."""
    from .jit import cache_root

    cache_root().mkdir(parents=True, exist_ok=True)
    with FileLock(cache_root() / f"{package}.lock"):
        yield


def _nearest_package(rules: Rules) -> str:
    if rules.redeal:
        return "klondike"
    return "cells" if rules.cells else "stock"


def _stays_unknown(rules: Rules) -> bool:
    """Rows of known rules have always had an answer, unless they broke a limit of the cells."""
    if support.KNOWN_RULES.objection(rules):
        return False
    needs = support.CELLS.needs.values() if _nearest_package(rules) == "cells" else ()
    return all(met(rules) for met in needs)


def _load(package: str) -> Search:
    # Importing a search loads Numba, which only a process that searches should wait for.
    return cast(Search, import_module(f".{package}", __package__))
