"""`analyse` and `selfplay`."""

import json
from inspect import cleandoc
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.rules import (
    VARIANTS,
    RulesError,
    Unseen,
    deal,
    format_board,
    legal_moves,
    parse_line,
    replay,
)
from tests.solver.test_commands import records, run
from tests.support.analysis import SURE

START = deal(VARIANTS["number-ten"], 7)


@pytest.fixture
def solitaire(capsys):
    def call(arguments):
        call_command(*arguments.split())
        return capsys.readouterr().out

    return call


def test_analyse_rates_every_move_and_the_same_view_gives_the_same_moves(solitaire, tmp_path):
    found = json.loads(solitaire("analyse number-ten 7 --json"))
    assert 0 < found["chance"] <= 1
    assert {each["move"] for each in found["moves"]} == set(map(str, legal_moves(START)))
    chances = [each["chance"] for each in found["moves"]]
    assert chances == sorted(chances, reverse=True)
    board = tmp_path / "board.txt"
    board.write_text(format_board(Unseen.of(START).redealt(START, Random(1))))
    twin = json.loads(solitaire(f"analyse number-ten --board {board} --json"))
    assert (twin["chance"], twin["moves"]) == (found["chance"], found["moves"])
    assert twin["board"] == board.read_text()


def test_an_estimate_is_never_written_as_certain(solitaire, tmp_path):
    board = tmp_path / "board.txt"
    board.write_text(cleandoc(SURE))
    assert ": 99% (estimate)" in solitaire(f"analyse klondike --board {board}")


def test_analyse_says_what_is_an_estimate_and_what_is_proved(solitaire):
    assert "% (estimate), from " in solitaire("analyse number-ten 7")
    assert solitaire("analyse four-by-ten 9").startswith("Four by Ten, deal 9: lost (proved)")
    assert "can be won (proved), ease " in solitaire("analyse freecell 1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("analyse number-ten", "either a deal number"),
        ("analyse number-ten 7 --board board.txt", "either a deal number"),
        ("analyse chess 7", "chess"),
        ("selfplay number-ten 9-2", "runs backwards"),
    ],
)
def test_bad_input_is_named(solitaire, arguments, cause):
    with pytest.raises((CommandError, RulesError), match=cause):
        solitaire(arguments)


@pytest.mark.slow
def test_selfplay_prints_lines_that_replay_whatever_the_number_of_jobs(solitaire):
    games = records(run("selfplay klondike 3 5-12 --jobs 2 --json", check=True).stdout)
    assert [each["deal"] for each in games] == [3, *range(5, 13)]
    assert {each["won"] for each in games} == {True, False}
    for each in games:
        line = parse_line(" ".join(each["moves"]))
        assert replay(deal(VARIANTS[each["game"]], each["deal"]), line).won is each["won"]
    assert json.loads(solitaire("selfplay klondike 3 --json"))["moves"] == games[0]["moves"]


def test_selfplay_sums_up(solitaire):
    assert "Four by Ten: won 1 of 2 (50.0%)" in solitaire("selfplay four-by-ten 2 9")
