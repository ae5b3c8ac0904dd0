"""Close-ups for tips: a few piles, before and after moves that the rules core has allowed."""

from typing import NamedTuple

from games import rules as core
from games.rules import FOUNDATION, TABLEAU, Card, Pile, Position, Rules


class Place(NamedTuple):
    is_foundation: bool
    #: From bottom to top, with None for a face-down card.
    cards: tuple[Card | None, ...]


class Example(NamedTuple):
    #: Before and after. Each has a row of cells and foundations, if any, and a row of piles.
    scenes: list[list[list[Place]]]
    moved: set[Card]

    @property
    def columns(self) -> int:
        return max(map(len, self.scenes[0]))


def work_out(rules: Rules, piles: str, moves: str, *, cells: str = "", homes: str = "") -> Example:
    """`piles` are the first of a board, parted by "|". They, `cells` and `homes` are written as in
    docs/boards.md. It shows those piles, and each other place that the moves use.
    """
    drawn = piles.split("|")
    lines = [f"Freecells: {cells}"] * bool(cells) + [f"Foundations: {homes}"] * bool(homes)
    lines += [f": {pile}" for pile in drawn] + [":"] * (rules.piles - len(drawn))
    before = core.parse_board(rules, "\n".join(lines), whole=False)
    line = core.parse_line(moves)
    after = core.replay(before, line)
    used = {pile for move in line for pile in (move.source, move.target)}
    plan = core.layout(rules)
    upper = [pile for pile in (*plan.reserve, *plan.homes) if pile in used]
    rows = [row for row in (upper, list(plan.tableau[: len(drawn)])) if row]
    seen, left = core.visible(before), core.visible(after)
    moved = {card for pile in used for card in seen[pile] if card and card not in left[pile]}
    return Example([_scene(position, rows) for position in (before, after)], moved)


def _scene(position: Position, rows: list[list[Pile]]) -> list[list[Place]]:
    view = core.visible(position)
    return [
        [
            Place(pile.kind == FOUNDATION, view[pile] if pile.kind == TABLEAU else view[pile][-1:])
            for pile in row
        ]
        for row in rows
    ]
