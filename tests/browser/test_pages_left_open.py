"""The daily pages over midnight, and the admin's Pools page when its server fails."""

import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from games.deals.models import Pool
from games.jobs import pulses
from tests.browser.pages import check, submit
from tests.support.daily import make_board, press_start
from tests.support.games import fill_pool, make_user
from tests.support.site import PASSWORD

pytestmark = pytest.mark.browser

HOUR = 3600


@pytest.fixture
def visit(live_server, page, client):
    """Opens a page as a user, in a browser whose clock the test moves."""

    def open_as(user, path):
        client.force_login(user)
        cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value}
        page.context.add_cookies([cookie | {"url": live_server.url}])
        page.clock.install()
        page.goto(live_server.url + path)

    return open_as


@pytest.fixture
def sleep(page, time):
    """Time passes for the site and the device, and no timer fires meanwhile."""

    def for_hours(hours):
        time.passes(hours=hours)
        page.clock.fast_forward(hours * HOUR * 1000)

    return for_hours


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        ("/", "Four by Ten"),
        ("/daily/", "Daily boards"),
        ("/four-by-ten/daily/2020-06-14/", "Four by Ten daily"),
    ],
)
def test_a_daily_page_follows_midnight_and_the_close(
    page, client, time, visit, sleep, path, heading
):
    make_board(days_ahead=-1)
    client.force_login(ada := make_user())
    game = press_start(client, make_board())
    page.set_viewport_size({"width": 360, "height": 640})
    visit(ada, path)
    carried = page.locator(".notice", has_text="from 15 June is still under way")
    expect(carried).to_have_count(0)

    sleep(13)
    expect(carried.get_by_role("link")).to_have_attribute("href", game.get_absolute_url())
    expect(carried.get_by_role("timer")).to_contain_text(re.compile(r"^(1:00:00|5\d:)"))
    # The page has reloaded itself, and needs its script before it is cut off.
    page.wait_for_load_state()
    check(page, heading)

    page.context.set_offline(True)
    sleep(1)
    expect(carried).to_be_hidden()
    page.context.set_offline(False)
    page.clock.fast_forward(5000)
    expect(carried).to_have_count(0)


def test_at_midnight_a_page_waits_for_a_site_that_is_down(page, time, visit, sleep):
    make_board()
    make_board(days_ahead=1)
    visit(make_user(), "/four-by-ten/daily/")
    page.context.set_offline(True)
    sleep(12)
    expect(page.get_by_text("have moved on since")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_hidden()

    page.context.set_offline(False)
    expect(page.locator(".eyebrow")).to_have_text("Tuesday 16 Jun 2020")
    expect(page.get_by_role("timer")).to_contain_text(re.compile("24:00:00|23:5"))


def test_setting_the_devices_clock_changes_no_countdown(page, time, visit):
    visit(make_user(), "/daily/")
    page.evaluate("window.kept = true")
    with page.expect_response("**/daily/?clock"):
        page.clock.fast_forward(30 * HOUR * 1000)
    expect(page.get_by_role("timer")).to_contain_text(re.compile("12:00:00|11:5"))
    assert page.evaluate("window.kept")


@pytest.fixture
def pools(page, visit, workers):
    fill_pool()
    pulses.record([pulses.BEAT])
    boss = make_user("Boss", is_staff=True, is_superuser=True)
    boss.set_password(PASSWORD)
    boss.save()
    visit(boss, "/admin/deals/pool/")
    return boss


@pytest.mark.parametrize(
    "fault",
    [lambda route: route.abort(), lambda route: route.fulfill(status=503), lambda route: None],
    ids=["down", "failing", "hanging"],
)
def test_the_pools_page_says_when_the_server_fails_and_recovers(page, pools, fault):
    alive = page.get_by_text("1 alive").first
    expect(alive).to_be_visible()
    page.route("**/live/", fault)
    expect(page.get_by_text("The server is not answering")).to_be_visible()
    expect(alive).to_be_hidden()

    Pool.objects.update(target=8)
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator("#number-ten-size")).to_contain_text("5 / 8")
    expect(alive).to_be_visible()
    expect(page.get_by_text("The server is not answering")).to_be_hidden()


def test_a_target_typed_before_a_logout_is_saved_by_enter_after_a_login(page, pools):
    target = page.get_by_label("Target for number-ten")
    target.fill("9")
    Session.objects.all().delete()
    expect(page.get_by_text("no longer logged in")).to_be_visible()
    check(page, "Pools")

    other = page.context.new_page()
    other.goto(page.url)
    submit(other, "Log in", {"Email address": pools.email, "Password": PASSWORD})
    other.close()
    expect(page.get_by_text("no longer logged in")).to_be_hidden()
    target.press("Enter")
    expect(page.locator(".messagelist")).to_contain_text("changed successfully")
    assert Pool.objects.get().target == 9
