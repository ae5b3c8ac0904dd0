import pytest
from playwright.sync_api import expect

from tests.browser.pages import EVERY_RULE, violations

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_the_guides_fit_and_pass_axe(site, new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 640})
    for path in ("/", "/rules/", "/tripeaks/rules/", "/help/", "/no/such/page/"):
        page.goto(site.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        assert not violations(page, rules=EVERY_RULE), path


def test_a_phone_shows_klondike_on_its_second_screen(site, new_page):
    page = new_page(viewport={"width": 390, "height": 664})
    page.goto(site.url)
    assert page.get_by_role("heading", name="Klondike").bounding_box()["y"] < 2 * 664


def test_the_games_menu_opens_and_closes_by_keyboard(site, page):
    page.goto(site.url + "/help/")
    page.get_by_role("button", name="Games").press("Enter")
    expect(page.locator("#games-menu")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#games-menu")).to_be_hidden()
