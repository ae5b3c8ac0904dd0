import pytest
from playwright.sync_api import expect

from tests.browser.pages import EVERY_RULE, SMALL_TEXT, check, violations
from tests.browser.table import PHONE
from tests.support.challenges import begin, give_up, make_challenge
from tests.support.coach import play
from tests.support.games import make_user

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_the_guides_fit_and_pass_axe(site, new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 640})
    for path in ("/", "/rules/", "/four-by-ten/rules/", "/help/", "/no/such/page/"):
        page.goto(site.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        assert not page.evaluate(SMALL_TEXT), path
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


def test_every_screen_has_the_same_places_and_a_long_name_whole(new_page, live_server, settings):
    settings.SITE_NAME = "The Featherstonehaugh Family Card Room"
    page = new_page(java_script_enabled=False)
    page.goto(f"{live_server.url}/clubs/")
    places = page.locator(".site-header nav > a, .site-header summary")
    expect(places).to_have_text(["Games", "Daily", "Puzzles", "Friends", "You"])
    expect(places.and_(page.locator("[aria-current]"))).to_have_text("Friends")
    for width in (1280, 768, 320):
        page.set_viewport_size({"width": width, "height": 640})
        boxes = [each.bounding_box() for each in places.all()]
        assert len({box["y"] for box in boxes}) == 1, width
        assert [box["x"] for box in boxes] == sorted(box["x"] for box in boxes), width
        assert boxes[-1]["x"] + boxes[-1]["width"] <= width + 1
        assert page.locator(".logo span").evaluate("(e) => e.scrollWidth <= e.clientWidth"), width
    places.last.click()
    page.get_by_role("link", name="History").click()
    expect(places.and_(page.locator("[aria-current]"))).to_have_text("You")


def test_a_phone_shows_resume_and_a_friends_result_on_its_first_screen(new_table):
    table = new_table(**PHONE).sit()
    page, game = table.page, play(table.game, "s-w")
    assert page.locator(".site-header").bounding_box()["height"] == 44
    challenge = make_challenge(game.player)
    give_up(begin(challenge, make_user("Tom").player))
    page.goto(table.server.url)
    check(page, "Number Ten")
    for name in ("Resume", "Results"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    assert page.evaluate("async () => (await document.fonts.load('1em \"Young Serif\"')).length")
