import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_the_score_appears_with_its_setting_and_follows_the_game(table):
    page = table.sit("spider-one-suit").page
    score = page.locator("#score")
    expect(score).to_be_hidden()
    page.locator(".toolbar > [data-dialog=settings]").click()
    page.get_by_label("Show the score").check()
    page.keyboard.press("Escape")
    expect(score).to_be_visible()
    expect(score).to_have_text("500")
    table.click("s")
    expect(score).to_have_text("499")
    page.reload()
    expect(score).to_be_visible()
    expect(score).to_have_text("499")
