"""The pages between a player and a game: waiting, asking and refusing."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone
from playwright.sync_api import expect

from games.play import access, starting
from games.play.limits import NEW_GAMES
from tests.browser.pages import check
from tests.browser.table import PHONE
from tests.support.coach import PARKING, given_up
from tests.support.games import fill_pool, make_game, run_jobs

pytestmark = pytest.mark.browser


def test_a_wait_for_a_deal_names_each_trouble_and_ends_at_the_table(
    new_table, live_server, monkeypatch
):
    def database_is_away(*args):
        raise OperationalError

    table = new_table(**PHONE)
    table.page.goto(f"{live_server.url}/number-ten/")
    check(table.page, "Number Ten")
    waiting = table.page.locator("#waiting")

    with monkeypatch.context() as patch:
        patch.setattr(starting, "resumable", database_is_away)
        expect(waiting).to_contain_text("The database is out of reach")
    with monkeypatch.context() as patch:
        patch.setattr(access, "NEW_GAMES", replace(NEW_GAMES, per_address=0))
        fill_pool()
        expect(waiting).to_contain_text("The limit of 0 new games an hour is reached")
    assert len(table.ready().piles()["t1"].split()) == 4


def test_a_review_shows_its_progress_and_then_itself(new_table, live_server, workers):
    table = new_table(**PHONE).sit()
    game = given_up(table.game.player, "four-by-ten", " ".join(PARKING))
    table.page.goto(f"{live_server.url}/games/{game.pk}/review/")
    expect(table.page.get_by_role("progressbar")).to_be_visible()
    check(table.page, "Review")
    run_jobs()
    expect(table.page.get_by_text("Move 7 lost the game")).to_be_visible()


def test_the_pages_that_ask_or_refuse_fit_and_pass_axe(new_table, live_server):
    closes_at = timezone.now() + timedelta(hours=1)
    table = new_table(**PHONE).sit(origin="daily", ranked=True, closes_at=closes_at)
    unfinished = make_game(table.game.player)
    sealed = make_game(table.game.player, origin="daily", closes_at=closes_at)
    for path, heading in {
        "/number-ten/daily/": "Number Ten daily",
        f"/games/{table.game.pk}/replay/": "Take help?",
        f"/games/{unfinished.pk}/review/": "This game is not over yet",
        f"/games/{sealed.pk}/replay/solution/": "Not just now",
    }.items():
        table.page.goto(live_server.url + path)
        check(table.page, heading)
