"""The table over a slow or broken connection, and what it weighs."""

import pytest
from playwright.sync_api import expect

from games.play import actions
from games.rules import STOCK
from tests.browser.table import PHONE, Table

pytestmark = pytest.mark.browser

BOARD = """
    : <2C> <3C> 9H 8S
    : KC TS
    : KD TC
    Talon: 7D 4S
"""


def test_a_card_sets_off_before_the_server_answers(new_table):
    table = new_table(reduced_motion="no-preference").sit(board=BOARD).still()
    gate = table.hold()
    table.page.evaluate(
        """() => addEventListener("pointerup", () => {
          window.flying = document.querySelector('[data-card="9H"]').getAnimations().length;
        })"""
    )
    table.click("9H")
    assert table.page.evaluate("flying")
    assert table.piles()["t2"] == "KC TS 9H 8S"
    gate.open()
    table.shows(t1="## 3C")


def test_with_reduced_motion_nothing_flies(table):
    table.sit(board=BOARD)
    table.page.evaluate("() => { Element.prototype.animate = () => (window.flew = true); }")
    table.click("9H")
    table.shows(t2="KC TS 9H 8S")
    assert not table.page.evaluate("window.flew")


def test_case_ten_fast_clicks_on_the_stock_turn_ten_cards_in_order(new_table):
    table = new_table(reduced_motion="no-preference").sit()
    slow = {"offline": False, "latency": 200, "downloadThroughput": -1, "uploadThroughput": -1}
    session = table.page.context.new_cdp_session(table.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", slow)
    table.page.mouse.click(*table.spot("s"), click_count=10)
    assert len(table.piles()["w"].split()) == 10
    table.shows(w=" ".join(map(str, table.game.position.stock[:-11:-1])))


def test_fast_clicks_go_round_the_stock(table):
    table.sit("klondike", board=BOARD)
    gate = table.hold()
    table.page.mouse.click(*table.spot("s"), click_count=4)
    gate.open()
    table.shows(s="##", w="7D")


def test_gestures_wait_their_turn_and_a_vain_click_loses_none(table):
    table.sit("klondike", board=BOARD)
    gate = table.hold()
    table.click("TC")
    table.click("9H")
    table.drag("9H", "t3")
    table.click("s")
    assert table.piles()["t3"] == "KD TC 9H 8S"
    gate.open()
    table.shows(t1="## 3C", t2="KC TS", t3="KD TC 9H 8S", w="7D")


def test_an_answer_does_not_break_a_drag(new_table):
    table = new_table(**PHONE).sit(board=BOARD)
    gate = table.hold()

    def answer_arrives():
        gate.open()
        table.shows(w="7D")

    table.tap("s")
    table.touch("9H", "t3", until=answer_arrives)
    table.shows(t3="KD TC 9H 8S")


def test_case_a_lost_answer_is_asked_for_again_and_plays_once(table):
    table.sit(board=BOARD)
    gate = table.hold()
    table.click("s")
    table.click("9H")
    first = gate.next()
    assert first.fetch().ok
    first.abort()
    expect(table.page.get_by_role("alert")).to_contain_text("The connection is lost")
    gate.next().fulfill(status=503)
    expect(table.banner).to_contain_text("The site cannot answer")
    gate.next().fulfill(status=503, headers={"Solitaire-Cause": "diskFull"})
    expect(table.banner).to_contain_text("no room left")
    gate.open()
    table.shows(s="##", w="7D", t2="KC TS 9H 8S")
    expect(table.page.locator("#connection")).to_be_empty()
    assert table.stored().move_count == 2


def test_a_stale_tab_takes_its_guess_back_and_shows_the_current_board(table):
    present = table.hold("present")
    table.sit(board=BOARD)
    actions.play_gesture(table.game, actions.Seen(0), actions.Gesture(STOCK))
    table.click("9H")
    table.shows(t1="## ## 9H 8S", w="7D")
    expect(table.message).to_contain_text("here is the current board")
    present.open()


@pytest.mark.stack
def test_a_first_visit_weighs_under_150_kb_all_from_our_host(site, page):
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    Table(page).open(f"{site.url}/number-ten/")
    page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in requests]
    assert any("courts" in request.url for request in requests)
    assert all(request.url.startswith(site.url) for request in requests)
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 150_000
