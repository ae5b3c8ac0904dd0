import pytest

from games.rules import IllegalMoveError, format_line, parse_line, verify, verify_for_table
from tests.games.rules.drawing import draw

ENDING = ["JS KS QS", "Founds: C-K D-K H-K S-T"]


def test_a_verified_line_names_its_foundations():
    line = parse_line("t1-c1 t1-c2 t1-f c1-f c2-f")
    assert format_line(verify(draw("freecell", *ENDING), line)) == "t1-c1 t1-c2 t1-f4 c1-f4 c2-f4"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("t1-c1 t1-c2 t1-f c1-f", "ends before the game is won"),
        ("t1-f t1-f t1-f", "build up by suit"),
        ("t1-c1 t1-c2 t1-f c1-f c2-f t1-f", "The game is won"),
    ],
)
def test_a_line_that_does_not_win_is_refused(line, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        verify(draw("freecell", *ENDING), parse_line(line))


def test_a_line_may_dawdle_only_where_the_table_does_not_send_every_card():
    line = parse_line("t1-c1 t1-c2 c1-c3 t1-f4 c3-f4 c2-f4")
    assert verify_for_table(draw("freecell", *ENDING), line) == line
    with pytest.raises(IllegalMoveError, match="Move 3 keeps down a card"):
        verify_for_table(draw("four-by-ten", *ENDING), line)


def test_a_card_taken_back_may_stay_down():
    line = parse_line("t1-c1 f3-c3 t1-c2 t1-f4 c1-f4 c2-f4 c3-f3")
    assert verify_for_table(draw("four-by-ten", *ENDING), line) == line


def test_a_card_that_the_deal_uncovers_goes_home_before_the_first_move():
    position = draw("four-by-ten", "KS QS JS", ENDING[1])
    with pytest.raises(IllegalMoveError, match="Move 1 keeps down a card"):
        verify_for_table(position, parse_line("t1-c1 c1-f t1-f t1-f"))
