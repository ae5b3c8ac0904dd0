import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import (
    DECK,
    HOME,
    Move,
    NotationError,
    Pile,
    format_line,
    parse_card,
    parse_line,
    parse_move,
    parse_pile,
)


def test_every_kind_of_move_is_read_and_written_alike():
    text = "t3-t7 t3-t10:4 t2-c1 f3-t1 s-w w-s w-f t1-f8"
    assert format_line(parse_line(text)) == text
    assert parse_move("t3-t10:4") == Move(Pile("t", 2), Pile("t", 9), 4)
    assert parse_move("w-f").target == HOME


def test_players_see_ten_and_programs_see_t():
    assert (parse_card("TH").label, str(parse_card("TH"))) == ("10♥", "TH")
    assert [parse_card(str(card)) for card in DECK] == list(DECK)


@pytest.mark.parametrize(
    "text",
    ["", "t1", "t0-t1", "t1-t2:0", "t1-t2:", "T1-T2", "f-t1", "s1-w", "t-t1", "t1-t2\n", "t١-t2"],
)
def test_what_is_not_a_move(text):
    with pytest.raises(NotationError, match="is not a move"):
        parse_move(text)


@pytest.mark.parametrize(("parse", "text"), [(parse_pile, "x1"), (parse_card, "1H")])
def test_what_is_not_a_pile_or_card(parse, text):
    with pytest.raises(NotationError, match=f"“{text}” is not a"):
        parse(text)


@given(st.text() | st.text("tcfsw-:0129%\n", max_size=9))
@pytest.mark.slow
def test_any_text_is_a_move_or_gets_one_short_line(text):
    try:
        answer = str(parse_move(text))
    except NotationError as error:
        answer = str(error)
    assert answer.isprintable()
    assert len(answer) < 120
