"""A fresh deal, arranged in two rows for a picture."""

from typing import NamedTuple
from zlib import crc32

from games import rules as core
from games.rules import FOUNDATION, MAX_DEAL, STOCK, Card, Pile, Rules


class Spot(NamedTuple):
    is_foundation: bool
    #: From bottom to top, with None for a face-down card.
    cards: tuple[Card | None, ...]


#: None is a gap.
Row = list[Spot | None]


def layout(rules: Rules) -> tuple[Row, Row]:
    # A deal of its own for each game, or close relatives would get the same picture.
    number = crc32(rules.slug.encode()) % MAX_DEAL + 1
    view, plan = core.visible(core.deal(rules, number)), core.layout(rules)

    def spots(group: tuple[Pile, ...]) -> Row:
        return [
            Spot(pile.kind == FOUNDATION, view[pile][:1] if pile == STOCK else view[pile])
            for pile in group
        ]

    store, piles, foundations = spots(plan.reserve), spots(plan.tableau), spots(plan.homes)
    if len(piles + foundations) < len(store):
        return store, _spread(piles, foundations, len(store))
    return _spread(store, foundations, len(piles)), piles


def _spread(left: Row, right: Row, width: int) -> Row:
    return [*left, *[None] * (width - len(left + right)), *right]
