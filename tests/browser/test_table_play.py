"""Clicks, drags and the controls, on drawn positions."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.deals.models import Deal
from games.play.models import Game, Origin, Status
from tests.browser.table import PHONE
from tests.support.games import fill_pool, run_jobs
from tests.support.site import wait_for

pytestmark = pytest.mark.browser

RUN = """
    : <2C> <3C> 9H 8S
    : KC TS
    : KD TC
    : KH 5D
    Talon: 7D 4S
"""
NEARLY_WON = """
    Foundations: C-K D-K H-J S-T
    : KS QH JS
    : QS KH
"""


def test_click_drag_undo_redo_and_restart(table):
    table.sit(board=RUN)
    table.click("9H")
    table.shows(t1="## 3C", t2="KC TS 9H 8S")
    table.drag("9H", "t3")
    table.shows(t2="KC TS", t3="KD TC 9H 8S")
    table.button("Undo").click()
    table.button("Undo").click()
    table.shows(t1="## ## 9H 8S", t2="KC TS", t3="KD TC")
    expect(table.button("Undo")).to_be_disabled()
    table.button("Redo").click()
    table.shows(t2="KC TS 9H 8S")
    table.page.reload()
    table.ready().button("Restart").click()
    table.shows(t1="## ## 9H 8S")
    expect(table.move_count).to_have_text("3")


def test_targets_light_up_and_a_wrong_drop_goes_back_with_the_reason(table):
    table.sit("klondike", board=RUN)
    table.lift("9H", over="5D")
    lit = table.page.locator(".lit").evaluate_all("(piles) => piles.map((p) => p.dataset.pile)")
    assert lit == ["t2", "t3"]
    table.page.mouse.up()
    expect(table.message).to_contain_text("The 9♥ cannot go on the 5♦")
    table.shows(t1="## ## 9H 8S")
    table.click("5D")
    expect(table.message).to_have_text("The 5♦ has nowhere to go.")


def test_a_run_is_relayed_and_any_foundation_takes_a_drop(table):
    board = "FC: KS KH - -\n: AD 9H 8S 7D\n: TS\n: TD 9C 8D 7C 6D\n: JS\n: 4C 5C\n: 4D\n: 4H\n: TH"
    table.sit("freecell", board=board, prefer={"send_home": {"freecell": "off"}})
    table.drag("9C", "TH")
    expect(table.message).to_have_text("There is room to move only 3 cards there, not 4.")
    table.click("9H")
    table.shows(t2="TS 9H 8S 7D", c3="", c4="")
    expect(table.move_count).to_have_text("5")
    table.drag("AD", "f4")
    table.shows(f2="AD", f4="")


def test_with_autoplay_off_only_drags_and_the_stock_move_cards(table):
    table.sit(board=RUN, prefer={"autoplay": False})
    table.click("9H")
    table.click("s")
    table.shows(t1="## ## 9H 8S", w="7D")
    table.drag("9H", "t2")
    table.shows(t2="KC TS 9H 8S")


def test_case_a_card_taken_back_stays_down_and_one_undo_reverts_the_followers(table):
    table.sit("four-by-ten", board="Foundations: H-2\n: 3H 9C\n: KD 3S\n: KH\n: 5C KS")
    table.drag("2H", "3S")
    table.click("9C")
    table.shows(t2="KD 3S 2H", f3="AH")
    table.button("Restart").click()
    table.settled().click("9C")
    table.shows(f3="AH 2H 3H", c1="9C")
    table.button("Undo").click()
    table.shows(t1="3H 9C", f3="AH 2H", c1="")


def test_case_a_double_click_is_one_move(table):
    table.sit("four-by-ten")
    # On this spot of the top card lies the next card too.
    table.page.mouse.dblclick(*table.spot("6S"))
    assert table.stored().action_count == 1


def test_case_a_double_tap_is_one_move(new_table):
    table = new_table(**PHONE).sit("four-by-ten")
    x, y = table.spot("6S")
    session = table.page.context.new_cdp_session(table.page)
    # The events carry their own times, so that a busy machine cannot draw the two taps apart.
    start = timezone.now().timestamp()
    for step, fingers in enumerate([[{"x": x, "y": y}], []] * 2):
        event = {"touchPoints": fingers, "timestamp": start + step * 0.05}
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchStart" if fingers else "touchEnd", **event}
        )
    assert table.stored().action_count == 1


def test_case_a_touch_drag_goes_to_the_legal_pile_that_it_overlaps_most(new_table):
    table = new_table(**PHONE).sit(board=RUN)

    def between(left, right, share):
        (x0, y), (x1, _) = table.spot(left), table.spot(right)
        return x0 + (x1 - x0) * share, y

    table.touch("9H", between("t2", "t3", 0.7))
    table.shows(t3="KD TC 9H 8S")
    # Mostly over a pile that does not take it, and far below the empty one that does.
    x, y = between("t4", "t5", 0.3)
    table.touch("9H", (x, y + 200))
    table.shows(t5="9H 8S")


def test_case_closing_the_page_during_auto_complete_keeps_the_win(new_table):
    table = new_table(reduced_motion="no-preference").sit("klondike", board=NEARLY_WON)
    with table.page.expect_response("**/move/"):
        table.click("KH")
    table.page.close()
    table.game.refresh_from_db()
    assert (table.game.status, table.game.action_count) == (Status.WON, 1)


def test_with_auto_complete_off_finish_wins(table):
    table.sit("klondike", board=NEARLY_WON, prefer={"auto_complete": False})
    expect(table.button("Finish")).to_have_count(0)
    table.click("KH")
    table.button("Finish").click()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_focused()
    expect(table.button("Undo")).to_be_disabled()


def test_the_stuck_notice_offers_a_way_out(table):
    table.sit("klondike", board=": <4C> 9H\n: <4D> TS")
    table.click("9H")
    expect(table.notice).to_contain_text("You are stuck")
    expect(table.notice.get_by_role("button")).to_contain_text(["Undo", "Restart", "New deal"])
    table.notice.get_by_role("button", name="Undo").click()
    expect(table.notice).to_be_empty()


def test_case_new_deal_asks_and_counts_a_loss_only_once_begun(table):
    fill_pool()
    table.sit()
    with table.page.expect_navigation():
        table.button("New deal").click()
    table.ready().click("s")
    table.button("New deal").click()
    table.button("Keep playing").click()
    expect(table.move_count).to_have_text("1")

    table.page.get_by_label("Deal options").click()
    table.page.get_by_label("Deal number").fill("11982")
    table.press("Enter")
    table.page.get_by_role("dialog").get_by_role("button", name="New deal").click()
    table.page.wait_for_url("**/number-ten/deal/11982/")
    given_up = Game.objects.filter(status=Status.ABANDONED).order_by("created_at")
    assert [game.started_at is not None for game in given_up] == [False, True]


def test_the_menu_chooses_a_grade_or_any_deal_at_all(table):
    hard = fill_pool()[3]
    Deal.objects.update(grade="easy")
    hard.grade = "hard"
    hard.save()
    table.sit()
    for choice, heading in (("Hard", f"Deal {hard.number} Winnable · Hard"), ("Winnable", "Deal")):
        table.page.get_by_label("Deal options").click()
        table.page.get_by_label(choice).click()
        table.press("Escape")
        with table.page.expect_navigation():
            table.button("New deal").click()
        expect(table.ready().page.locator(".deal")).to_contain_text(heading)
    assert Game.objects.get(status=Status.PLAYING).origin == Origin.NUMBER


def test_settings_take_effect_at_once_and_persist(table):
    table.sit()
    table.button("Settings").click()
    for label in ("Dark", "Wine", "Left-handed layout", "Hide the clock", "Sounds", "Autoplay"):
        table.page.get_by_label(label).click()
    table.button("Done").click()
    for _ in range(2):
        table.click("s")
        table.click("QD")
        expect(table.message).to_contain_text("Autoplay is off")
        expect(table.page.locator("html")).to_have_attribute("data-felt", "wine")
        expect(table.page.locator("html")).to_have_css("color-scheme", "dark")
        expect(table.page.get_by_role("timer")).to_be_hidden()
        assert table.spot("s")[0] > table.spot("f8")[0]
        table.settled().page.reload()
        table.ready()


def test_case_the_clock_stops_while_paused_hidden_or_closed(table):
    def clock_runs(running):
        games = Game.objects.filter(clock_at__isnull=not running)
        wait_for(lambda: table.page.evaluate("0") or games.exists(), "the clock")

    table.sit().click("s")
    expect(table.page.get_by_role("timer")).not_to_have_text("0:00")
    table.button("Pause").click()
    expect(table.page.locator("[data-card]")).to_have_count(0)
    clock_runs(False)
    table.button("Resume").click()
    expect(table.page.locator("[data-card]")).to_have_count(21)
    clock_runs(True)
    table.set_hidden(True)
    clock_runs(False)
    table.set_hidden(False)
    clock_runs(True)
    table.page.goto("about:blank")
    clock_runs(False)


def test_a_hint_says_when_no_solver_runs_and_play_goes_on(table):
    table.sit().button("Hint").click()
    expect(table.message).to_contain_text("Hints are unavailable")
    table.click("s")
    expect(table.move_count).to_have_text("1")


def test_a_thinking_hint_blocks_no_move_and_then_says_lost(table, workers):
    table.sit("four-by-ten", number=1).button("Hint").click()
    expect(table.message).to_have_text("Thinking…")
    table.click("6S")
    expect(table.message).to_be_empty()
    assert table.stored().action_count == 1

    table.sit("freecell", number=11982).button("Hint").click()
    expect(table.message).to_have_text("Thinking…")
    run_jobs()
    expect(table.message).to_contain_text("cannot be won")


def test_a_ranked_attempt_asks_before_it_gives_a_hint(table):
    closes = timezone.now() + timedelta(hours=1)
    table.sit(number=fill_pool()[0].number, origin="daily", ranked=True, closes_at=closes)
    table.button("Hint").click()
    table.button("Play on alone").click()
    expect(table.button("Hint")).to_have_attribute("aria-busy", "false")
    assert not table.stored().helped
    table.button("Hint").click()
    table.button("Take help").click()
    table.marked()
    assert table.stored().helped


def test_other_parts_of_the_page_can_act_and_hear_of_changes(table):
    table.sit()
    table.page.evaluate(
        """() => {
          document.addEventListener("table:changed", (event) => (window.heard = event.detail));
          const button = Object.assign(document.createElement("button"), { textContent: "Turn" });
          button.dataset.actionUrl = `${document.getElementById("table").dataset.url}move/`;
          button.dataset.values = '{"source": "s"}';
          document.querySelector(".table-head").append(button);
        }"""
    )
    table.button("Turn").click()
    assert table.settled().page.evaluate("heard") == {"version": 1}
