import pytest
from hypothesis import given

from games.rules import VARIANTS, decode, encode
from tests.games.rules.drawing import draw, played_positions


def test_the_stored_form_of_a_stock_game_never_changes():
    position = draw("klondike", "<5H> <QH> 3C", "KS", "Founds: D-2", "Talon: 3D 9S", "Waste: 4C TC")
    stored = "5H QH:3C/:KS/:/:/:/:/:||0 2 0 0|9S 3D|4C TC"
    assert encode(position) == stored
    assert decode(VARIANTS["klondike"], stored) == position


def test_the_stored_form_of_a_cell_game_never_changes():
    position = draw("freecell", "", "9H 8S", "Cells: - 8D", "Founds: S-7")
    stored = ":/:9H 8S/:/:/:/:/:/:|- 8D - -|0 0 0 7||"
    assert encode(position) == stored
    assert decode(VARIANTS["freecell"], stored) == position


@given(played_positions())
@pytest.mark.slow
def test_any_position_comes_back_as_it_was(position):
    assert decode(position.rules, encode(position)) == position
