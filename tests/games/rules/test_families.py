"""A new family needs nothing but the interface, and building is apart from moving together."""

import json
import re
from dataclasses import asdict, replace

import pytest

from games import rules
from games.guides import summaries
from games.play.boards import board_html
from games.rules import (
    REDEAL,
    STOCK,
    TURN,
    VARIANTS,
    WASTE,
    BoardError,
    Build,
    IllegalMoveError,
    Rules,
    RulesError,
    SendHome,
    parse_move,
    parse_pile,
)
from games.rules.purposes import purpose, reveals
from tests.games.rules.steps import STEPS, steps  # noqa: F401
from tests.support.games import make_game
from tests.support.play import cards, click


def clicked_to_the_end(position):
    """Clicks the first card that can go, or else the stock."""
    line = ()
    while not position.won and len(line) < 100:
        source, _ = next(iter(rules.choices(position)), (STOCK, 1))
        moves = rules.click(position, source)
        line, position = line + moves, rules.replay(position, moves)
    return line, position


def test_it_is_dealt_and_shows_only_its_uncovered_cards():
    view = {str(pile): each for pile, each in rules.visible(rules.deal(STEPS, 1)).items()}
    assert list(view) == ["t1", "t2", "t3", "t4", "t5", "t6", "s", "w"]
    shown = " ".join(str(view[f"t{place}"][0]) for place in range(1, 7))
    assert shown == "None None None JC 5D 7H"
    assert view["s"] == (None,) * 46


def test_it_is_won_by_its_own_rule_and_stored_on_the_way():
    start = rules.deal(STEPS, 1)
    line, end = clicked_to_the_end(start)
    assert end.won
    assert end.stock
    assert rules.verify_for_table(start, line) == line
    middle = rules.replay(start, line[:3])
    assert rules.decode(STEPS, rules.encode(middle)) == middle
    assert (rules.legal_moves(end), rules.choices(end), rules.is_stuck(end)) == ([], {}, False)
    with pytest.raises(IllegalMoveError, match="The game is won"):
        rules.play(end, TURN)


def test_its_stock_and_its_click_are_its_own():
    start = rules.deal(STEPS, 1)
    assert rules.click(start, WASTE) == rules.click(start, STOCK) == (TURN,)
    assert len(rules.play(start, TURN).waste) == 3
    assert rules.stock_move(rules.replay(start, [TURN] * 16)) == REDEAL


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("t6-w", "The colours must differ"),
        ("t1-w", "No card is free"),
        ("t4-t6", "from the pyramid to the waste"),
        ("t4-f1", "no pile f1"),
        ("t4-t4", "a different pile"),
    ],
)
@pytest.mark.parametrize("ask", [rules.check, rules.drag, rules.play])
def test_it_gives_its_own_refusals_and_the_shared_ones(ask, move, words):
    position = rules.play(rules.deal(STEPS, 1), parse_move("t5-w"))
    with pytest.raises(IllegalMoveError, match=words):
        ask(position, parse_move(move))


def test_nothing_of_the_building_family_applies_to_it():
    position = rules.play(rules.deal(STEPS, 1), parse_move("t5-w"))
    move = parse_move("t4-w")
    assert rules.send_home(position, SendHome.EVERY) == rules.finish(position) == ()
    assert not rules.can_finish(position)
    assert not rules.goes_in_circles(position)
    assert reveals(position, move)
    assert purpose(position, (move,)).template == "Play the marked move."
    with pytest.raises(IllegalMoveError, match="nowhere to go"):
        rules.click(position, parse_pile("t6"))
    with pytest.raises(BoardError, match="cannot be read from text"):
        rules.parse_board(STEPS, rules.format_board(position))


def test_it_is_drawn_with_its_places_its_choices_and_its_stock():
    html = board_html(rules.deal(STEPS, 1), playable=True)
    assert re.findall(r'data-card="(\w+)"[^>]* data-click="w"', html) == ["JC", "5D", "7H"]
    assert html.count("data-card=") == 3
    assert len(set(re.findall(r'data-across="[^"]*" data-down="[^"]*"', html))) == 6
    assert 'data-deals-to="w w w" data-refills-from="w"' in html


@pytest.mark.parametrize("words", ["three_lines", "pitch", "goal", "set_up", "play"])
def test_no_page_tells_the_building_familys_rules_as_its_own(words):
    with pytest.raises(ValueError, match="no words for the rules of Steps"):
        getattr(summaries, words)(STEPS)


def test_a_stored_game_of_it_is_played_to_a_win(guest):
    game = make_game(guest, "steps")
    for move in clicked_to_the_end(game.position)[0]:
        click(game, "s" if move in (TURN, REDEAL) else str(move.source))
    game.refresh_from_db()
    assert (game.status, cards(game, "t1")) == ("won", "")


def test_a_row_that_names_no_known_family_is_told_which_there_are():
    with pytest.raises(
        RulesError, match=r"no family “spyder”. The families are: building, .*steps"
    ):
        rules.deal(replace(STEPS, family="spyder"), 1)


def test_a_row_written_for_the_first_release_is_of_the_building_family():
    sizes = (1, 2, 3, 4, 5, 6, 7)
    row = Rules("klondike", "Klondike", 1, sizes, 1, 0, 0, Build.ALTERNATE, True, True, True, True)
    assert row == VARIANTS["klondike"]


def test_cards_may_build_on_each_other_and_yet_not_move_together():
    loose = replace(VARIANTS["freecell"], build=Build.ANY, run_build=Build.SUIT, moves_runs=True)
    position = rules.parse_board(loose, ": 9C 8H 7H\n: 9D\n: 8S\n: TS" + "\n:" * 4, whole=False)
    legal = rules.format_line(rules.legal_moves(position)).split()
    assert {"t1-t3", "t1-t2:2", "t3-t2"} <= set(legal)
    assert "t1-t4:3" not in legal
    with pytest.raises(IllegalMoveError, match="do not form a run"):
        rules.check(position, parse_move("t1-t4:3"))
    with pytest.raises(IllegalMoveError, match="build down by rank"):
        rules.check(position, parse_move("t1-t2"))


def test_where_any_suit_builds_a_card_is_safe_only_when_every_lower_one_is_home():
    start = rules.deal(replace(VARIANTS["freecell"], build=Build.ANY), 1)
    five = rules.parse_card("5C")
    assert rules.is_safe(start._replace(foundations=(4, 4, 4, 4)), five)
    assert not rules.is_safe(start._replace(foundations=(4, 4, 4, 3)), five)


@pytest.mark.parametrize("row", VARIANTS.values(), ids=VARIANTS)
def test_a_row_read_from_json_is_the_same_game(row):
    read = Rules(**json.loads(json.dumps(asdict(row))))
    assert read.parents == row.parents
    assert board_html(rules.deal(read, 1)) == board_html(rules.deal(row, 1))


def test_a_row_wider_than_the_style_sheet_counts_is_still_drawn():
    wide = Rules("wide", "Wide", decks=1, pile_sizes=(1,) * 52, cells=40)
    assert board_html(rules.deal(wide, 1)).count("data-pile=") == 52 + 40 + 4
