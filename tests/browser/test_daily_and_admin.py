"""The multi-user product, on PostgreSQL and Redis with real workers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import check, sign_up, submit
from tests.browser.table import Table
from tests.support.player import NOTHING_AUTOMATIC, ApiPlayer
from tests.support.site import PASSWORD

pytestmark = [pytest.mark.browser, pytest.mark.stack]

PATIENT = 240_000


def play_all_but_the_ending(site, table):
    """The board's own line, posted as the table would, since the API would end the ranking."""
    player = ApiPlayer(site.url, table.page.context.cookies())
    path = table.page.locator("#table").get_attribute("data-url")
    [(line,)] = site.sql(
        "SELECT line FROM daily_board JOIN daily_attempt ON board_id = daily_board.id"
        f" WHERE game_id = '{path.split('/')[2]}'"
    )
    for version, move in enumerate(line.split()[:-6]):
        source, target = move.split("-")
        assert player.submit(f"{path}move/", version=version, source=source, target=target).ok
    return table.open(site.url + path)


def test_a_guest_signs_up_wins_the_daily_and_is_on_the_leaderboard(full_site, new_page):
    page = new_page(
        timezone_id="Asia/Kolkata",
        locale="en-GB",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page.goto(f"{full_site.url}/four-by-ten/daily/")
    page.get_by_role("main").get_by_role("link", name="Sign up").click(timeout=PATIENT)
    sign_up(page, "Winner")

    check(page, "Four by Ten daily")
    # The boundary is midnight UTC, and is shown in local time.
    expect(page.locator("[data-local-time]")).to_contain_text("5:30")
    expect(page.locator("[data-card]")).to_have_count(0)
    player = ApiPlayer(full_site.url, page.context.cookies())
    assert player.submit("/settings/table/", **NOTHING_AUTOMATIC).ok
    submit(page, "Start")

    table = play_all_but_the_ending(full_site, Table(page).ready())
    table.button("Hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("assisted")
    table.button("Take help").click()
    table.click(table.marked()["source"])
    table.follow_hints()
    page.get_by_role("link", name="See the leaderboard").click()

    expect(page.locator("tr.mine")).to_contain_text(re.compile(r"Winner.*assisted", re.S))
    expect(page.get_by_text("Current streak 1")).to_be_visible()
    page.get_by_role("button", name="Copy my result").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "with help" in page.evaluate("navigator.clipboard.readText()")
    page.set_viewport_size({"width": 360, "height": 640})
    check(page, "Four by Ten daily")
    for path, heading in {"/daily/": "Daily boards", "/api/docs/": "API reference"}.items():
        page.goto(full_site.url + path)
        check(page, heading)


def test_an_admin_retires_a_deal_and_watches_the_pool_refill(full_site, page):
    full_site.manage(
        *("createsuperuser", "--noinput", "--email", "boss@example.org", "--public_name", "Boss"),
        DJANGO_SUPERUSER_PASSWORD=PASSWORD,
    )
    overview = f"{full_site.url}/admin/deals/pool/"
    page.goto(overview)
    submit(page, "Log in", {"Email address": "boss@example.org", "Password": PASSWORD})
    expect(page.locator("#signs .alive")).to_have_count(3)
    check(page, "Pools")
    size = page.locator("#number-ten-size")
    size.get_by_role("link", name="500 / 500").click()
    page.locator("#result_list tbody a").first.click()
    expect(page.locator(".staff-board [data-card]")).to_have_count(104)

    # Held still, or the pool would be full again before anyone could look.
    [worker] = full_site.children("pools")
    worker.suspend()
    try:
        page.get_by_role("button", name="Retire this deal").click()
        expect(page.locator(".messagelist")).to_contain_text("Retired: 1")
        page.goto(overview)
        expect(size).to_contain_text("499 / 500")
    finally:
        worker.resume()
    expect(size).to_contain_text("500 / 500", timeout=PATIENT)
