"""The search for a goal, against a plain one that asks the rules core."""

from random import Random

import pytest

from games.rules import (
    CELL,
    FOUNDATION,
    STOCK,
    VARIANTS,
    Unseen,
    apply,
    choices,
    click,
    deal,
    decode,
    legal_moves,
    parse_line,
    replay,
)
from games.rules.goals import parse_goal
from solver.search import UnsupportedRulesError
from solver.search.goals import Moves, fewest_moves, reach, shortest
from tests.support.puzzles import shipped

GAMES = ["number-ten", "four-by-ten", "freecell"]


def puzzles(slug, most_moves, count):
    found = [
        (decode(VARIANTS[slug], each.position), parse_goal(each.goal)) for each in shipped(slug)
    ]
    return [(position, goal) for position, goal in found if goal.moves <= most_moves][:count]


def unknown_places(start, position):
    """Piles whose top card was out of view at the start."""
    piles = [p for p in position.piles if 0 < len(position.cards(p)) <= start.face_down(p)]
    return piles + [p for p in position.piles if p.kind == "w" and position.waste != start.waste]


def plain_length(start, goal, lines):
    """Breadth first. `lines` gives the moves of each action from a position."""
    levels, seen = {0: [start]}, set()
    for length in range(goal.moves + 1):
        for position in levels.get(length, ()):
            if goal.is_met(position):
                return length
            if position in seen or length == goal.moves:
                continue
            seen.add(position)
            for line in lines(position):
                if not {*line[0][:2]} & {STOCK, *unknown_places(start, position)}:
                    levels.setdefault(length + len(line), []).append(replay(position, line))
    return None


def any_move(position):
    free = [pile for pile in position.piles if pile.kind == CELL and not position.cards(pile)]
    moves = legal_moves(position)
    return [
        (move,)
        for move in moves
        if move.target not in free[1:] and move.source.kind + move.target.kind != "cc"
    ]


def parking(position):
    return [
        (move,)
        for (move,) in any_move(position)
        if move.source.kind != FOUNDATION
        and (move.target.kind == FOUNDATION or not position.cards(move.target))
    ]


def clicks(position):
    return [click(position, *card) for card, choice in choices(position).items() if choice.click]


@pytest.mark.slow
@pytest.mark.parametrize("slug", GAMES)
def test_it_agrees_with_the_rules_core_on_what_each_sort_of_move_can_do(slug):
    cases = puzzles(slug, 4, 4)
    assert len(cases) == 4
    for position, goal in cases:
        line = shortest(position, goal._replace(moves=6), budget=100_000).line
        assert goal.is_met(replay(position, line))
        assert fewest_moves(position, goal) <= len(line) == plain_length(position, goal, any_move)
        for moves, lines in [(Moves.PARKING, parking), (Moves.CLICKS, clicks)]:
            found = reach(position, goal, budget=100_000, moves=moves)
            assert found.is_impossible == (plain_length(position, goal, lines) is None)


@pytest.mark.parametrize("slug", GAMES)
def test_its_count_of_moves_is_never_too_high_along_a_solution(slug):
    for seed in shipped(slug)[:100]:
        position, goal = decode(VARIANTS[slug], seed.position), parse_goal(seed.goal)
        for made, move in enumerate(parse_line(seed.solution)):
            assert 0 < fewest_moves(position, goal) <= goal.moves - made
            position = apply(position, move)
        assert fewest_moves(position, goal) == 0


def test_it_sees_no_hidden_card():
    for position, goal in puzzles("number-ten", 10, 30):
        other = Unseen.of(position).redealt(position, Random(1))
        assert reach(other, goal, budget=300, noise=90) == reach(
            position, goal, budget=300, noise=90
        )


def test_running_out_of_budget_proves_nothing():
    position, goal = puzzles("freecell", 10, 1)[0]
    assert reach(position, goal, budget=2) == (None, False)


def test_it_refuses_rules_that_it_does_not_know():
    with pytest.raises(UnsupportedRulesError):
        reach(deal(VARIANTS["klondike"], 1), parse_goal("spaces 1 5"), budget=10)
