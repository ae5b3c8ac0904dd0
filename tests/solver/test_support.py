"""No search answers for rules that it was not written for."""

from dataclasses import dataclass, replace

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError

from games.rules import (
    VARIANTS,
    Build,
    Rules,
    SendHome,
    deal,
    legal_moves,
    replay,
    verify_for_table,
)
from solver.management.commands import solve as solve_command
from solver.search import (
    Result,
    UnsupportedRulesError,
    Verdict,
    bytes_needed,
    cells,
    hint,
    klondike,
    prove,
    solve,
    stock,
    support,
    warming,
)
from solver.search.fair import fair_move, grade
from solver.search.fair import records as fair_records
from solver.search.support import CELLS, FAIR_PLAYER, STOCK
from solver.search.tidy import tidy
from tests.games.rules.steps import STEPS, steps  # noqa: F401

NUMBER_TEN, FREECELL, KLONDIKE = (VARIANTS[each] for each in ("number-ten", "freecell", "klondike"))

#: Each way into a search, with a game that it plays.
ENTRANCES = {
    "stock": (NUMBER_TEN, lambda position: stock.search(position, positions=50)),
    "cells": (FREECELL, lambda position: cells.search(position, positions=50)),
    "klondike": (KLONDIKE, lambda position: klondike.search(position, positions=50)),
    "solve": (NUMBER_TEN, lambda position: solve(position, positions=50)),
    "prove": (FREECELL, lambda position: prove(position, positions=50)),
    "hint": (FREECELL, hint),
    "memory": (KLONDIKE, lambda position: bytes_needed(position.rules, 50)),
    "fair": (KLONDIKE, fair_move),
    "grade": (KLONDIKE, grade),
    "tidy": (NUMBER_TEN, lambda position: tidy(position, ())),
}
every_entrance = pytest.mark.parametrize(("rules", "ask"), ENTRANCES.values(), ids=ENTRANCES)


@dataclass(frozen=True)
class LaterRules(Rules):
    wraps: bool = False


@dataclass(frozen=True)
class LabelledRules(Rules):
    label: str = ""


class OpenSpaces(Rules):
    def fills_space(self, card):
        return True


def later(rules, kind=LaterRules, **changes):
    return kind(**{name: getattr(rules, name) for name in Rules.__match_args__}, **changes)


@every_entrance
def test_another_family_is_refused(rules, ask):
    with pytest.raises(UnsupportedRulesError, match="Steps: it does not know the family “steps”"):
        ask(deal(STEPS, 1))


@every_entrance
def test_a_later_field_is_refused_unless_it_has_its_default(rules, ask, monkeypatch):
    monkeypatch.setattr(support, "Rules", LaterRules)
    with pytest.raises(UnsupportedRulesError, match="does not know the rule wraps=True"):
        ask(deal(later(rules, wraps=True), 1))
    assert ask(deal(later(rules), 1)) is not None


@every_entrance
def test_a_program_may_keep_fields_of_its_own_in_a_subclass(rules, ask):
    answers = [ask(deal(row, 1)) for row in (rules, later(rules, LabelledRules, label="mine"))]
    plain, own = (replace(a, seconds=0) if isinstance(a, Result) else a for a in answers)
    assert own == plain


def test_a_game_whose_cells_were_taken_away_is_searched():
    assert solve(deal(replace(VARIANTS["eight-off"], cells=0), 1), positions=50).positions


def test_no_loss_is_claimed_for_a_subclass_that_allows_more_moves():
    deals = (deal(KLONDIKE, number) for number in range(1, 100))
    lost = next(each for each in deals if solve(each, positions=500).verdict is Verdict.LOST)
    assert solve(lost._replace(rules=later(KLONDIKE, OpenSpaces))).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("entrance", [name for name in ENTRANCES if name != "tidy"])
@pytest.mark.parametrize("change", [{"build": Build.ANY}, {"run_build": Build.SUIT}])
def test_another_way_to_build_or_to_form_runs_is_refused(entrance, change):
    """Tidying takes them, since it asks the rules core about every move."""
    rules, ask = ENTRANCES[entrance]
    with pytest.raises(UnsupportedRulesError, match=r"the rule (build=any|run_build=suit)"):
        ask(deal(replace(rules, **change), 1))


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (replace(NUMBER_TEN, cells=2, moves_runs=False), "it takes no stock"),
        (replace(FREECELL, pile_sizes=(3,) * 16 + (4,)), "up to 16 piles"),
        (replace(FREECELL, moves_runs=True), "only single moves"),
    ],
)
def test_cells_with_rules_that_their_search_cannot_play_are_refused(rules, words):
    with pytest.raises(UnsupportedRulesError, match=words):
        solve(deal(rules, 1))
    assert bytes_needed(rules, 50) == cells.bytes_needed(rules, 50)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (replace(NUMBER_TEN, pile_sizes=(3,) * 14), "up to 13 piles"),
        (replace(NUMBER_TEN, decks=3), "decks=3"),
        (replace(FREECELL, redeal=True), "redeal=True"),
        (replace(KLONDIKE, kings_only=False), "kings_only=False"),
        (replace(KLONDIKE, moves_runs=False), "moves_runs=False"),
        (replace(KLONDIKE, cells=1), "cells=1"),
    ],
)
def test_another_mixture_that_no_search_plays_is_unknown_and_kept_off_the_site(
    rules, words, monkeypatch
):
    position = deal(rules, 1)
    for ask in (solve, hint, prove):
        assert ask(position) == Result(Verdict.UNKNOWN, 0, best=legal_moves(position)[0])
    assert bytes_needed(rules, 50) > 0
    monkeypatch.setitem(VARIANTS, rules.slug, rules)
    with pytest.raises(SystemCheckError, match=words):
        call_command("check", tags=["solver"])


@pytest.mark.parametrize("search", [stock, cells, klondike])
def test_each_search_refuses_the_games_of_the_others(search):
    played = []
    for rules in (NUMBER_TEN, FREECELL, KLONDIKE):
        try:
            played.append(search.search(deal(rules, 1), positions=5).best)
        except UnsupportedRulesError:
            continue
        assert played[-1] in legal_moves(deal(rules, 1))
    assert len(played) == 1


def test_a_search_that_cannot_send_every_card_home_proves_only_lines_that_do(monkeypatch):
    rules = replace(KLONDIKE, send_home=SendHome.EVERY)
    position = deal(rules, 1)
    line = solve(position).moves
    assert prove(position).verdict is Verdict.UNKNOWN
    ending = replay(position, line[:-1])
    assert verify_for_table(ending, prove(ending).moves) == line[-1:]

    monkeypatch.setitem(VARIANTS, rules.slug, rules)
    with pytest.raises(SystemCheckError, match="send every card home"):
        call_command("check", tags=["solver"])


@pytest.mark.parametrize(
    ("declared", "rules", "most"),
    [
        (STOCK, NUMBER_TEN, stock.records.MAX_PILES),
        (CELLS, FREECELL, cells.records.MAX_PILES),
        (FAIR_PLAYER, NUMBER_TEN, fair_records.WASTE),
    ],
)
def test_the_declared_sizes_are_those_of_the_kernels(declared, rules, most):
    assert not declared.objection(replace(rules, pile_sizes=(4,) * most))
    assert declared.objection(replace(rules, pile_sizes=(4,) * (most + 1)))


def test_the_command_refuses_before_it_prints_anything(capsys):
    with pytest.raises(UnsupportedRulesError, match=r"^The solver has no search for Steps: .*$"):
        call_command(solve_command.Command(), "steps", "1")
    assert capsys.readouterr().out == ""


def test_a_game_that_is_refused_does_not_stop_the_warming_of_others(monkeypatch):
    warmed, ready = [], warming.ready
    monkeypatch.setattr(warming, "VARIANTS", {"a": KLONDIKE, "b": STEPS, "c": FREECELL})
    monkeypatch.setattr(warming, "ready", lambda rules: ready(rules) and warmed.append(rules))
    warming.warm_up()
    assert warmed == [KLONDIKE, FREECELL]


def test_the_site_is_told_of_a_row_that_the_solver_refuses(monkeypatch):
    with pytest.raises(SystemCheckError, match=r"steps: \(solver.E001\) The solver has no search"):
        call_command("check", tags=["solver"])
    monkeypatch.delitem(VARIANTS, "steps")
    call_command("check", tags=["solver"])
