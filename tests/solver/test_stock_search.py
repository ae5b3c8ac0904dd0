"""Whole searches of the games with a one-pass stock."""

from dataclasses import replace
from statistics import median

import pytest

from games.rules import DECK, VARIANTS, Position, deal, legal_moves, parse_board, replay
from solver.search import Verdict, solve

NUMBER_TEN = VARIANTS["number-ten"]


@pytest.mark.parametrize(
    ("slug", "least"),
    [
        ("number-ten", 30),
        ("rank-and-file", 30),
        ("deauville", 20),
        ("emperor", 20),
        ("forty-thieves", 8),
    ],
)
@pytest.mark.slow
def test_a_small_budget_wins_many_deals(slug, least):
    results = [solve(deal(VARIANTS[slug], number), positions=50_000) for number in range(1, 31)]
    assert sum(result.verdict is Verdict.WON for result in results) >= least
    assert max(result.positions for result in results) <= 50_000


@pytest.mark.slow
def test_short_lines_are_shorter_and_the_same_every_time():
    deals = [deal(NUMBER_TEN, number) for number in range(1, 10)]
    lines = [solve(each, positions=60_000, short=True).moves for each in deals]
    assert 168 <= median(map(len, lines)) <= 240 < median(len(solve(each).moves) for each in deals)
    assert solve(deals[0], positions=60_000, short=True).moves == lines[0]


@pytest.mark.parametrize("place", ["pile", "face down", "stock", "waste"])
@pytest.mark.parametrize("order", [1, -1], ids=["aces buried", "aces on top"])
def test_a_pasted_board_may_hold_every_card_in_one_place(place, order):
    cards = tuple(sorted(DECK * 2)[::order])
    empty = Position(NUMBER_TEN, ((),) * 10, (0,) * 10, (), (0,) * 8)
    piled = empty._replace(tableau=(cards, *empty.tableau[1:]))
    position = {
        "pile": piled,
        "face down": piled._replace(hidden=(103, *empty.hidden[1:])),
        "stock": empty._replace(stock=cards),
        "waste": empty._replace(waste=cards),
    }[place]
    result = solve(position, positions=20_000)
    assert replay(position, result.moves).won


def test_a_face_down_card_is_no_part_of_a_run():
    """On two piles, the Nine is reached only if the Jack and the Ten leave together."""
    rules = replace(NUMBER_TEN, decks=1, pile_sizes=(4, 4))
    board = "Foundations: C-K D-K H-T S-8\n: {} TS\n: KH KS QH JS QS"
    assert solve(parse_board(rules, board.format("9S JH"))).verdict is Verdict.WON
    assert solve(parse_board(rules, board.format("<9S> <JH>"))).verdict is Verdict.LOST


def test_an_undecided_search_suggests_a_legal_move():
    position = deal(VARIANTS["forty-thieves"], 1)
    for budget in (1, 2, 100):
        result = solve(position, positions=budget)
        assert result.verdict is Verdict.UNKNOWN
        assert result.best in legal_moves(position)
