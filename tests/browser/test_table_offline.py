"""The table with no connection: nothing is lost, and what cannot be played is named."""

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.play import actions, clock
from games.rules import STOCK
from tests.browser.pages import check
from tests.browser.table import Table
from tests.support.play import cards

pytestmark = pytest.mark.browser

BOARD = """
    : <2C> <3C> 9H 8S
    : KC TS
    : 6H 4D
    : 5C QD
    : KS
    Talon: 7D 4S 2H
"""


@pytest.fixture
def table(far_table):
    return far_table


def cut(table):
    # A first answer shows that the page has no report on its way.
    table.click("s")
    table.settled().server.cut()


def test_a_slip_drops_none_of_the_later_moves(table, link):
    table.sit("four-by-ten", number=723186508).click("6D")
    table.settled()
    link.cut()
    for card in ("TH", "TH", "7D", "4C"):
        table.click(card)
    expect(table.banner).to_contain_text("kept on this device")
    shown = table.piles()
    link.mend()
    assert table.stored().action_count - table.game.opening == 4
    assert table.piles() == shown
    expect(table.banner).to_be_empty()
    expect(table.dropped).to_be_empty()


def test_a_refusal_drops_only_what_depended_on_it_and_names_that(table, link):
    cut(table.sit(board=BOARD))
    table.click("9H")
    table.drag("4D", "TS")
    table.drag("6H", "t6")
    table.drag("QD", "KS")
    table.click("s")
    expect(table.banner).to_contain_text(": 5.")
    link.mend()
    table.shows(t2="KC TS 9H 8S", t3="6H 4D", t5="KS QD", t6="", w="7D 4S")
    for _ in range(2):
        expect(table.dropped.get_by_role("listitem")).to_contain_text(
            ["4 of diamonds to Pile 2. The 4♦ cannot go on", "6 of hearts to Pile 6. Another card"]
        )
        check(table.page, "Number Ten")
        table.page.reload()
    table.ready().button("OK").click()
    table.page.reload()
    expect(table.ready().dropped).to_be_empty()


def test_an_undo_that_was_meant_for_a_refused_move_takes_back_no_other(table, link):
    cut(table.sit(board=BOARD))
    table.click("9H")
    table.drag("4D", "KS")
    table.press("u")
    assert table.piles()["t3"] == "6H 4D"
    link.mend()
    table.shows(t2="KC TS 9H 8S", t3="6H 4D", w="7D")


@pytest.mark.parametrize("fault", ["cut", "lose_answers"])
def test_unsent_moves_outlive_the_tab_and_play_once(table, link, fault):
    table.sit(board=BOARD)
    getattr(link, fault)()
    table.click("s")
    table.click("9H")
    table.drag("9H", "t6")
    table.click("s")
    expect(table.banner).to_contain_text(": 4.")
    table.page.close()
    link.mend()
    again = table.another_tab()
    again.shows(t6="9H 8S", w="7D 4S")
    assert again.stored().move_count == 4
    expect(again.dropped).to_be_empty()


def test_unsent_moves_of_a_game_that_went_on_elsewhere_are_named_and_not_played(table, link):
    cut(table.sit(board=BOARD))
    table.click("9H")
    table.drag("QD", "KS")
    expect(table.banner).to_contain_text(": 2.")
    table.page.close()
    table.game.refresh_from_db()
    actions.play_gesture(table.game, actions.Seen(1), actions.Gesture(STOCK))
    link.mend()
    again = table.another_tab()
    expect(again.dropped).to_contain_text(
        "9 of hearts to Pile 2, Queen of diamonds to Pile 5. The game had moved on"
    )
    assert again.stored().move_count == 2


def test_a_reload_gives_our_own_page_which_carries_on_by_itself(table, link):
    table.sit(board=BOARD).page.wait_for_function("() => navigator.serviceWorker.controller")
    cut(table)
    table.click("9H")
    table.page.reload()
    check(table.page, "No connection")
    expect(table.page.get_by_text("kept on this device")).to_be_visible()
    link.mend()
    table.ready().shows(t2="KC TS 9H 8S")
    assert cards(table.stored(), "t2") == "KC TS 9H 8S"


def test_pause_hides_the_cards_and_the_stock_counts_down(table, link):
    cut(table.sit(board=BOARD))
    table.button("Pause").click()
    expect(table.page.locator(".card:visible").and_(table.state.locator("*"))).to_have_count(0)
    expect(table.button("Resume")).to_be_focused()
    check(table.page, "Number Ten")
    table.press("Enter")
    table.click("s")
    table.click("9H")
    expect(table.find("s")).to_have_attribute("data-count", "1")
    link.mend()
    table.shows(w="7D 4S", t2="KC TS 9H 8S")
    assert not table.stored().paused


def test_a_hint_or_a_new_deal_says_that_it_cannot_be_had(table, link):
    cut(table.sit(board=BOARD))
    table.click("s")
    for button, words in [("Hint", "no hint just now"), ("New deal", "no new deal just now")]:
        table.button(button).click()
        expect(table.message).to_contain_text(words)


def test_a_browser_that_stores_nothing_plays_on_and_says_to_stay(table, link):
    table.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    cut(table.sit(board=BOARD))
    table.click("9H")
    expect(table.banner).to_contain_text("Keep this page open")
    link.mend()
    table.shows(t2="KC TS 9H 8S")


@pytest.mark.parametrize("refused_first", [False, True])
def test_kept_moves_are_played_though_the_game_was_paused_meanwhile(table, link, refused_first):
    cut(table.sit(board=BOARD))
    table.drag("4D", "TS") if refused_first else table.click("s")
    table.click("9H")
    table.drag("QD", "KS")
    expect(table.banner).to_contain_text("kept on this device")
    table.page.close()
    clock.pause(table.game)
    link.mend()
    table.another_tab().shows(t5="KS QD")


def test_every_other_table_points_to_moves_that_were_left_unsent(table, link):
    cut(table.sit(board=BOARD))
    table.click("9H")
    expect(table.banner).to_contain_text(": 1.")
    table.page.close()
    link.mend()
    other = Table(table.page.context.new_page()).open(f"{link.url}/freecell/deal/1/")
    expect(other.page.locator("#left-over")).to_contain_text("(Number Ten) are still waiting")
    check(other.page, "FreeCell")
    with other.page.expect_navigation():
        other.page.get_by_role("link", name="Open it").click()
    other.ready().shows(t2="KC TS 9H 8S")
    expect(other.open(f"{link.url}/freecell/").page.locator("#left-over")).to_be_empty()


def test_a_setting_that_was_left_unsent_shows_on_the_next_page(table, link):
    cut(table.sit(board=BOARD))
    table.button("Settings").click()
    for label in ("Autoplay", "Wine"):
        table.page.get_by_label(label).click()
    table.page.close()
    link.mend()
    again = table.another_tab().settled()
    expect(again.page.get_by_label("Autoplay")).not_to_be_checked()
    expect(again.page.locator("html")).to_have_attribute("data-felt", "wine")
    assert Player.objects.get().stored_preferences == {"autoplay": False, "felt": "wine"}


def test_undo_after_a_slip_takes_back_the_move_before_it(table, link):
    cut(table.sit("klondike", board=BOARD))
    table.click("QD")
    table.click("TS")
    table.press("u")
    expect(table.message).to_contain_text("once it has been sent")
    link.mend()
    table.shows(t4="5C QD", w="7D")


def test_after_a_cut_that_went_unnoticed_new_deal_stays_and_the_banner_clears(table, link):
    cut(table.sit(board=BOARD))
    table.button("New deal").click()
    table.page.get_by_role("dialog").get_by_role("button", name="New deal").click()
    expect(table.message).to_contain_text("no new deal just now")
    table.button("Hint").click()
    expect(table.banner).to_contain_text("Trying again")
    link.mend()
    expect(table.banner).to_be_empty()
