"""Find this card, the toolbar, text size, full screen, large faces and the celebrations."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import EVERY_RULE, intercept, violations
from tests.browser.table import PHONE
from tests.support.games import fill_pool
from tests.support.site import wait_for

pytestmark = pytest.mark.browser

BOARD = """
    : <7C> 9H 8S
    : KC TS
    : 7H 2C
    Talon: 7D 4S 7S
"""
LAST_CARD = "Foundations: C-K D-K H-K S-Q\n: KS"
FOUND = "[...document.querySelectorAll('.found')].map((card) => card.dataset.card).sort()"
SMALL_TEXT = """() => [...document.querySelectorAll(":is(#table, dialog) *:not(.board *)")]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 14)
  .map((each) => each.outerHTML.slice(0, 80))"""
GERMAN = """() => {
  const words = { "New deal": "Neues Spiel", Undo: "Rückgängig", Redo: "Wiederholen",
                  Settings: "Einstellungen" };
  for (const { lastChild: label } of document.querySelectorAll(".tool")) {
    if (words[label.data]) label.replaceWith(words[label.data]);
  }
}"""
TOOLS_FIT = """([width, height]) => innerWidth === width && innerHeight === height &&
  [...document.querySelectorAll(".tool, .score, .pile")].every((each) => {
    const { left, right, bottom } = each.getBoundingClientRect();
    const isCut = each.matches(".tool") && each.scrollWidth > each.clientWidth + 1;
    return left >= 0 && right <= width + 0.5 && bottom <= height + 0.5 && !isCut;
  })"""
DANCING = "document.querySelector('.celebration .card').getAnimations().length"


def from_menu(table, name):
    table.page.locator("#more-menu summary").click()
    table.page.locator("#more-menu").get_by_role("button", name=name).click()


def test_find_follows_moves_by_keys_and_shows_nothing_hidden(table):
    page, status = table.sit("klondike", board=BOARD).page, table.page.locator("#finder p")
    table.find("8S").focus()
    table.press("f")
    expect(status).to_contain_text("Choose a rank")
    table.press("7")
    assert page.evaluate(FOUND) == ["7H"]
    expect(status).to_contain_text("7 of hearts: Pile 3. Cards on top of it: 1.")
    assert not violations(page, "#finder", rules=EVERY_RULE)
    table.press("s", "s")
    table.click("9H")
    expect(status).to_contain_text("On the table: 2. In the waste: 1.")
    assert page.evaluate(FOUND) == ["7C", "7D", "7H"]
    table.press("u")
    expect(status).to_contain_text("On the table: 1.")
    assert page.evaluate(FOUND) == ["7D", "7H"]

    gate = table.hold("pause")
    table.settled().press("p")
    expect(status).to_be_hidden()
    assert page.evaluate(FOUND) == []
    gate.open()
    table.settled().press("p")
    expect(status).to_contain_text("In the waste: 1.")
    table.press("f", "ArrowLeft", "ArrowRight", "Space")
    expect(status).to_contain_text("Choose a rank")
    table.press("7", "Escape")
    expect(status).to_be_hidden()
    assert page.evaluate(FOUND) == []
    assert not table.stored().helped


def test_find_by_touch_after_a_failed_load_and_the_toolbar_in_long_words(new_table):
    table = new_table(**PHONE).sit("klondike", board=BOARD, deal=2147483647)
    page = table.page
    intercept(page, "**/finder*.js", lambda route: route.abort(), times=1)
    from_menu(table, "Find this card")
    expect(table.message).to_contain_text("could not be loaded")
    from_menu(table, "Find this card")
    table.button("Spades").tap()
    assert page.evaluate(FOUND) == ["8S", "TS"]
    table.button("10").tap()
    assert page.evaluate(FOUND) == ["TS"]
    assert page.evaluate(SMALL_TEXT) == []
    table.button("Close").tap()
    assert page.evaluate(FOUND) == []

    from_menu(table, "Settings")
    page.get_by_role("radio", name="Largest").check()
    page.get_by_role("switch", name="Stock at the bottom").uncheck()
    expect(page.locator("html")).to_have_css("font-size", "22px")
    expect(page.locator("[data-stock-low]")).to_have_count(0)
    table.settled().press("Escape")
    page.evaluate(GERMAN)
    for width, height in [(360, 640), (640, 360), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(TOOLS_FIT, arg=[width, height])


def test_full_screen_keeps_dialogs_and_comes_back_after_a_new_deal(new_table):
    fill_pool(size=1)
    table = new_table(viewport={"width": 1600, "height": 700}).sit()
    table.button("Full screen").click()
    expect(table.button("Leave full screen")).to_be_visible()
    from_menu(table, "Keyboard")
    table.page.get_by_role("dialog").get_by_role("button", name="Done").click()
    with table.page.expect_navigation():
        table.button("New deal").click()
    table.ready().click("s")
    table.button("Leave full screen").click()
    table.page.wait_for_function("() => !document.fullscreenElement")

    table.page.add_init_script(
        """delete Document.prototype.fullscreenEnabled;
        if (sessionStorage.iPhone) delete Document.prototype.webkitFullscreenEnabled;"""
    )
    table.open(table.page.url).button("Full screen").click()
    expect(table.button("Leave full screen")).to_be_visible()
    table.page.evaluate("sessionStorage.iPhone = 1")
    table.open(table.page.url)
    expect(table.page.locator('[data-command="full-screen"]:not([hidden])')).to_have_count(0)


def test_large_faces_are_offered_once_after_the_summary(new_table):
    table = new_table(viewport={"width": 768, "height": 1024}).sit("klondike")
    offer, player = table.page.locator("#faces-offer"), table.game.player
    expect(offer).to_be_hidden()
    table.button("Got it").click()
    expect(offer).to_be_visible()
    table.button("Use large faces").click()
    expect(table.page.locator("html[data-large-faces]")).to_have_count(1)
    both = {"large_faces": True, "large_faces_offered": True}
    wait_for(lambda: player.refresh_from_db() or player.stored_preferences == both, "both")


def test_a_celebration_lasts_until_it_is_stopped(new_table):
    table = new_table(reduced_motion="no-preference", viewport={"width": 800, "height": 600})
    page, layer = table.page, table.page.locator(".celebration")
    table.sit("klondike", board=LAST_CARD, prefer={"pace": "fast"}).click("KS")
    expect(layer).to_be_visible()
    page.wait_for_function(f"() => {DANCING}")
    first = layer.get_attribute("data-dance")
    table.notice.get_by_role("button", name="New deal").click(trial=True)
    table.set_hidden(True)
    assert not page.evaluate(DANCING)
    table.set_hidden(False)
    assert page.evaluate(DANCING)
    table.button("Stop the celebration").click()
    expect(layer).to_have_count(0)
    expect(page.get_by_role("heading", name="You won!")).to_be_focused()

    table.sit("klondike", board=LAST_CARD, prefer={"pace": "fast"}).click("KS")
    assert layer.get_attribute("data-dance") != first
    page.locator('[name="pace"][value="none"]').dispatch_event("click")
    expect(layer).to_have_count(0)
