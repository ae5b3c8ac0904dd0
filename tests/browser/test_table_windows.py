"""One game across reloads, tabs and logins."""

import json
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import Player
from games.play import keys
from games.play.models import Game
from tests.browser.pages import check, submit
from tests.browser.table import PHONE_ON_SIDE, Table
from tests.support.daily import make_board
from tests.support.games import fill_pool, make_game, make_user
from tests.support.play import click
from tests.support.site import PASSWORD, wait_for

pytestmark = pytest.mark.browser

BOARD = ": <2C> <3C> 9H 8S\n: KC TS\n: 6H 4D\n: KS\nTalon: 7D 4S 2H"
NEARLY_WON = "Foundations: C-K D-K H-J S-T\n: KS QH JS\n: QS KH"
LOGIN = {"Email address": "ada@example.org", "Password": PASSWORD}


def log_in(table, path):
    table.page.goto(f"{table.server.url}/accounts/login/?next={path}")
    submit(table.page, "Log in", LOGIN)


@pytest.mark.parametrize("path", ["/klondike/", "/klondike/deal/5/"])
def test_reload_and_back_show_the_win(table, path):
    fill_pool("klondike")
    table.sit("klondike", board=NEARLY_WON, deal=5).open(table.server.url + path)
    table.click("KH")
    expect(table.notice).to_contain_text("You won")
    table.page.reload()
    with table.page.expect_navigation():
        table.ready().notice.get_by_role("button", name="New deal").click()
    assert not table.ready().is_won
    table.page.go_back()
    assert table.ready().is_won
    assert Game.objects.count() == 2

    # As a bookmark would open it.
    bookmark = table.page.context.new_page()
    bookmark.goto(table.page.url)
    expect(bookmark.locator(".state")).to_have_attribute("data-status", "playing")


def test_closing_one_of_two_windows_leaves_the_clock_running_and_both_follow_play(table):
    def windows():
        table.page.evaluate("0")
        return sorted(in_view for *_, in_view in Game.objects.get().windows.values())

    other = table.sit().another_tab()
    other.click("s")
    expect(table.move_count).to_have_text("1")
    other.set_hidden(True)
    wait_for(lambda: windows() == [False, True], "the other window to leave")
    assert Game.objects.get().clock_at


# Two windows can hold the same waiting moves: one reads them just as the other sends them, and a
# change to localStorage reaches another window late. These tests hand a window such a late copy.


def copy_unsent(table):
    return table.page.evaluate(
        "Object.entries(localStorage).filter(([name]) => name.startsWith('unsent'))"
    )


def open_with_late_copy(table, copy):
    other = Table(table.page.context.new_page(), table.server)
    other.game = table.game
    other.page.add_init_script(
        f"for (const each of {json.dumps(copy)}) localStorage.setItem(...each)"
    )
    return other.open(table.page.url)


@pytest.mark.parametrize("behind_a_setting", [False, True])
def test_moves_that_another_window_has_played_are_not_called_unplayed(table, behind_a_setting):
    table.sit(board=BOARD)
    gate = table.hold("settings/*" if behind_a_setting else "move")
    if behind_a_setting:
        table.button("Settings").click()
        table.page.get_by_label("Wine").click()
        table.press("Escape")
    table.press("s", "s")
    table.click("9H")
    copy = copy_unsent(table)
    gate.open()
    table.press("s")
    other = open_with_late_copy(table.settled(), copy)
    other.shows(w="7D 4S 2H", t2="KC TS 9H 8S")
    assert other.stored().move_count == 4
    assert not other.dropped.text_content()


def test_a_window_that_is_behind_another_with_the_same_moves_plays_the_rest(table):
    table.sit(board=BOARD)
    gate = table.hold()
    table.press("s")
    table.drag("4D", "KS")
    table.press("s")
    table.click("9H")
    copy = copy_unsent(table)
    for _ in range(3):
        gate.next().continue_()
    last = gate.next()
    other = open_with_late_copy(table, copy)
    other.shows(w="7D 4S", t2="KC TS 9H 8S")
    last.continue_()
    assert table.stored().move_count == 3
    assert not other.dropped.text_content() + table.dropped.text_content()


def test_a_move_that_was_made_after_another_window_read_the_rest_is_not_lost(table):
    table.sit(board=BOARD)
    gate = table.hold()
    table.press("s")
    copy = copy_unsent(table)
    table.click("9H")
    open_with_late_copy(table, copy).settled()
    gate.open()
    table.shows(w="7D", t2="KC TS 9H 8S")
    assert table.stored().move_count == 2


def test_a_move_whose_answer_was_lost_is_known_after_its_window_has_played_on(table, monkeypatch):
    monkeypatch.setattr(keys, "MOST_KEYS", 1)
    table.sit(board=BOARD)
    gate = table.hold()
    table.press("s")
    first = gate.next()
    assert first.fetch().ok
    # A second window takes the move over, and is closed before it gets through.
    other = Table(table.page.context.new_page())
    other.hold()
    other.open(table.page.url).page.close()
    first.abort()
    gate.open()
    expect(table.move_count).to_have_text("1")
    table.click("9H")
    assert table.stored().move_count == 2
    assert not table.another_tab().settled().dropped.text_content()


def test_a_move_that_is_refused_while_its_tab_is_hidden_is_named(table):
    table.sit(board=BOARD)
    gate = table.hold()
    table.press("s")
    table.drag("4D", "KS")
    table.set_hidden(True)
    gate.open()
    assert "4 of diamonds to Pile 4" in table.settled().dropped.text_content()


def test_a_setting_changed_in_an_older_tab_reverts_no_other(table):
    older = table.sit().another_tab()
    for tab, label in [(table, "Dark"), (older, "Sounds")]:
        tab.button("Settings").click()
        tab.page.get_by_label(label).click()
        tab.settled()
    assert Player.objects.get().stored_preferences == {"theme": "dark", "sounds": True}


def test_a_logged_out_table_says_so_and_plays_its_moves_after_logging_in(table):
    table.game = make_game(make_user().player)
    log_in(table, "/number-ten/")
    table.ready().click("s")
    table.settled()
    Session.objects.all().delete()
    table.click("s")
    table.click("s")
    expect(table.banner).to_contain_text("You are logged out")
    check(table.page, "Number Ten")
    table.page.reload()
    check(table.page, "You are logged out")
    table.page.get_by_role("main").get_by_role("link", name="Log in").click()
    submit(table.page, "Log in", LOGIN)
    assert table.ready().stored().move_count == 3


def test_a_table_whose_game_is_gone_says_so(table):
    table.sit().game.delete()
    table.click("s")
    expect(table.banner).to_contain_text("This game has been removed")
    table.page.reload()
    check(table.page, "That game is not here")


def test_restart_is_taken_back_by_one_undo(table):
    table.sit()
    table.page.mouse.click(*table.spot("s"), click_count=3)
    before = table.settled().piles()
    table.button("Restart").click()
    expect(table.message).to_contain_text("Undo returns to where you were")
    expect(table.button("Restart")).to_be_disabled()
    table.button("Undo").click()
    assert table.settled().piles() == before


def test_a_deal_that_is_stuck_from_the_start_offers_no_undo(table):
    table.sit("klondike", board=": <4C> 9H")
    expect(table.notice.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_table_left_open_stops_saying_ranked_and_then_asks_before_a_loss(table):
    make_user()
    board = make_board()
    log_in(table, board.get_absolute_url())
    submit(table.page, "Start")
    click(Game.objects.get(), "t1")
    table.page.clock.install()
    table.page.reload()
    expect(table.ready().page.locator(".tag")).to_have_text("Ranked · Medium", use_inner_text=True)
    Game.objects.update(closes_at=timezone.now() - timedelta(seconds=1))
    table.page.clock.fast_forward("01:00")
    expect(table.page.locator(".tag")).to_have_text("Unranked · Medium", use_inner_text=True)
    expect(table.button("Pause")).to_be_enabled()
    table.button("New deal").click()
    expect(table.page.get_by_role("dialog", name="Give up this game?")).to_be_visible()


COVERED = """() => {
  const message = document.getElementById("message").getBoundingClientRect();
  return [...document.querySelectorAll("[data-mark]")].filter((marked) => {
    const { left, right, top, width } = (marked.querySelector(".card:last-child") ?? marked)
      .getBoundingClientRect();
    return left < message.right && right > message.left
      && top < message.bottom && top + width * 1.4 > message.top;
  }).length;
}"""


@pytest.mark.parametrize("slug", ["four-by-ten", "number-ten"])
def test_on_a_phone_on_its_side_a_hints_message_covers_neither_card_nor_target(new_table, slug):
    table = new_table(**PHONE_ON_SIDE).sit(slug, number=fill_pool(slug)[0].number)
    for _ in range(30):
        hint = table.hint()
        assert not table.still().page.evaluate(COVERED)
        table.tap(hint["source"])
        table.settled()
