import random

import pytest

from games.rules import TURN, VARIANTS, apply, deal, legal_moves, parse_line, play
from games.rules.scores import Tally, is_scored, spider_score, tally_after

PASS = {"klondike": "s-w " * 24 + "w-s", "klondike-three": "s-w " * 8 + "w-s"}


def points(slug, number, line, start=0):
    """After each move."""
    position, tally, found = deal(VARIANTS[slug], number), Tally(start), []
    for move in parse_line(line):
        tally, position = tally_after(tally, position, (move,)), play(position, move)
        found.append(tally.points)
    return found


def test_which_games_have_a_score():
    scored = {slug.partition("-")[0] for slug, rules in VARIANTS.items() if is_scored(rules)}
    assert scored == {"klondike", "spider", "tripeaks"}


def test_klondike_pays_for_the_waste_the_foundations_and_cards_turned_up():
    # A 4 from the waste to a pile, an Ace home from the waste, one from a pile, and a lone Jack.
    assert points("klondike-three", 1, "s-w w-t6 w-f1 t5-f3 t1-t3") == [0, 5, 15, 30, 30]


@pytest.mark.parametrize(
    ("slug", "start", "after_each"),
    [("klondike", 130, [30, 0, 0, 0]), ("klondike-three", 30, [30, 30, 10, 0])],
)
def test_klondike_fines_passes_down_to_zero(slug, start, after_each):
    size = len(PASS[slug].split())
    assert points(slug, 1, " ".join([PASS[slug]] * 4), start)[size - 1 :: size] == after_each


def test_a_card_taken_back_and_returned_costs_five_even_with_no_points_left():
    position = play(deal(VARIANTS["klondike"], 1), TURN)._replace(foundations=(0, 4, 0, 0))
    assert tally_after(Tally(), position, parse_line("f2-t6 t6-f2")).points == -5


@pytest.mark.parametrize("slug", PASS)
def test_coming_back_to_a_position_never_raises_the_score(slug):
    chance, returns = random.Random(1), 0
    for number in range(1, 11):
        position, tally, last = deal(VARIANTS[slug], number), Tally(), {}
        for _ in range(400):
            move = chance.choice(legal_moves(position))
            tally, position = tally_after(tally, position, (move,)), apply(position, move)
            returns += position in last
            assert tally.points <= last.get(position, tally.points)
            last[position] = tally.points
    assert returns > 1000


def test_a_tripeaks_streak_grows_until_the_stock_is_turned():
    line = "t25-w t19-w t26-w t21-w s-w t23-w s-w s-w"
    assert points("tripeaks", 2, line) == [1, 3, 6, 10, 5, 6, 1, 0]


def test_each_peak_pays_and_the_last_pays_double():
    position = deal(VARIANTS["tripeaks"], 2)
    tops = (position.tableau[24], position.tableau[18], position.tableau[25])
    position = position._replace(tableau=tops + ((),) * 25, hidden=(0,) * 28)
    line = parse_line("t1-w t2-w t3-w")
    assert [tally_after(Tally(), position, line[:n]).points for n in (1, 2, 3)] == [16, 33, 66]


def test_spider_is_500_less_the_moves_plus_100_a_run():
    position = deal(VARIANTS["spider-two-suits"], 1)
    assert spider_score(position._replace(foundations=(4, 3) + (0,) * 6), 61) == 639
