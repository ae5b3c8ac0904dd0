"""The analysis board and the live chance in a browser. The test itself does the workers' part."""

import re

import pytest
from playwright.sync_api import expect

from games.jobs.models import Job
from games.play.models import Game
from tests.browser.pages import check, intercept, submit
from tests.browser.table import PHONE, Gate
from tests.support.analysis import SURE
from tests.support.coach import play
from tests.support.games import run_jobs
from tests.support.site import wait_for

pytestmark = pytest.mark.browser

NEARLY_SURE = re.compile(r"about 9\d%")
BOARD = """
    Stock: 7D 2C QH 4S
    : <5C> <3C> 9H 8S
    : KC TS
    : KD TC
    : 5D
    : AD
"""


class Analysis:
    def __init__(self, table):
        self.table, self.page = table, table.page
        self.place = self.page.locator("#analysis-place")
        self.chances = self.page.locator("#analysis-chances")
        self.tried = self.page.locator(".tried button")

    def open(self, query=""):
        self.page.goto(f"{self.table.server.url}/games/{self.table.game.pk}/analysis/{query}")
        return self.idle()

    def idle(self):
        self.page.wait_for_selector("#analysis[data-ready]:not([data-busy])")
        return self

    def shows(self, **piles):
        found = self.idle().table.piles()
        assert {name: found[name] for name in piles} == piles

    def rated(self):
        worked_until(self.chances.locator('[data-then="rest"]'))
        return self


def worked_until(locator):
    wait_for(lambda: run_jobs() or locator.count(), "the worker's answer to show")


def test_moves_are_tried_stepped_through_and_kept(table, workers):
    play(table.sit(board=BOARD).game, "s-w t1-t2:2")
    page, analysis = table.page, Analysis(table)
    page.goto(f"{table.server.url}/games/{table.game.pk}/replay/#move-1")
    page.wait_for_selector("#replay[data-ready]")
    submit(page, "Analyse from here, as help")
    expect(analysis.idle().place).to_have_text("Move 1 of 2")

    table.drag("9H", "5D")
    expect(page.locator("#picking-speech")).to_contain_text("9 of hearts cannot go to Pile 4.")
    table.drag("9H", "t3")
    analysis.shows(t1="## 3C", t3="KD TC 9H 8S")
    expect(page.locator("[data-imagined]")).to_have_count(0)
    table.click("s")
    imagined = analysis.idle().table.piles()["w"]
    expect(page.get_by_role("button", name=", imagined")).to_have_count(1)
    expect(page.get_by_text("Imagined card")).to_be_visible()
    check(analysis.rated().page, "Analysis")

    table.press("ArrowLeft", "ArrowLeft")
    analysis.shows(t1="## ## 9H 8S", w="7D")
    table.click("AD")
    analysis.shows(f2="AD")
    page.reload()
    analysis.shows(f2="AD", t3="KD TC")
    expect(analysis.tried).to_have_count(3)
    page.get_by_role("link", name="Replay").click()
    expect(page.get_by_role("slider")).to_have_value("1")
    page.go_back()
    analysis.shows(f2="AD")
    analysis.tried.nth(1).click()
    analysis.shows(w=imagined, f2="")
    table.button("Leave this line").click()
    table.press("End")
    analysis.shows(t2="KC TS 9H 8S")
    assert Game.objects.get().move_count == 2


def test_it_is_played_by_keyboard_and_no_move_waits_for_an_answer(table, workers):
    analysis, page = Analysis(table.sit(board=BOARD)).open(), table.page
    expect(analysis.place).to_have_text("Start")
    table.find("8S").focus()
    table.press("ArrowUp", " ")
    expect(page.locator("#picking-speech")).to_contain_text("It can go to: Pile 2, Pile 3")
    gate = Gate(page, "**/analysis/")
    table.press("3", " ", "s", "s")
    found = table.piles()
    assert (found["t3"], found["s"]) == ("KD TC 9H 8S", "## ##")
    gate.open()
    expect(analysis.tried).to_have_count(3)
    expect(page.locator("#picking-speech")).to_contain_text("from Pile 1 to Pile 3. Turned up:")

    before = analysis.idle().table.piles()
    intercept(page, "**/analysis/", lambda route: route.abort())
    table.press("s")
    expect(page.locator("#picking-speech")).to_contain_text("that move was not made")
    analysis.shows(**before)


def test_on_a_phone_a_best_move_is_played_and_a_late_answer_is_dropped(new_table, workers):
    table = new_table(**PHONE).sit("klondike", board=SURE)
    analysis, page = Analysis(table).open().rated(), table.page
    expect(analysis.chances).to_contain_text("Estimate")
    expect(page.locator(".arrows .best text").first).to_have_text(re.compile(r"9\d%"))
    check(page, "Analysis")

    held = []

    def hold_chances(route):
        held.append(route) if "ask=chances" in route.request.post_data else route.continue_()

    intercept(page, "**/analysis/", hold_chances)
    analysis.chances.get_by_role("button", name="Queen of spades").first.tap()
    expect(analysis.tried).to_have_count(1)
    expect(analysis.chances).to_contain_text("Working out")
    expect(page.locator(".arrows > *")).to_have_count(0)
    wait_for(lambda: page.evaluate("0") or held, "the question")
    with page.expect_event("requestfailed", lambda request: request == held[0].request):
        table.button("One move back").tap()
    expect(analysis.chances).to_contain_text("Queen of spades")


def test_the_live_chance_moves_no_card_and_no_peek_takes_the_verdict_away(new_table, workers):
    table = new_table(**PHONE).sit("klondike", board=SURE, prefer={"live_status": True})
    page, live = table.page, table.page.locator("#live")
    worked_until(live.get_by_text("Still winnable"))
    frame = page.locator(".board-frame").bounding_box()

    def switch_on(name):
        page.locator("#more-menu > summary").click()
        table.button("Settings").click()
        page.get_by_role("switch", name=name).check()
        table.button("Done").click()

    switch_on("Winning chance")
    worked_until(live.get_by_text(NEARLY_SURE))
    expect(live).to_contain_text("Still winnable")
    assert page.locator(".board-frame").bounding_box() == frame
    check(page, "Klondike")

    switch_on("No-peek hints")
    expect(live.locator(".standing")).to_have_count(0)
    expect(live).to_contain_text(NEARLY_SURE)
    expect(live.get_by_text("Chance", exact=True)).to_be_visible()
    status = table.hold("status")
    table.drag("KS", "t3")
    assert table.stored().move_count == 1
    expect(live.locator("b")).to_have_text("…")
    status.open()
    worked_until(live.get_by_text(NEARLY_SURE))
    assert len(NEARLY_SURE.findall(table.speech.text_content())) == 1
    assert not Job.objects.filter(queue="hints").exists()
