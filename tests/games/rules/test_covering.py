"""Pyramid and TriPeaks."""

import pytest

from games.rules import (
    FAMILIES,
    REDEAL,
    TURN,
    VARIANTS,
    IllegalMoveError,
    check,
    deal,
    is_stuck,
    legal_moves,
    parse_card,
    parse_line,
    parse_move,
    play,
    replay,
)
from games.rules.purposes import purpose
from tests.games.rules.drawing import cards_in


def only(slug, *, stock="", waste="", **places):
    """Just these places are left, such as t1="KS", and all are face up."""
    cards = lambda text: tuple(map(parse_card, text.split()))  # noqa: E731
    return deal(VARIANTS[slug], 1)._replace(
        tableau=tuple(cards(places.get(f"t{number}", "")) for number in range(1, 29)),
        hidden=(0,) * 28,
        stock=cards(stock),
        waste=cards(waste),
    )


@pytest.mark.parametrize(("slug", "stock", "waste"), [("pyramid", 24, 0), ("tripeaks", 23, 1)])
def test_deal_one(slug, stock, waste):
    position = deal(VARIANTS[slug], 1)
    assert [str(*pile) for pile in position.tableau[:6]] == ["JD", "2D", "9H", "JC", "5D", "7H"]
    assert (len(position.stock), len(position.waste)) == (stock, waste)


def test_each_place_is_covered_by_the_two_below_it():
    def first_covers(family):
        covers = [pair for pair in FAMILIES[family].covers if pair]
        assert all(right == left + 1 for left, right in covers)
        return [left + 1 for left, _ in covers]

    assert first_covers("tripeaks") == [4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)]
    assert first_covers("pyramid") == [n for n in range(2, 28) if n not in (3, 6, 10, 15, 21)]


def test_a_pair_is_taken_in_either_order_and_a_king_alone():
    position = only("pyramid", t22="6H", t25="7S", t28="KD", waste="2C 7C")
    named = ["t25-t22", "t22-t25", "t22-w", "t28-f1"]
    assert [str(check(position, parse_move(move))) for move in named] == [
        *("t22-t25", "t22-t25", "w-t22", "t28-f")
    ]
    assert cards_in(play(position, parse_move("t22-w")), "w") == "2C"
    assert replay(position, parse_line("t22-t25 t28-f")).won


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("t1-t2", "6♥ is still covered"),
        ("t2-t1", "6♥ is still covered"),
        ("t2-w", "make 9, not 13"),
        ("t2-f", "Only a King leaves alone"),
        ("t2-t3", "No card is there"),
        ("f1-t2", "do not come back"),
        ("w-t2:2", "Only the top card"),
    ],
)
def test_pyramid_names_the_broken_rule(move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(only("pyramid", t1="6H", t2="7S", waste="6C 2C"), parse_move(move))


def test_pyramid_has_three_passes():
    one_pass = (TURN,) * 24
    end = replay(deal(VARIANTS["pyramid"], 1), (*one_pass, REDEAL, *one_pass, REDEAL, *one_pass))
    assert REDEAL not in legal_moves(end)
    with pytest.raises(IllegalMoveError, match="last pass"):
        play(end, REDEAL)


def test_pyramid_is_stuck_only_if_no_card_to_come_can_move():
    position = only("pyramid", t1="6H", stock="2C", waste="7C 3C")
    assert not is_stuck(position)
    assert is_stuck(position._replace(foundations=(0,)))
    assert not is_stuck(only("pyramid", t1="6H", stock="KC 2C"))


def test_a_peak_s_card_turns_up_when_both_its_covers_have_gone():
    position = only("tripeaks", t1="9S", t4="AS", t5="2H", waste="KD")._replace(
        hidden=(1, *[0] * 27)
    )
    assert play(position, parse_move("t4-w")).hidden[0] == 1
    assert replay(position, parse_line("t4-w t5-w")).hidden[0] == 0
    with pytest.raises(IllegalMoveError, match="Face-down") as refusal:
        play(position, parse_move("t1-w"))
    assert "9" not in str(refusal.value)
    with pytest.raises(IllegalMoveError, match="not one rank above or below the K♦"):
        play(position, parse_move("t5-w"))


def test_tripeaks_is_stuck_only_if_no_card_to_come_takes_one():
    assert is_stuck(only("tripeaks", t1="9S", stock="2C 9C", waste="8C 5C"))
    assert not is_stuck(only("tripeaks", t1="9S", stock="TC 9C", waste="5C"))


@pytest.mark.parametrize(
    ("position", "line", "sentence"),
    [
        (only("pyramid", t1="KH", t2="7S", waste="6C"), "w-t2 t1-f", "Frees the KH, which goes"),
        (only("pyramid", t1="2H", t2="7S", waste="6C", stock="3C"), "w-t2 s-w", "Frees the 2H."),
        (only("pyramid", t2="2H", t3="7S", waste="6C"), "w-t3", "Gets the 6C out of the waste"),
        (only("pyramid", t1="KH"), "t1-f", "Clears the pyramid"),
        (only("tripeaks", t1="2H", t2="3H", waste="AC"), "t1-w", "Clears a peak"),
        (only("tripeaks", t19="2H", t28="3H", waste="AC"), "t19-w t28-w", "Lets the 3H follow"),
    ],
)
def test_a_hint_says_what_its_move_achieves(position, line, sentence):
    template, card, _ = purpose(position, parse_line(line))
    assert (template % {"card": card}).startswith(sentence)
