"""What the table does differently in Klondike turning three, Spider, Pyramid and TriPeaks."""

import pytest
from playwright.sync_api import expect

from games.rules import VARIANTS, deal, encode
from tests.browser.pages import check
from tests.browser.table import PHONE
from tests.games.rules.test_covering import only
from tests.games.rules.test_spider import KING_TO_TWO, spider

pytestmark = pytest.mark.browser

PYRAMID = only(
    "pyramid", t1="QS", t2="KH", t4="AD", t22="6H", t25="7S", t28="KD", stock="2C", waste="7C"
)


def sit_at(table, position, **options):
    game = table.sit(position.rules.slug, **options).game
    type(game).objects.filter(pk=game.pk).update(start=encode(position), board=encode(position))
    return table.open(table.page.url)


def focused(table):
    return table.page.evaluate("document.activeElement.getAttribute('aria-label')")


def test_a_pair_leaves_by_two_clicks_or_a_drag_and_a_king_by_one_click(table):
    sit_at(table, PYRAMID)
    check(table.page, table.game.rules.name)
    gate = table.hold()
    table.click("7C")
    # It is no partner, so it becomes the chosen card.
    table.click("7S")
    expect(table.speech).to_contain_text("7 of spades chosen. It pairs with: 6 of hearts.")
    table.click("6H")
    table.click("KD")
    assert [table.piles()[pile] for pile in ("t22", "t25", "t28", "w")] == ["", "", "", "7C"]
    gate.open()
    assert table.stored().move_count == 2

    table.press("u", "u")
    table.shows(t22="6H", t28="KD")
    table.drag("6H", "7C")
    assert table.stored().actions.last().moves == "w-t22"
    check(table.page, table.game.rules.name)


def test_a_card_that_is_no_partner_is_a_new_choice_while_an_answer_is_outstanding(table):
    sit_at(table, PYRAMID)
    gate = table.hold()
    for card in ("KD", "7C", "7S", "6H"):
        table.click(card)
    gate.open()
    table.shows(t28="", t22="", t25="", w="7C")


def test_no_covered_card_is_shown_to_leave_but_a_freed_one_is(table):
    sit_at(table, PYRAMID)
    gate = table.hold()
    for card in ("KD", "QS", "KH"):
        table.click(card)
    assert [table.piles()[pile] for pile in ("t1", "t2", "t28")] == ["QS", "KH", ""]
    gate.open()

    sit_at(table, only("pyramid", t1="2D", t2="KS", t3="KH", t5="KC"))
    gate = table.hold()
    for card in ("KC", "KH"):
        table.click(card)
    assert [table.piles()[pile] for pile in ("t2", "t3", "t5")] == ["KS", "", ""]


def test_the_number_keys_count_the_cards_that_unanswered_moves_have_freed(table):
    sit_at(table, only("pyramid", t16="4D", t22="KH", t23="KS", t26="9C", t28="4S", stock="2C"))
    gate = table.hold()
    table.press("1", "Enter", "1", "Enter", "1", "Enter", "2", "Enter")
    gate.open()
    table.shows(t16="", t26="", t28="4S")


def test_no_pass_is_shown_beyond_the_last(table):
    sit_at(table, PYRAMID._replace(foundations=(1,)))
    table.hold()
    table.press("s", "s", "s", "s", "s")
    assert table.piles()["s"] == ""


def test_a_tap_that_came_too_early_blocks_neither_the_next_nor_undo(table):
    sit_at(table, only("tripeaks", t19="KS", t22="9C", t24="AH", t28="2D", waste="QC"))
    gate = table.hold()
    for card in ("KS", "2D", "AH", "2D", "9C"):
        table.click(card)
    assert table.piles()["w"] == "QC KS AH 2D"
    table.press("u")
    assert table.piles()["w"] == "QC KS AH"
    gate.open()
    table.settled().shows(w="QC KS AH")


def test_the_keys_reach_only_places_that_have_a_card(table):
    sit_at(table, PYRAMID)
    table.press("1", "Enter", "3", "Enter")
    table.shows(t22="", t25="")
    assert focused(table) == "Ace of diamonds"
    table.press("2")
    assert focused(table) == "King of diamonds"
    table.press("1", "ArrowUp", "ArrowUp")
    assert focused(table) == "Queen of spades"
    table.press("w")
    assert focused(table) == "7 of clubs"


def test_a_click_on_a_hinted_card_takes_its_pair(table):
    sit_at(table, PYRAMID, hint="w-t22")
    table.click("7C")
    table.shows(w="", t22="", t25="7S")


def test_the_table_counts_pyramid_s_passes(table):
    sit_at(table, PYRAMID)
    table.press("s", "s", "s", "s", "s", "s", "s")
    expect(table.settled().find("w")).to_have_attribute("data-note", "Pass 3 of 3")
    table.press("s")
    expect(table.message).to_have_text("That was the last pass through the stock.")


def test_tripeaks_is_played_by_taps_that_do_not_wait_for_answers(new_table):
    table = sit_at(new_table(**PHONE), only("tripeaks", t19="KS", t24="AH", t28="2D", waste="QC"))
    check(table.page, table.game.rules.name)
    gate = table.hold()
    for card in ("KS", "AH", "2D"):
        table.tap(card)
    assert table.piles()["w"] == "QC KS AH 2D"
    gate.open()
    expect(table.notice).to_contain_text("You won")
    expect(table.speech).to_contain_text("Ace of hearts to Waste.")


def test_a_finished_suit_flies_home_and_a_row_waits_for_empty_piles(new_table):
    table = new_table(reduced_motion="no-preference")
    sit_at(table, spider(f"4D:{KING_TO_TWO}", "9C AS", "5H", "6C", stock="8C " * 10))
    table.click("AS")
    table.still().shows(t1="4D", f1=f"AS {' '.join(reversed(KING_TO_TWO.split()))}")
    expect(table.speech).to_contain_text("A finished suit goes to Foundation 1. Turned up: 4 of")
    check(table.page, table.game.rules.name)

    table.click("5H")
    table.click("s")
    expect(table.message).to_have_text("Fill every empty pile before you deal a row.")
    table.press("u", "s")
    table.shows(s="", t3="5H 8C")
    expect(table.speech).to_contain_text("8 of clubs to Pile 10.")


def test_a_double_click_deals_one_row(table):
    table.sit("spider-one-suit")
    table.find("s").dblclick()
    assert table.stored().move_count == 1


def test_three_cards_turn_and_are_all_in_view(table):
    table.sit("klondike-three")
    table.click("s")
    turned = deal(VARIANTS["klondike-three"], 1).stock[:-4:-1]
    table.shows(w=" ".join(map(str, turned)))
    expect(table.find("w").get_by_role("button")).to_have_count(3)
    assert len({table.still().find(str(card)).bounding_box()["x"] for card in turned}) == 3
