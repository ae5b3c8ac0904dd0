"""The site in the engines other than Chromium's: Safari 16's WebKit, today's, and Firefox.

With SCREENSHOTS set to a folder, every kind of page is saved there, light and dark.
"""

import os
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from games.play.models import Game
from games.rules import VARIANTS
from tests.browser import drivers
from tests.browser.test_table_screens import FAULTS, tallest
from tests.support.analysis import SURE
from tests.support.coach import PARKING, given_up, reviewed
from tests.support.daily import make_board
from tests.support.games import fill_pool, make_game, run_jobs
from tests.support.site import wait_for

pytestmark = pytest.mark.browser

BACKGROUNDS = {"light": "rgb(245, 237, 220)", "dark": "rgb(23, 18, 14)"}
FELTS = {"light": "rgb(27, 107, 74)", "dark": "rgb(20, 80, 58)"}


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(start, id=start.__name__, marks=pytest.mark.xdist_group(start.__name__))
        for start in (drivers.old_webkit, drivers.webkit, drivers.firefox)
    ],
)
def engine(request):
    with request.param() as driver:
        yield request.param.__name__, driver


@pytest.fixture
def window(engine, live_server, transactional_db, client, guest):
    window = drivers.Window(engine[1], live_server.url)
    window.become(client)
    yield window
    window.driver.get("about:blank")


def test_a_game_is_played_by_click_drag_and_key(window):
    window.open("/freecell/deal/1/", "[data-ready]")
    window.click('[data-card="6S"]')
    window.until('[data-version="1"] [data-pile="c1"] [data-card="6S"]')
    window.drag('[data-card="9C"]', '[data-pile="c4"]')
    window.until('[data-version="2"] [data-pile="c4"] [data-card="9C"]')
    window.press("u")
    window.until('[data-version="3"] [data-pile="t2"] [data-card="9C"]')
    window.press("1", Keys.ARROW_RIGHT, Keys.ENTER)
    window.until('[data-version="4"] [data-pile="c2"] [data-card="9C"]')


def test_a_move_is_tried_on_the_analysis_board_and_the_best_are_drawn(window, guest, workers):
    game = make_game(guest, "klondike", board=SURE)
    window.open(f"{game.get_absolute_url()}analysis/", "[data-ready]")
    wait_for(lambda: run_jobs() or window.has(".arrows .best"), "the arrows")
    if folder := os.environ.get("SCREENSHOTS"):
        window.driver.save_screenshot(Path(folder, f"{window.driver.name}-analysis.png"))
    window.drag('[data-card="QS"]', '[data-pile="f4"]')
    window.until('[data-pile="t1"] [data-imagined]')
    window.press(Keys.ARROW_LEFT)
    window.until('[data-pile="t1"] [data-card="QS"]')


def test_the_waste_goes_back_and_a_game_is_won_with_sound(window, guest):
    guest.prefer(sounds=True)
    board = "Foundations: C-K D-K H-K S-J\n: KS" + "\n:" * 6 + "\nTalon: QS"
    window.open(make_game(guest, "klondike", board=board).get_absolute_url(), "[data-ready]")
    for version, pile in enumerate("wsw", 1):
        window.click('[data-pile="s"]')
        window.until(f'[data-version="{version}"] [data-pile="{pile}"] .card')
    window.drag('[data-card="QS"]', '[data-pile="f4"]')
    wait_for(lambda: window.has(".celebration .card"), "the celebration")
    window.press(Keys.ESCAPE)
    window.until(".table-notice.won")
    assert "You won" in window.find(".table-notice.won").text


def test_moves_outlive_a_cut_and_a_reload_and_leaving_stops_the_clock(
    engine, window, client, guest, link
):
    fill_pool(size=1)
    game = make_game(guest, "four-by-ten", number=723186508)
    far = drivers.Window(engine[1], link.url)
    far.driver.get(f"{link.url}/robots.txt")
    far.driver.add_cookie({"name": "sessionid", "value": client.cookies["sessionid"].value})
    far.open(game.get_absolute_url(), "[data-ready]")
    wait_for(lambda: far.run("return Boolean(navigator.serviceWorker.controller)"), "the worker")
    far.click('[data-card="6D"]')
    far.until('[data-move-count="1"]')
    far.open("/help/")
    wait_for(lambda: Game.objects.filter(clock_at=None).exists(), "the clock to stop", 15)

    far.open(game.get_absolute_url(), "[data-ready]")
    link.cut()
    for card in ("TH", "7D", "4C"):
        far.click(f'[data-card="{card}"]')
    far.until("#connection:not(:empty)")
    # Firefox's driver would reload with Shift held down, which passes the worker by.
    far.run("location.reload()")
    far.until("#unsent:not([hidden])")
    link.mend()
    far.until('[data-move-count="4"]')


def test_cards_have_ranks_and_the_tallest_pile_is_in_view(engine, window, guest):
    for slug in ("number-ten", "four-by-ten"):
        rules = VARIANTS[slug]
        board = tallest(rules) + "\n:" * (rules.piles - 1)
        window.open(make_game(guest, slug, board=board).get_absolute_url(), "[data-ready]")
        for size in [None] if engine[0] == "old_webkit" else [(500, 800), (700, 440), (1280, 800)]:
            if size:
                window.driver.set_window_size(*size)
            assert window.run(f"return ({FAULTS})()") == [], size
            card = window.find('[data-card="AS"]').rect
            assert card["width"] > 30
            assert card["height"] == pytest.approx(card["width"] * 1.4, abs=1.5)
        rank = '[data-card="TH"] > i'
        assert window.style(rank, "content", "::before").strip('"').startswith("10")
        assert float(window.style(rank, "fontSize", "::before")[:-2]) > card["width"] / 5
        assert "♣" in window.style('[data-pile="f1"]', "content", "::before")


def test_the_places_in_a_picture_of_a_game_have_the_shape_of_a_card(window):
    window.open("/number-ten/rules/")
    for part in (".card", ".spot", ".home"):
        width, height = (window.style(f".picture {part}", side) for side in ("width", "height"))
        assert float(height[:-2]) == pytest.approx(float(width[:-2]) * 1.4, abs=1), part


def test_menus_and_dialogs_open_and_close(window):
    def is_shown():
        return window.run(
            """const { x, y } = arguments[0].getBoundingClientRect();
            return arguments[0].contains(document.elementFromPoint(x + 20, y + 20))""",
            window.find("#games-menu"),
        )

    window.open("/freecell/deal/1/", "[data-ready]")
    assert not is_shown()
    for close in (lambda: window.press(Keys.ESCAPE), lambda: window.click('[data-card="TC"]')):
        window.click(".site-header summary")
        window.until('.site-header [aria-expanded="true"]')
        assert is_shown()
        close()
        window.until('.site-header [aria-expanded="false"]')
        assert not is_shown()
    assert window.has('[data-pile="t8"] [data-card="TC"]')

    window.click("#more-menu > summary")
    window.until("#more-menu[open]")
    window.click('#more-menu [data-dialog="keys"]')
    window.until("#keys[open]")
    window.click("#keys h2")
    assert window.has("#keys[open]")
    window.click_at(3, 300)
    window.until("#keys:not([open])")

    window.click(".site-header summary")
    window.until(".site-header [open]")
    window.run("arguments[0].scrollTop = 9999", window.find("#games-menu"))
    window.click('#games-menu a[href="/help/"]')
    window.until(".guide, .prose")


def each_theme(window):
    """Switched as the settings dialog does it, which spares loading every page twice."""
    for theme in BACKGROUNDS:
        window.run("document.documentElement.dataset.theme = arguments[0]", theme)
        window.until("body")
        yield theme


def test_every_kind_of_page_has_its_colours_and_fits(engine, window, guest, workers):
    def look(name):
        for theme in each_theme(window):
            look_in(theme, name)

    def look_in(theme, name):
        assert window.style("body", "backgroundColor") == BACKGROUNDS[theme], name
        assert window.style(".old-browser", "display") == "none", name
        assert window.run("return document.documentElement.scrollWidth <= innerWidth"), name
        if window.has(".felt"):
            assert window.style(".felt", "backgroundColor") == FELTS[theme], name
        if folder := os.environ.get("SCREENSHOTS"):
            window.driver.save_screenshot(Path(folder, f"{engine[0]}-{theme}-{name}.png"))

    guest.prefer(theme="light")
    lost = given_up(guest, "four-by-ten", " ".join(PARKING[:7]))
    reviewed(lost)
    pages = {
        "home": "/",
        "rules": "/number-ten/rules/",
        "daily": make_board().get_absolute_url(),
        "solver": "/solver/",
        "review": f"{lost.get_absolute_url()}review/",
        "replay": f"{lost.get_absolute_url()}replay/",
        "statistics": "/stats/",
        "four-by-ten": "/four-by-ten/deal/2/",
        "number-ten": "/number-ten/deal/1/",
    }
    for name, path in pages.items():
        window.open(path, "[data-ready]" if "/deal/" in path or name == "replay" else "main")
        look(name)
    window.run("document.getElementById('settings').showModal()")
    window.until("#settings[open]")
    look("settings")

    window.open("/accounts/login/")
    for theme in each_theme(window):
        look_in(theme, "login")
        for field in ('[name="login"]', '[name="password"]'):
            assert window.style(field, "borderTopWidth") == "1px"
            assert window.style(field, "borderTopColor") != window.style(field, "backgroundColor")
            assert window.style(field, "backgroundColor") != "rgba(0, 0, 0, 0)"
