"""Whole games against `serve`, by following hints."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.player import ApiPlayer

pytestmark = [pytest.mark.browser, pytest.mark.stack]


def hints_searched(site):
    return len(site.sql("SELECT id FROM jobs_job WHERE kind = 'hint' AND state = 'done'"))


def follow_hints_unseen(site, table, *, until_home):
    """Through the API, where a move costs far less than in a browser."""
    player = ApiPlayer(site.url, table.settled().page.context.cookies())
    path = table.page.locator("#table").get_attribute("data-url")
    game = player.read({"id": path.split("/")[2]})
    while sum(len(cards) for pile, cards in game["piles"].items() if pile[0] == "f") < until_home:
        game = player.move(game, player.hint(game)["move"])
    assert not table.open(site.url + path).is_won


@pytest.mark.parametrize(("slug", "cards"), [("number-ten", 104), ("four-by-ten", 52)])
def test_hints_win_a_game_by_clicks_and_drags(site, new_page, slug, cards):
    page = new_page(viewport={"width": 900, "height": 600}, reduced_motion="reduce")
    searched = hints_searched(site)
    # A deal from outside the pool has no stored line to follow: a worker must search.
    table = Table(page).open(f"{site.url}/{slug}/deal/2000000011/")
    turns = count()

    def play(hint):
        if hint["target"] and next(turns) % 2:
            table.drag(hint["source"], hint["target"])
        else:
            table.click(hint["source"])

    if slug == "number-ten":
        # Its long middle has only more moves of the same kinds.
        for _ in range(20):
            play(table.settled().hint())
        follow_hints_unseen(site, table, until_home=cards - 30)
    table.follow_hints(play)

    expect(page.locator(".homes [data-card]")).to_have_count(cards)
    assert hints_searched(site) > searched
    page.goto(site.url + page.locator("#table").get_attribute("data-url"))
    expect(table.notice).to_contain_text("You won")
