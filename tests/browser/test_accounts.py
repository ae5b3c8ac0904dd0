import email
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import check, sign_up, submit
from tests.browser.table import Table
from tests.support.provider import provider
from tests.support.site import PASSWORD, Site

pytestmark = [pytest.mark.browser, pytest.mark.stack]

PLAY_A_MONTH = """
from datetime import timedelta
from django.utils import timezone
from tests.support.games import make_game
player = Player.objects.get(user__public_name="Ada")
for n in range(1, 61):
    then = timezone.now() - timedelta(days=n * n % 23, minutes=n)
    status = "playing" if n % 20 == 0 else "won" if n % 4 else "abandoned"
    make_game(
        player, ["number-ten", "four-by-ten", "freecell"][n % 3], number=n * 7919, status=status,
        created_at=then, started_at=then, finished_at=None if status == "playing" else then,
        clock_ms=200_000 + n * 9100, move_count=90 + n,
    )
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A site with mail and a provider, both switched on by the environment alone."""
    folder = tmp_path_factory.mktemp("club")
    mail = {"EMAIL_URL": f"filemail:///{folder}/mail", "SOLITAIRE_RATE_LIMITS": "off"}
    with provider() as env, Site(folder, **env, **mail) as running:
        yield running


def mailed_link(site, page):
    """The newest link, once the page has said by itself that its mail went."""
    expect(page.get_by_text("We have sent the mail")).to_be_visible(timeout=60_000)
    newest = max((site.folder / "mail").iterdir(), key=lambda path: path.stat().st_mtime)
    body = email.message_from_bytes(newest.read_bytes()).get_payload(decode=True).decode()
    return re.search(r"http\S+/accounts/\S+", body)[0]


def test_signing_up_keeps_the_game_in_progress(site, page):
    table = Table(page).open(f"{site.url}/number-ten/deal/1/")
    table.click("s")
    table.settled()
    expect(page.locator("[data-pile=s]")).to_have_attribute("data-count", "63")
    page.get_by_role("link", name="Log in").click()
    page.get_by_role("link", name="Sign up").click()
    sign_up(page, "Keeper")
    page.goto(f"{site.url}/number-ten/")
    expect(page.get_by_role("link", name="Keeper")).to_be_visible()
    expect(page.locator("[data-pile=s]")).to_have_attribute("data-count", "63")


def test_a_social_sign_up_chooses_its_own_name_and_leads_on(club, page):
    page.goto(f"{club.url}/accounts/login/?next=/stats/")
    submit(page, "Continue with Card Club")
    check(page, "Choose your public name")
    expect(page.get_by_label("Public name")).to_be_empty()
    submit(page, "Sign up", {"Public name": "Grace"})
    check(page, "Your statistics")
    expect(page.get_by_role("link", name="Grace", exact=True)).to_be_visible()
    page.goto(f"{club.url}/accounts/3rdparty/")
    submit(page, "Disconnect")
    expect(page.get_by_role("alert")).to_contain_text("no password")
    check(page, "Other ways to log in")
    page.goto(f"{club.url}/accounts/password/change/")
    check(page, "Set a password")


def test_every_page_is_accessible_on_a_phone(club, new_page):
    page = new_page(viewport={"width": 360, "height": 640})

    def visit(pages):
        for path, heading in pages.items():
            page.goto(club.url + path)
            check(page, heading)

    visit(
        {
            "/accounts/inactive/": "Account suspended",
            "/accounts/oidc/sso/login/": "Continue on another site",
            "/accounts/3rdparty/login/cancelled/": "Login cancelled",
            "/accounts/3rdparty/login/error/": "Login failed",
            "/accounts/password/reset/key/done/": "Password changed",
            "/accounts/signup/": "Sign up",
        }
    )
    submit(
        page,
        "Sign up",
        {"Email address": "ada@exmaple.org", "Public name": "Ada", "Password": PASSWORD},
    )
    check(page, "Confirm your email address")
    page.get_by_role("link", name="Correct the address").click()
    submit(page, "Sign up", {"Email address": "ada@example.org", "Password": PASSWORD})
    page.goto(mailed_link(club, page))
    check(page, "Confirm your email address")
    submit(page, "Confirm")

    club.shell(PLAY_A_MONTH)
    page.goto(f"{club.url}/accounts/")
    submit(page, "Make a token", {"Name of the new token": "My bot"})
    check(page, "Your new token")
    page.goto(f"{club.url}/accounts/email/")
    changes = {"New email address": "countess@example.org", "Your password": PASSWORD}
    submit(page, "Change email address", changes)
    check(page, "Change your email address")
    visit(
        {
            "/accounts/": "Ada",
            "/accounts/password/change/": "Change your password",
            "/accounts/reauthenticate/": "Confirm that it is you",
            "/accounts/delete/": "Delete your account",
            "/stats/": "Your statistics",
            "/history/": "Your games",
            "/contact/": "Contact",
            "/accounts/logout/": "Log out",
        }
    )
    submit(page, "Log out")

    page.goto(f"{club.url}/accounts/login/")
    submit(page, "Log in", {"Email address": "ada@example.org", "Password": "a guess"})
    check(page, "Log in")
    visit({"/accounts/password/reset/": "Reset your password"})
    submit(page, "Send the link", {"Email address": "ada@example.org"})
    check(page, "Your link to a new password")
    page.goto(mailed_link(club, page))
    check(page, "Choose a new password")
    submit(page, "Save and log in", {"New password": PASSWORD, "New password again": PASSWORD})
    check(page, "Your API tokens still work")


def test_a_message_survives_logging_out_on_another_tab(site, page):
    page.goto(f"{site.url}/accounts/signup/")
    sign_up(page, "Writer")
    page.goto(f"{site.url}/freecell/deal/1/")
    page.goto(f"{site.url}/contact/")
    other = page.context.new_page()
    other.goto(f"{site.url}/accounts/")
    submit(other, "Log out")
    submit(page, "Send", {"Message": "Typed\nwith care"})
    check(page, "Not sent yet")
    submit(page, "Log in first")
    submit(page, "Log in", {"Email address": "writer@example.org", "Password": PASSWORD})
    submit(page, "Send it now")
    expect(page.get_by_role("status")).to_contain_text("has reached us")
    stored = "SELECT variant FROM feedback_message WHERE text = 'Typed\nwith care'"
    assert site.sql(stored) == [("freecell",)]


def test_a_double_click_sends_an_account_form_once(site, page):
    page.goto(f"{site.url}/accounts/password/reset/")
    page.get_by_label("Email address").fill("nobody@example.org")
    sent = page.evaluate(
        """() => {
            let sent = 0;
            addEventListener("submit", (event) => {
                sent += !event.defaultPrevented;
                event.preventDefault();
            });
            const button = document.querySelector("main button");
            button.click();
            button.click();
            return sent;
        }"""
    )
    assert sent == 1
