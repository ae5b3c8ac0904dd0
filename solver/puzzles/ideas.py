"""Which themes a shortest solution shows."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from games.puzzles.themes import Theme
from games.rules import FOUNDATION, TABLEAU, Card, Line, Move, Pile, Position, apply, legal_moves
from games.rules.goals import Goal
from solver.search.goals import reach

_BUDGET = 20_000


def themes_of(start: Position, goal: Goal, solution: Line) -> list[Theme]:
    positions = list(accumulate(solution, apply, initial=start))
    found = {
        theme for at in range(len(solution)) for theme in _of_move(positions, solution, goal, at)
    }
    return [theme for theme in Theme if theme in found]


def _of_move(positions: list[Position], line: Line, goal: Goal, at: int) -> Iterator[Theme]:
    position, (source, target, size) = positions[at], line[at]
    card, under = position.cards(source)[-size], position.cards(target)[-1:]
    goal_after = goal._replace(moves=len(line) - at - 1)
    if _has_early_move(positions[at:], line[at:], goal_after):
        yield Theme.ORDER
    if target.kind == FOUNDATION:
        return
    if source.kind == FOUNDATION:
        yield Theme.TAKE_BACK
        return
    was_home = set(_taken_back(positions, line))
    kept = (card,) * (size == 1) + under
    if any(position.homes(each) and each not in was_home for each in kept):
        yield Theme.HOLD_BACK
    if (
        target.kind == TABLEAU
        and not under
        and any(each.target == target for each in line[at + 1 :])
    ):
        yield Theme.EMPTY_PILE
    splits = source.kind == TABLEAU and size < position.run_length(source.slot)
    if splits and _stays_split(position, positions[-1], line[at]):
        yield Theme.SPLIT_RUN
    if target.kind == TABLEAU and _was_covered(positions[0], position, target):
        yield Theme.UNCOVER
    if _has_wrong_place(position, line[at], goal_after):
        yield Theme.RIGHT_PLACE


def _taken_back(positions: list[Position], line: Line) -> Iterator[Card]:
    for position, move in zip(positions, line, strict=False):
        if move.source.kind == FOUNDATION:
            yield position.cards(move.source)[-1]


def _stays_split(position: Position, end: Position, move: Move) -> bool:
    """Whether one of the two cards finds another partner. Digging through a run is no idea."""
    parent, card = position.cards(move.source)[-move.size - 1 :][:2]
    if position.cards(move.target)[-1:] and move.target.kind == TABLEAU:
        return True
    pairs = [pair for pile in end.tableau for pair in pairwise(pile)]
    is_alone = position.rules.decks == 1
    return is_alone and any((low == parent) != (high == card) for low, high in pairs)


def _was_covered(start: Position, position: Position, pile: Pile) -> bool:
    """Whether the top card has lain in this pile from the start, under others."""
    then, now = start.cards(pile), position.cards(pile)
    return 0 < len(now) < len(then) and then[: len(now)] == now


def _has_wrong_place(position: Position, move: Move, goal_after: Goal) -> bool:
    """Whether the card could be built on another pile, and the goal is then out of reach."""
    others = (
        each
        for each in legal_moves(position)
        if each != move and (each.source, each.size) == (move.source, move.size)
    )
    return any(
        each.target.kind == TABLEAU
        and position.cards(each.target)
        and _fails(position, each, goal_after)
        for each in others
    )


def _has_early_move(positions: list[Position], line: Line, goal_after: Goal) -> bool:
    """Whether a later move, other than to an empty place, is legal at once and then fails."""
    start, legal = positions[0], legal_moves(positions[0])
    return any(
        move in legal
        and (move.target.kind == FOUNDATION or start.cards(move.target))
        and _cards_of(start, move) == _cards_of(then, move)
        and _fails(start, move, goal_after)
        for move, then in zip(line[1:], positions[1:], strict=False)
    )


def _cards_of(position: Position, move: Move) -> tuple[Card, ...]:
    return position.cards(move.source)[-move.size], *position.cards(move.target)[-1:]


def _fails(position: Position, move: Move, goal_after: Goal) -> bool:
    return reach(apply(position, move), goal_after, budget=_BUDGET).is_impossible
