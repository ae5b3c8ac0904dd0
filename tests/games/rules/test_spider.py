import pytest

from games.rules import (
    DEAL_ROW,
    STOCK,
    VARIANTS,
    IllegalMoveError,
    click,
    deal,
    decode,
    goes_in_circles,
    is_stuck,
    legal_moves,
    parse_card,
    parse_line,
    parse_move,
    parse_pile,
    play,
)
from games.rules.purposes import purpose
from tests.games.rules.drawing import cards_in

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def spider(*piles, stock="", rest="KD"):
    """A pile's face-down cards stand before a colon. The piles that are left out hold `rest`."""
    piles = [pile if ":" in pile else f":{pile}" for pile in (*piles, *[rest] * (10 - len(piles)))]
    return decode(VARIANTS["spider-four-suits"], f"{'/'.join(piles)}||{'0 ' * 8}|{stock}|")


@pytest.mark.parametrize(
    ("slug", "tops"),
    [
        ("spider-four-suits", "7C 3S 2H 4S 9D 9S 7H 3H 8D 9C"),
        ("spider-two-suits", "7S 3S 2H 4S 9H 9S 7H 3H 8H 9S"),
        ("spider-one-suit", "7S 3S 2S 4S 9S 9S 7S 3S 8S 9S"),
    ],
)
def test_deal_one(slug, tops):
    position = deal(VARIANTS[slug], 1)
    assert " ".join(str(pile[-1]) for pile in position.tableau) == tops
    assert (position.hidden, len(position.stock)) == ((5,) * 4 + (4,) * 6, 50)
    assert "w" not in map(str, position.piles)


def test_a_card_goes_on_any_suit_but_only_one_suit_moves_together():
    position = spider("9H 8S 7S", "9D", "TC")
    assert cards_in(play(position, parse_move("t1-t2:2")), "t2") == "9D 8S 7S"
    with pytest.raises(IllegalMoveError, match=r"9♥ is covered .* in suit"):
        play(position, parse_move("t1-t3:3"))


def test_a_click_prefers_the_same_suit_then_any_card_then_an_empty_pile():
    def clicked(*others):
        return str(*click(spider("KC 5H", *others), parse_pile("t1")))

    assert clicked("", "6S", "6H") == "t1-t4"
    assert clicked("", "6S", "6C") == "t1-t3"
    assert clicked("7S", "") == "t1-t3"


def test_a_row_is_dealt_from_the_left_and_never_onto_an_empty_pile():
    stock = "TC 9C 8C 7C 6C 5C 4C 3C 2C AC"
    dealt = play(spider(stock=stock), *click(spider(stock=stock), STOCK))
    assert [pile[-1].rank for pile in dealt.tableau] == list(range(1, 11))
    assert DEAL_ROW not in legal_moves(dealt)
    with pytest.raises(IllegalMoveError, match="Fill every empty pile"):
        play(spider("", "5S 4S", stock=stock), parse_move("s-t"))


def test_a_finished_suit_leaves_with_the_move_and_turns_up_a_card():
    after = play(spider(f"4D 5D:{KING_TO_TWO}", "AS"), parse_move("t2-t1"))
    assert (cards_in(after, "t1"), after.hidden[0]) == ("4D 5D", 1)
    assert cards_in(after, "f1").split() == ["AS", *reversed(KING_TO_TWO.split())]


def test_a_dealt_row_can_finish_two_suits():
    hearts = KING_TO_TWO.replace("S", "H")
    after = play(spider(hearts, KING_TO_TWO, stock="9C " * 8 + "AS AH"), DEAL_ROW)
    assert [cards_in(after, pile)[-2:] for pile in ("f1", "f2", "f3", "t1")] == ["KH", "KS", "", ""]


def test_a_mixed_run_stays():
    after = play(spider(KING_TO_TWO, "AH"), parse_move("t2-t1"))
    assert not any(after.foundations)


def test_too_few_cards_for_a_row_is_a_dead_end_and_the_stock_says_so():
    piles = (("KS",), ("5S",), ("9S",), *[()] * 7)
    position = spider("4C:2C", stock="9C " * 10)._replace(
        tableau=tuple(tuple(map(parse_card, pile)) for pile in piles), hidden=(0,) * 10
    )
    assert goes_in_circles(position)
    with pytest.raises(IllegalMoveError, match="Too few cards are left"):
        play(position, DEAL_ROW)


def test_stuck_and_circles():
    assert is_stuck(spider("4C:2C"))
    assert is_stuck(spider("4C:2C", stock="9C " * 10))
    assert not is_stuck(spider("4C:2C", stock="9C " * 9 + "8C"))
    assert goes_in_circles(spider("4C:6H 5S", "6D"))
    assert not goes_in_circles(spider("4C:6H 5S", "6D", "7C"))
    assert not goes_in_circles(spider("4C:6H 5S", "6D", stock="9C " * 10))


@pytest.mark.parametrize(
    ("piles", "line", "sentence"),
    [
        ([KING_TO_TWO, "AS"], "t2-t1", "Finishes a suit"),
        (["2C:5H", "6S"], "t1-t2", "Turns up a card in pile 1"),
        (["5H", "6S"], "t1-t2", "Empties pile 1"),
        (["9C 5H", "6H"], "t1-t2", "Joins the 5H to its own suit"),
        (["9C 5H", ""], "t1-t2 s-t", "Fills an empty pile"),
        (["2C:9C 5H", "6S", "TD"], "t1-t2 t1-t3", "Works towards turning up a card in pile 1"),
        (["2C 9C 5H", "6S", "2C:3D", "4S"], "t1-t2 t3-t4", "Uncovers the 9C"),
    ],
)
def test_a_hint_says_what_its_move_achieves(piles, line, sentence):
    template, card, pile = purpose(spider(*piles, stock="9C " * 10), parse_line(line))
    assert (template % {"card": card, "pile": pile}).startswith(sentence)
