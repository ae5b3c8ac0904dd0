"""The site in a made-up language, on the narrowest phone: no unmarked text, and no overflow."""

from pathlib import Path

import pytest
from django.test import Client
from playwright.sync_api import expect

from accounts.tokens import issue_token
from games.clubs import members
from games.puzzles import attempts
from games.puzzles.lessons import LESSONS
from games.rules import VARIANTS
from tests.support import puzzles
from tests.support.challenges import begin, give_up, make_challenge
from tests.support.coach import lucky_win, pile_wasted, reviewed
from tests.support.daily import make_board, record_result
from tests.support.games import fill_pool, make_game, make_user, run_jobs
from tests.support.play import click

pytestmark = pytest.mark.browser

FAULTS = Path(__file__).with_name("pseudo.js").read_text().strip().removesuffix(";")
#: Latin letters that stay: the site's name, addresses, the script's placeholders and notation.
STAYS = "|".join(
    [
        r"Solitaire|UTC|\b[AP]M\b|^-?Infinity$|\S+@example\.org|https?://\S+|\{\w+\}",
        r"\b[ATJQK][CDHS]\b|\b[CDHS]-[ATJQK]\b|\b[tcfsw]\d*-[tcfsw]\d*\b",
    ]
)
FOR_VISITORS = [
    *("/", "/help/", "/rules/", "/daily/", "/four-by-ten/daily/", "/puzzles/", "/solver/"),
    *("/challenges/", "/clubs/", "/stats/", "/settings/", "/contact/", "/no/such/page/"),
    *("/accounts/login/", "/accounts/signup/", "/accounts/password/reset/", "/freecell/deal/0/"),
    "/puzzles/learn/number-ten/",
    "/solver/freecell/?board=AS+AS",
    *(f"/{slug}/rules/" for slug in VARIANTS),
]
FOR_MEMBERS = [
    *("/", "/four-by-ten/daily/", "/puzzles/", "/challenges/", "/clubs/", "/stats/", "/history/"),
    *("/accounts/", "/accounts/email/", "/accounts/password/change/", "/accounts/delete/"),
]
STUCK = "".join(f": 3{suit} K{suit}\n" for suit in "CDHS" * 2) + ": 7S 9S\n" * 2


class Walk:
    def __init__(self, table):
        self.table, self.page, self.faults = table, table.page, set()

    def look(self, where):
        for fault in self.page.evaluate(FAULTS, STAYS):
            if fault not in self.faults:
                self.faults.add(fault)
                print(f"{where}: {fault}")

    def visit(self, path):
        assert self.page.goto(self.table.server.url + path).status < 500, path
        self.look(path)

    def open_each(self, where, selector="details.menu"):
        for each in self.page.locator(selector).all():
            each.evaluate("(each) => each.showModal ? each.showModal() : (each.open = true)")
            self.look(f"{where}, open")
            each.evaluate("(each) => each.close ? each.close() : (each.open = false)")

    def sit(self, game, where):
        self.table.open(self.table.server.url + game.get_absolute_url())
        self.look(where)

    def send_empty_form(self, path):
        self.visit(path)
        form = self.page.locator("main form[method=post]").first
        with self.page.expect_navigation():
            form.evaluate("(form) => HTMLFormElement.prototype.submit.call(form)")
        self.look(f"{path}, sent empty")


def furnish(user):
    """Gives an account something on every page, and returns the pages that this adds."""
    player, rival = user.player, make_user("rival")
    rival.rename("Ŕîṽáļ")
    issue_token(user, "ƀöţ")
    record_result(rival.player, make_board(days_ahead=-2), 100)
    lost, won = pile_wasted(player), lucky_win(player)
    for game in (lost, won):
        reviewed(game)
    click(make_game(player, "spider-two-suits"), "s")
    club = members.found(player, "Çļûƀ", ["number-ten", "four-by-ten"])
    members.join(rival.player, club)
    challenge = make_challenge(player, "")
    for each in (player, rival.player):
        give_up(begin(challenge, each, ""))
    puzzle = puzzles.make_puzzle()
    tried = puzzles.attempt_at(player, puzzle.solution, puzzle)
    return [
        *(f"/games/{lost.pk}/{part}/" for part in ("review", "replay", "analysis", "challenge")),
        *(f"/games/{won.pk}/review/", f"/games/{tried.pk}/puzzle/solution/"),
        *(f"/games/{game.pk}/" for game in (lost, won, tried)),
        *(f"/clubs/{club.key}/{part}" for part in ("", "members/", "close/")),
        *(f"/challenges/{challenge.token}/", f"/players/{user.pk}/", f"/puzzles/{puzzle.pk}/"),
    ]


def walk_the_table(walk, player):
    table, page = walk.table, walk.page
    player.prefer(live_status=True, live_chance=True)
    walk.sit(make_game(player, number=fill_pool()[0].number), "table")
    walk.open_each("table", "details.menu, dialog")
    table.press("h")
    table.marked()
    run_jobs()
    walk.look("table, hint")
    table.press("s", "u")
    table.settled().drag("t1", "f1")
    table.settled().press("p")
    expect(table.state).to_have_attribute("data-notice", "paused")
    walk.look("table, paused")
    player.prefer(live_status=False, live_chance=False)
    for slug in ("four-by-ten", "pyramid"):
        walk.sit(make_game(player, slug), slug)
    walk.sit(make_game(player, board=STUCK), "table, stuck")
    expect(table.state).to_have_attribute("data-notice", "stuck")
    walk.sit(attempts.start_lesson(player, LESSONS["four-by-ten-relay"]).game, "lesson")
    walk.open_each("lesson", "dialog")
    page.context.set_offline(True)
    table.click("c1")
    expect(table.banner).not_to_be_empty()
    walk.look("table, offline")
    page.context.set_offline(False)
    table.settled()


def test_every_text_is_marked_and_fits(new_table, pseudo_language, workers, settings):
    walk = Walk(new_table(viewport={"width": 360, "height": 640}, has_touch=True))
    page, url = walk.page, walk.table.server.url
    make_board()
    page.goto(f"{url}/help/")
    with page.expect_navigation():
        page.locator(f'.languages [value="{pseudo_language}"]').press("Enter")
    expect(page).to_have_url(f"{url}/help/")
    walk.open_each("/help/")
    for path in FOR_VISITORS:
        walk.visit(path)
    for path in ("/accounts/signup/", "/contact/", "/solver/"):
        walk.send_empty_form(path)

    user, client = make_user(), Client()
    user.rename("Áðá")
    client.force_login(user)
    name = settings.SESSION_COOKIE_NAME
    page.context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": url}])
    for path in [*furnish(user), *FOR_MEMBERS]:
        walk.visit(path)
    walk.open_each("/accounts/")
    walk_the_table(walk, user.player)
    assert not len(walk.faults), "The output says where each fault was first seen."


def test_the_walk_sees_each_kind_of_fault(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.set_content(
        """<p>[Ĝööð] <code>t1-t2 kept</code></p><p>Plain</p><input placeholder="Name">
        <i data-moved="[{card}]" data-said="Undone."></i><meter value="0,5"></meter>
        <template><b>Later</b></template>
        <div style="width: 40px; overflow: hidden">[Ļööööööööööñĝ]</div>"""
    )
    assert [fault.partition(" in ")[0] for fault in page.evaluate(FAULTS, STAYS)] == [
        *("unmarked", "unmarked placeholder", "unmarked data-said", "decimal comma"),
        *("unmarked", "overflow"),
    ]


def test_the_language_is_changed_at_the_table_and_the_game_goes_on(table, pseudo_language):
    table.sit().press("s")
    before = table.settled().piles()
    table.page.locator("dialog#settings").evaluate("(dialog) => dialog.showModal()")
    table.page.get_by_label("Language", exact=True).select_option(pseudo_language)
    with table.page.expect_navigation():
        table.page.locator("#settings").get_by_role("button", name="Done").click()
    expect(table.page.locator("html")).to_have_attribute("lang", pseudo_language)
    assert table.ready().piles() == before


def test_save_on_the_settings_page_takes_the_language_too(page, live_server):
    page.goto(f"{live_server.url}/settings/")
    page.get_by_label("Language", exact=True).and_(page.locator("select")).select_option("de")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Einstellungen")
