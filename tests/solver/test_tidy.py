from itertools import accumulate, combinations
from operator import attrgetter

import pytest

from games.rules import (
    VARIANTS,
    IllegalMoveError,
    Move,
    apply,
    deal,
    format_line,
    parse_line,
    verify,
    verify_for_table,
)
from solver.search import solve
from solver.search.choosing import ready
from solver.search.tidy import tidy
from tests.games.rules.drawing import draw
from tests.solver.oracle import shape

SPADES_LEFT = "Founds: C-K D-K H-K S-T"


@pytest.mark.parametrize(
    ("game", "lines", "line", "tidied"),
    [
        pytest.param(
            "freecell",
            ["KS QS", "JS", SPADES_LEFT],
            "t2-t5 t5-c1 c1-t7 t7-f4 t1-f4 t1-f4",
            "t2-f4 t1-f4 t1-f4",
            id="a card wanders",
        ),
        pytest.param(
            "freecell",
            ["KS QS", "JS", SPADES_LEFT],
            "t1-c1 t2-f4 c1-f4 t1-f4",
            "t2-f4 t1-f4 t1-f4",
            id="a card waits in a cell for nothing",
        ),
        pytest.param(
            "freecell",
            ["KS JS QS", SPADES_LEFT],
            "t1-c1 t1-f4 c1-f4 t1-f4",
            "t1-c1 t1-f4 c1-f4 t1-f4",
            id="a card must wait in a cell",
        ),
        pytest.param(
            "four-by-ten",
            ["KS QS", "JS", SPADES_LEFT],
            "f3-t3 t2-f4 t3-f3 t1-f4 t1-f4",
            "t2-f4 t1-f4 t1-f4",
            id="a card comes back for nothing",
        ),
        pytest.param(
            "klondike",
            ["KS", "Talon: JS QS", SPADES_LEFT],
            "s-w s-w w-s s-w w-f4 s-w w-f4 t1-f4",
            "s-w w-f4 s-w w-f4 t1-f4",
            id="a pass through the stock for nothing",
        ),
    ],
)
def test_tidy(game, lines, line, tidied):
    position = draw(game, *lines)
    assert format_line(tidy(position, verify(position, parse_line(line)))) == tidied


@pytest.mark.slow
def test_a_line_for_the_table_keeps_the_detours_that_the_table_forces():
    rules, broken = VARIANTS["four-by-ten"], 0
    for position in (deal(rules, number) for number in range(1, 41)):
        if line := ready(rules).search(position, positions=20_000, eager=True).moves:
            assert verify_for_table(position, tidy(position, line, for_table=True))
            try:
                verify_for_table(position, tidy(position, line))
            except IllegalMoveError:
                broken += 1
    assert broken, "no line here needed the care"


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.slow
def test_no_position_twice_and_no_move_that_a_later_one_merely_takes_back(rules):
    results = ((deal(rules, n), solve(deal(rules, n), positions=50_000)) for n in range(1, 99))
    position, result = next((each, result) for each, result in results if result.moves)
    line = tidy(position, result.moves)
    assert len(line) <= len(result.moves)
    # While Spider has a row to deal, it matters which pile is which.
    key = attrgetter("shape") if rules.family == "spider" else shape
    stops = list(accumulate(line, apply, initial=position))
    assert len(set(map(key, stops))) == len(line) + 1
    for first, second in combinations(range(len(line)), 2):
        source, target, size = line[first]
        turns_up_a_card = stops[first].hidden != stops[first + 1].hidden
        if line[second] == Move(target, source, size) and not turns_up_a_card:
            with pytest.raises(IllegalMoveError):
                verify(position, line[:first] + line[first + 1 : second] + line[second + 1 :])
