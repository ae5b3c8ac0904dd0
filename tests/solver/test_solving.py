"""What `solve`, `hint` and `prove` promise, whichever search answers."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from games.rules import (
    DECK,
    VARIANTS,
    IllegalMoveError,
    deal,
    legal_moves,
    parse_line,
    replay,
)
from solver.search import Result, Verdict, hint, prove, solve, solving
from tests.solver.oracle import BUILDING

every_game = pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)


@every_game
def test_a_won_position_is_won_in_no_moves(rules):
    won = deal(rules, 1)._replace(
        tableau=((),) * rules.piles,
        hidden=(0,) * rules.piles,
        cells=(None,) * rules.cells,
        foundations=(13,) * rules.foundations,
        stock=(),
    )
    for result in solve(won), hint(won), prove(won):
        assert (result.verdict, result.moves) == (Verdict.WON, ())


@every_game
def test_a_search_that_runs_out_suggests_a_legal_move(rules):
    position = deal(rules, 2)
    result = solve(position, positions=3)
    assert result.verdict is Verdict.UNKNOWN
    assert result.best in legal_moves(position)


@every_game
@pytest.mark.slow
def test_the_same_question_gets_the_same_answer(rules):
    one, other = (solve(deal(rules, 3), positions=20_000, short=True) for _ in range(2))
    assert (one.verdict, one.positions, one.moves) == (other.verdict, other.positions, other.moves)


@pytest.mark.parametrize("rules", BUILDING.values(), ids=BUILDING)
def test_every_card_in_one_pile(rules):
    """Only a pasted board can be so tall, and the kernels check no bounds."""
    pile = tuple(sorted(DECK * rules.decks, reverse=True))
    position = deal(rules, 1)._replace(
        tableau=(pile, *[()] * (rules.piles - 1)),
        hidden=(0,) * rules.piles,
        cells=(None,) * rules.cells,
        stock=(),
    )
    assert replay(position, solve(position, positions=20_000).moves).won
    upside_down = position._replace(tableau=(pile[::-1], *position.tableau[1:]))
    assert solve(upside_down, positions=20_000).positions <= 20_000


def test_every_card_in_one_pile_of_spider():
    start = deal(VARIANTS["spider-four-suits"], 1)
    pile = tuple(sorted(DECK * 2, reverse=True))
    position = start._replace(tableau=(pile, *[()] * 9), hidden=(0,) * 10, stock=())
    assert replay(position, solve(position, positions=200_000).moves).won


def test_a_line_that_the_rules_core_rejects_is_never_returned(monkeypatch):
    faulty = SimpleNamespace(search=lambda *_, **__: Result(Verdict.WON, 1, parse_line("s-w")))
    monkeypatch.setattr(solving, "ready", lambda rules: faulty)
    with pytest.raises(IllegalMoveError, match="before the game is won"):
        solve(deal(VARIANTS["number-ten"], 1))


def test_a_budget_of_nothing_is_refused():
    with pytest.raises(ValueError, match="at least 1 position"):
        solve(deal(VARIANTS["number-ten"], 1), positions=0)


@pytest.mark.slow
def test_warming_up_leaves_nothing_to_compile_or_load():
    """Otherwise a player's first hint waits for it, and `seconds` counts it."""
    program = """
from numba.core import event
from games.rules import VARIANTS, deal
from solver.search import prove, solve, warm_up
from solver.search.fair import fair_move, grade
from solver.search.choosing import ready

for rules in VARIANTS.values():
    ready(rules)
    with event.install_recorder("numba:compiler_lock") as compiled:
        for number in range(8, 11):
            solve(deal(rules, number), positions=30_000)
            prove(deal(rules, number), positions=5_000)
    assert not compiled.buffer, rules.name
warm_up()
with event.install_recorder("numba:compiler_lock") as compiled:
    for rules in VARIANTS.values():
        grade(deal(rules, 2)), fair_move(deal(rules, 2))
assert not compiled.buffer, "the fair player"
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
