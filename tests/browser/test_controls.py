"""Menus, dialogs, the header and the toolbar: each stays in view and answers the first press."""

import time

import pytest
from playwright.sync_api import expect

from games.play.models import Origin
from tests.browser.table import PHONE, PHONE_ON_SIDE
from tests.support.daily import make_board
from tests.support.games import fill_pool

pytestmark = pytest.mark.browser

# What is cut short, off the screen, or under something else.
OBSCURED = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  const shows = (x) => element.contains(document.elementFromPoint(x, (top + bottom) / 2));
  const isWhole = element.scrollWidth <= element.clientWidth + 1;
  return width && !(isWhole && shows(left + 2) && shows(right - 2));
}).map((element) => element.textContent.trim())"""


def set_text_size(page, pixels):
    """As the browser's own setting does. 16 is the usual size."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def flick_then_tap(table, start, way, button):
    """The events carry their own times, so a busy machine makes the flick no slower."""
    session = table.page.context.new_cdp_session(table.page)
    box = button.bounding_box()
    began = time.time()

    def send(kind, ms, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": fingers, "timestamp": began + ms / 1000}
        session.send("Input.dispatchTouchEvent", event)

    send("touchStart", 0, start)
    for step in range(1, 7):
        send("touchMove", step * 8, (start[0] + way[0] * step / 6, start[1] + way[1] * step / 6))
    send("touchEnd", 50)
    send("touchStart", 150, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    send("touchEnd", 190)


@pytest.mark.parametrize("flicked", ["9H", "3C", "t9"])
def test_a_tap_on_the_toolbar_counts_right_after_a_flick(new_table, flicked):
    table = new_table(**PHONE).sit(board=": 3C 9H\n: TS\nTalon: 7D")
    start = table.spot(flicked)
    way = (150 if start[0] < 180 else -150), 0
    flick_then_tap(table, start, way, table.page.locator("#more-menu > summary"))
    expect(table.button("Keyboard")).to_be_visible()


def test_new_deal_takes_one_click_after_choosing_a_grade(table):
    fill_pool(size=30)
    table.sit()
    table.page.get_by_label("Deal options").click()
    table.page.get_by_role("radio", name="Easy").check()
    box = table.button("New deal").bounding_box()
    table.click((box["x"] + 20, box["y"] + 10))
    expect(table.page.locator(".deal .tag")).to_have_text("Winnable · Easy")


def test_a_press_outside_a_menu_reaches_a_button_but_plays_no_card(table):
    table.sit(board=": 9H\n: TS\nTalon: 7D")
    menus, more = table.page.locator(".menu[open]"), table.page.locator("#more-menu > summary")
    for pile in ("9H", "s"):
        more.click()
        table.click(pile)
        expect(menus).to_have_count(0)
    assert table.stored().version == 0

    for opener in (table.button("Games"), table.page.get_by_label("Deal options"), more):
        opener.click()
        expect(menus).to_have_count(1)
        expect(opener.locator("..")).to_have_attribute("open", "")
    menus.get_by_role("link").last.focus()
    table.press("Tab")
    expect(menus).to_have_count(0)


def test_a_dialog_closes_on_a_press_outside_unless_it_asks_a_question(new_table):
    table = new_table(has_touch=True).sit()
    keys, question = table.page.locator("#keys"), table.page.locator("#give-up")
    # As in Safari, which has no closedby.
    keys.evaluate("(dialog) => dialog.removeAttribute('closedby')")
    table.press("?")
    box = keys.bounding_box()
    inside, outside = (box["x"] + 8, box["y"] + 200), table.spot("s")
    table.click(inside)
    table.drag(inside, outside)
    expect(keys).to_be_visible()
    table.tap(outside)
    expect(keys).to_be_hidden()
    assert table.stored().version == 0

    question.evaluate("(dialog) => dialog.showModal()")
    table.tap(outside)
    expect(question).to_be_visible()


@pytest.mark.parametrize("screen", [PHONE, PHONE_ON_SIDE], ids=["upright", "on its side"])
def test_done_stays_in_view_and_hides_no_focused_field(new_table, screen):
    table = new_table(**screen).sit()
    for name in ("settings", "keys"):
        dialog = table.page.locator(f"#{name}")
        dialog.evaluate("(dialog) => { dialog.showModal(); dialog.scrollTop = 9999 }")
        assert table.page.evaluate(OBSCURED, f"#{name} .dialog-head button") == []
        for field in reversed(dialog.get_by_role("switch").all()):
            field.focus()
            assert table.page.evaluate(OBSCURED, ":focus") == []
        table.press("Escape")


@pytest.mark.parametrize("pixels", [20, 32])
def test_large_text_cuts_nothing_short(new_table, pixels):
    table = new_table(**PHONE)
    set_text_size(table.page, pixels)
    table.sit("forty-thieves", deal=2147483647, origin=Origin.POOL, grade="medium")
    header = ".site-header nav > a, .site-header summary"
    for width, height in [(320, 568), (360, 640), (412, 920), (640, 360)]:
        table.page.set_viewport_size({"width": width, "height": height})
        parts = f"{header}, .tool, h1, .deal > *, .score dd"
        assert table.page.evaluate(OBSCURED, parts) == [], width
        assert table.page.locator(".cloth").bounding_box()["height"] > height * 0.4, width
    table.page.set_viewport_size(PHONE["viewport"])
    for path in ("/", "/accounts/login/", "/daily/", "/solver/", "/stats/", "/settings/", "/help/"):
        table.page.goto(table.server.url + path)
        assert table.page.evaluate(OBSCURED, header) == [], path
        assert table.page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert table.page.evaluate("getComputedStyle(document.body).fontSize") == f"{pixels}px"


def test_the_winnable_tag_is_in_view_at_every_width(table):
    table.sit("forty-thieves", deal=2147483647, origin=Origin.POOL, grade="medium", move_count=123)
    expect(table.page.locator(".deal .tag")).to_contain_text("Winnable")
    sizes = [(width, 800) for width in (320, 360, 600, 895, 896, 1024, *range(1120, 1345, 32))]
    for width, height in [*sizes, (568, 320), (640, 360)]:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(OBSCURED, "h1, .deal > *, .score dd, .tool") == [], width


def test_the_calendar_does_not_ring_the_day_on_show(live_server, page):
    page.goto(live_server.url + make_board().get_absolute_url())
    day = page.locator(".calendar [aria-current]")
    ring = """(day) => {
      const { outlineStyle, boxShadow, borderTopStyle } = getComputedStyle(day);
      return [outlineStyle, boxShadow, borderTopStyle].some((each) => each !== "none");
    }"""
    assert not day.evaluate(ring)
    assert day.evaluate("(day) => getComputedStyle(day, '::after').borderTopWidth") == "2px"
    day.evaluate("(day) => day.classList.add('won')")
    assert day.evaluate(ring)


# Keeps every audio context, and counts the sounds that begin in one that is running.
LISTEN = """
  window.heard = 0;
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    if (this.context.state === "running") heard += 1;
    start.call(this);
  };
"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_sound_comes_back_after_a_call_or_a_screen_lock(table):
    page = table.page
    page.add_init_script(LISTEN)
    table.sit(prefer={"sounds": True})

    def turn_and_listen():
        page.wait_for_function("() => contexts.at(-1).state !== 'running'")
        page.evaluate("heard = 0")
        table.click("s")
        page.wait_for_function("() => heard === 1")
        table.settled()

    table.click("s")
    page.wait_for_function("() => contexts[0]?.state === 'running'")
    page.evaluate("contexts[0].suspend()")
    turn_and_listen()
    page.evaluate(SET_HIDDEN, True)
    page.evaluate(SET_HIDDEN, False)
    turn_and_listen()
    assert page.evaluate("contexts.map(({ state }) => state)") == ["closed", "running"]


def test_a_browser_without_container_queries_is_told_that_it_is_too_old(live_server, new_page):
    def without_container_queries(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("container-type", "unknown"))

    page = new_page(java_script_enabled=False)
    notice = page.get_by_text("This browser is too old")
    page.goto(f"{live_server.url}/help/")
    expect(notice).to_be_hidden()
    page.route("**/*.css", without_container_queries)
    for path in ("/", "/freecell/deal/1/", "/accounts/login/"):
        page.goto(live_server.url + path)
        expect(notice).to_be_in_viewport(ratio=1)
