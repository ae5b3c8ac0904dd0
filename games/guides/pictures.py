"""A position, arranged in rows for a picture."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from zlib import crc32

from games import rules as core
from games.rules import FOUNDATION, MAX_DEAL, TABLEAU, WASTE, Card, Layout, Pile, Position, Rules

#: Overlapping cards get at least this width, in cards, or a pyramid would be too tall for a tile.
_LEAST_WIDTH = 10
_FANNED = 3


class Spot(NamedTuple):
    #: Whether it is a foundation that starts with an Ace.
    is_foundation: bool
    #: From bottom to top, with None for a face-down card.
    cards: tuple[Card | None, ...]
    is_fanned: bool = False
    #: How many cards on top the picture points out.
    marked: int = 0


#: None is a gap. Where cards overlap it is half a card wide.
Row = list[Spot | None]


def layout(rules: Rules) -> tuple[Row, ...]:
    return arrange(fresh_deal(rules), {})


def fresh_deal(rules: Rules) -> Position:
    # A deal of its own for each game, or close relatives would get the same picture.
    return core.deal(rules, crc32(rules.slug.encode()) % MAX_DEAL + 1)


def spots(position: Position, marked: Mapping[Pile, int]) -> dict[Pile, Spot]:
    view, plan = core.visible(position), core.layout(position.rules)

    def spot(pile: Pile) -> Spot:
        fanned = pile == WASTE and plan.fans_waste
        cards = view[pile] if pile.kind == TABLEAU else view[pile][-_FANNED if fanned else -1 :]
        return Spot(
            pile.kind == FOUNDATION and position.rules.family == "building",
            (None,) * len(cards) if pile == plan.discards else cards,
            fanned,
            marked.get(pile, 0),
        )

    return {pile: spot(pile) for pile in view}


def arrange(position: Position, marked: Mapping[Pile, int]) -> tuple[Row, ...]:
    drawn, plan = spots(position, marked), core.layout(position.rules)
    if plan.places:
        width = 2 * max(plan.columns, _LEAST_WIDTH)
        places = _places(plan, width).items()
        shown = {
            at: drawn[pile] for pile, at in places if drawn[pile].cards or pile.kind != TABLEAU
        }
        last = max(down for _, (_, down) in places)
        return tuple(_half_cards(shown, down, width) for down in range(last + 1))
    store, piles, foundations = (
        [drawn[pile] for pile in group] for group in (plan.reserve, plan.tableau, plan.homes)
    )
    if len(piles + foundations) < len(store):
        return [*store], _spread(piles, foundations, len(store))
    return _spread(store, foundations, len(piles)), [*piles]


def _spread(left: Collection[Spot], right: Collection[Spot], width: int) -> Row:
    return [*left, *[None] * (width - len(left) - len(right)), *right]


def _places(plan: Layout, width: int) -> dict[Pile, tuple[int, int]]:
    """How far across and down every pile lies, in half cards."""
    margin = width // 2 - plan.columns
    places = {pile: (across + margin, down) for pile, (across, down) in plan.places.items()}
    # The other piles go in the top corners if those are free, or else under the middle.
    corner = 2 * len(plan.reserve)
    if all(across >= corner for across, down in places.values() if down < 2):
        left, row = 0, 0
    else:
        left, row = (width - corner) // 2, max(down for _, down in places.values()) + 3
    places |= {pile: (left + 2 * index, row) for index, pile in enumerate(plan.reserve)}
    return places | {pile: (width - 2 - 2 * index, row) for index, pile in enumerate(plan.homes)}


def _half_cards(spots: Mapping[tuple[int, int], Spot], down: int, width: int) -> Row:
    return [spots.get((across, down)) for across in range(width) if (across - 1, down) not in spots]
