"""The review's page and habits. The test does the workers' jobs, so it decides when they end."""

import pytest
from playwright.sync_api import expect

from games.coach.models import Review
from games.jobs.leases import unclaimed
from games.jobs.models import Pulse
from solver.jobs import review as review_job
from solver.tasks import work
from tests.browser.pages import check, submit
from tests.browser.table import PHONE
from tests.support.coach import lucky_win, pile_wasted, reviewed
from tests.support.games import run_jobs
from tests.support.site import wait_for

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("workers")]


def open_review(table, make, *, done=True):
    game = make(table.sit().game.player)
    if done:
        reviewed(game)
    table.page.goto(f"{table.server.url}/games/{game.pk}/review/")
    table.page.wait_for_selector("#review[data-ready]")
    return table.page


def on_try_board(page, pile):
    return page.locator(f'.finding [data-pile="{pile}"]')


def test_the_better_move_is_found_by_keyboard_before_the_answer_is_shown(table):
    page = open_review(table, pile_wasted)
    answer, feedback = page.get_by_text("Better: King of spades"), page.locator(".feedback")
    expect(page.get_by_role("heading", name="Move 1 · Blunder")).to_be_visible()
    expect(answer).to_be_hidden()

    table.button("Find the better move").press("Enter")
    expect(feedback).to_have_text("Make your move on the board.")
    expect(page.locator(".finding [data-mark]")).to_have_count(0)
    check(page, "Review")

    table.press("s")
    wait_for(lambda: page.evaluate("0") or unclaimed("pools").exists(), "the try's job")
    expect(feedback).to_have_text("Checking your move…")
    run_jobs()
    expect(feedback).to_contain_text("There is a better move.")
    expect(answer).to_be_hidden()
    expect(on_try_board(page, "s").locator(".card")).to_have_count(2)

    table.press("1", "Enter")
    expect(feedback).to_contain_text("That is what you played.")
    table.press("ArrowLeft", "ArrowDown", "Enter")
    expect(feedback).to_have_text("Yes, that is the move.")
    expect(answer).to_be_visible()
    expect(on_try_board(page, "t10").locator(".card")).to_have_attribute("data-card", "KS")


def test_a_try_that_cannot_be_checked_can_be_made_again_or_left(new_table):
    table = new_table(**PHONE)
    page = open_review(table, pile_wasted)
    feedback, stock = page.locator(".feedback"), on_try_board(page, "s")
    table.button("Find the better move").tap()
    tries = table.hold("tries")

    stock.tap()
    tries.next().abort()
    expect(feedback).to_contain_text("could not be checked")
    Pulse.objects.all().delete()
    stock.tap()
    tries.next().continue_()
    expect(feedback).to_contain_text("not running")

    stock.tap()
    unanswered = tries.next()
    page.get_by_text("Show the answer").tap()
    expect(on_try_board(page, "t10")).to_have_attribute("data-mark", "target")
    unanswered.abort()
    expect(feedback).to_have_text("")
    check(page, "Review")

    table.button("One move on").tap()
    expect(page.locator(".finding")).to_be_hidden()
    expect(page.locator('[data-pile="t10"] .card:visible')).to_have_attribute("data-card", "6S")
    table.button("Next key moment").tap()
    expect(page.get_by_text("Better: King of spades")).to_be_hidden()


def test_the_graph_fills_in_and_is_tied_to_the_board(table, monkeypatch):
    monkeypatch.setattr(review_job, "ROUND_SECONDS", 0)
    page = open_review(table, lucky_win, done=False)
    slider, reading = page.get_by_role("slider"), page.locator("#graph-reading")
    expect(page.locator("#graph polyline")).to_have_count(0)
    while not Review.objects.get().rating.get("graph"):
        work("pools")
    expect(page.locator("#graph polyline")).to_have_count(1)
    table.press("End")
    run_jobs()
    expect(page.get_by_role("link", name="Move 1 · Blunder")).to_be_visible()
    page.wait_for_selector("#review[data-ready]")

    expect(slider).to_have_value(slider.get_attribute("max"))
    expect(reading).to_contain_text("Proved winnable")
    expect(page.locator("#graph-cursor")).to_have_attribute("x1", "100%")
    page.locator("#graph").click(position={"x": 8, "y": 30})
    expect(slider).to_have_value("0")
    expect(reading).to_contain_text("About")
    expect(page.get_by_role("heading", name="Move 1 · Blunder")).to_be_visible()


def test_the_position_on_show_opens_on_the_analysis_board(table):
    page = open_review(table, pile_wasted)
    table.button("One move on").click()
    page.get_by_role("link", name="Analyse this position").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Analysis")
    expect(page.locator('[data-pile="t10"] .card')).to_have_attribute("data-card", "6S")


def test_habits_come_from_recent_games_and_lead_to_an_example(new_table):
    table = new_table(**PHONE).sit()
    page = table.page
    for make in (pile_wasted, lucky_win):
        make(table.game.player)
    page.goto(f"{table.server.url}/stats/")
    submit(page, "Review 2 recent games")
    expect(page.get_by_text("Reviewing 2 more games")).to_be_visible()
    run_jobs()
    expect(page.get_by_text("From your 2 latest reviewed games")).to_be_visible()
    check(page, "Your statistics")

    habit = page.get_by_role("listitem").filter(has_text="Filling an empty pile too early")
    habit.get_by_role("link").press("Enter")
    expect(table.button("Find the better move")).to_be_visible()
