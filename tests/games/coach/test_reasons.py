"""Why a choice was costly, and where a win wasted moves. Both are read from lines by the rules."""

from itertools import accumulate
from random import Random

import pytest

from games.coach.detours import detours
from games.coach.reasons import Reason, explain
from games.rules import VARIANTS, apply, deal, legal_moves, parse_board, parse_line, visible
from tests.games.rules.test_covering import only
from tests.games.rules.test_spider import spider

STOCK_GAME = """Foundations: H-4
Stock: 2C 3C
Waste: 8D
: 9S
: <KD> 8H
: 5H
: 9C
: 4S
: KC 6S
:
: QD
: QH JC
: KS"""
CELL_GAME = ": 9S\n: KD 8H\n: 2C 5D\n: 9C"
SPIDER = spider("KC 8S", "QC 9S", "QC 9H", stock="2C " * 10)
PYRAMID = only("pyramid", t22="6H", t24="7S", waste="7C")
TRIPEAKS = only("tripeaks", t10="2C", t19="6H", t25="8S", waste="7C")

CASES = [
    (STOCK_GAME, "s-w", "w-t1", "waste_passed", "waste's 8 of diamonds could be played"),
    (STOCK_GAME, "s-w", "t2-t1", "left_face_down", "face down in pile 2"),
    (STOCK_GAME, "s-w", "t5-t3", "pile_not_emptied", "empty pile 5"),
    (STOCK_GAME, "s-w", "t3-f3 t9-t3", "home_missed", "5 of hearts home"),
    (STOCK_GAME, "s-w", "t9-t8", "stock_too_soon", "Jack of clubs had a move"),
    (STOCK_GAME, "w-t7", "w-t1", "space_filled", "filled empty pile 7"),
    (STOCK_GAME, "w-t7", "t2-t7", "space_misused", "8 of hearts had a better use"),
    (STOCK_GAME, "t3-f3", "t5-t3", "home_too_soon", "sent the 5 of hearts home"),
    (STOCK_GAME, "w-t1", "t2-t1", "card_covered", "covered the 9 of spades"),
    (STOCK_GAME, "w-t1", "w-t4", "wrong_place", "8 of diamonds had a better place"),
    (STOCK_GAME, "t9-t8", "s-w", "needless_move", "leave the Jack of clubs alone"),
    (STOCK_GAME, "t9-t8", "w-t1", "other", "Another move"),
    (CELL_GAME, "t3-c1", "t2-t1", "cell_filled", "cell on the 5 of diamonds"),
    (SPIDER, "s-t", "t1-t2", "dealt_too_soon", "dealt a row while the 8 of spades"),
    (SPIDER, "t1-t3", "t1-t2", "off_suit", "8 of spades on another suit"),
    (SPIDER, "t1-t2", "t1-t3", "wrong_place", "8 of spades had a better place"),
    (PYRAMID, "w-t22", "t22-t24", "wrong_partner", "6 of hearts had a better partner"),
    (TRIPEAKS, "t25-w", "t19-w", "left_covered", "6 of hearts would have uncovered more"),
    (TRIPEAKS, "t19-w", "t25-w", "other", "Another move"),
]


def board(text):
    if not isinstance(text, str):
        return text
    slug = "four-by-ten" if text is CELL_GAME else "number-ten"
    return parse_board(VARIANTS[slug], text, whole=False)


@pytest.mark.parametrize(("text", "played", "better", "reason", "words"), CASES)
def test_a_reason_says_what_the_two_lines_do(text, played, better, reason, words):
    why = explain(board(text), parse_line(played), parse_line(better))
    assert why.reason == reason
    assert words in why.sentence


def test_every_reason_has_a_case():
    assert {case[3] for case in CASES} == set(Reason)


def wander(position, rng, most):
    moves = []
    while len(moves) < most and (legal := legal_moves(position)):
        moves.append(rng.choice(legal))
        position = apply(position, moves[-1])
    return tuple(moves), position


@pytest.mark.parametrize("slug", VARIANTS)
def test_a_reason_names_only_a_card_in_view(slug):
    rng = Random(slug)
    for number in range(1, 30):
        position = wander(deal(VARIANTS[slug], number), rng, number)[1]
        if played := wander(position, rng, 1)[0]:
            why = explain(position, played, wander(position, rng, 8)[0])
            seen = {str(card) for cards in visible(position).values() for card in cards if card}
            assert why.card in {"", *seen}
            assert "%" not in why.sentence


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("t2-t1 t3-c1", []),
        ("t3-c1 t2-t1 t1-t4 t4-t1", [(2, 3, 1, "8H")]),
        ("t2-c1 t3-c2 c1-t1", [(1, 3, 1, "8H")]),
        ("t2-t1 t1-t4 t4-t1", [(1, 2, 1, "8H")]),
        ("t3-c1 c1-c2", [(1, 2, 1, "5D")]),
        # The stop was needed: the King had to leave before the Eight could come back.
        ("t2-c1 t2-c2 c1-t2", []),
    ],
)
def test_a_detour_is_a_stop_that_the_rules_show_to_be_needless(line, found):
    moves = parse_line(line)
    positions = list(accumulate(moves, apply, initial=board(CELL_GAME)))
    listed = detours(positions, moves)
    assert [(each.first, each.last, each.saved, each.card) for each in listed] == found
