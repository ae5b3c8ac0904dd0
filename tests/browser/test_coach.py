"""The coach in a browser, against `serve` and its workers."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.rules import VARIANTS, deal, format_board, parse_line, replay, visible
from tests.browser.pages import check, submit
from tests.browser.table import PHONE, Table
from tests.support.coach import PARKING
from tests.support.games import fill_pool

pytestmark = [pytest.mark.browser, pytest.mark.stack]

SEARCH_MS = 90_000


def play_by_api(site, table, moves):
    game = table.page.locator("#table").get_attribute("data-url")
    cookies = {cookie["name"]: cookie["value"] for cookie in table.page.context.cookies()}
    for version, move in enumerate(moves):
        answer = table.page.request.post(
            f"{site.url}/api/v1{game}moves/",
            data={"version": version, "move": move},
            headers={"X-CSRFToken": cookies["csrftoken"]},
        )
        assert answer.ok, answer.text()
    return table.open(site.url + game)


def drawn(position):
    return {
        str(pile): " ".join(str(card or "##") for card in cards)
        for pile, cards in visible(position).items()
    }


def test_live_status_leads_back_to_the_last_winnable_position(site, new_page):
    page = new_page(**PHONE)
    table = play_by_api(site, Table(page).open(f"{site.url}/four-by-ten/deal/1/"), PARKING[:6])
    page.locator("#more-menu > summary").click()
    table.button("Settings").click()
    page.get_by_role("switch", name="Live status").check()
    table.button("Done").click()
    live = page.get_by_role("group", name="Live status")
    expect(live).to_have_text("Still winnable", timeout=SEARCH_MS)

    winnable = table.still().piles()
    for cell in ("c7", "c8"):
        table.drag(table.still().piles()["t1"].split()[-1], cell)
    expect(live).to_contain_text("Can no longer be won", timeout=SEARCH_MS)
    expect(live.get_by_role("button")).to_be_visible()
    check(page, "Four by Ten")

    live.get_by_role("button").click()
    expect(live).to_have_text("Still winnable")
    assert table.piles() == winnable


def test_live_status_asks_first_in_ranked_play_and_never_holds_up_a_move(table):
    ranked = {"origin": "daily", "ranked": True, "closes_at": timezone.now() + timedelta(hours=1)}
    table.sit(number=fill_pool()[0].number, prefer={"live_status": True}, **ranked)
    table.button("Turn it on").click()
    assert not table.stored().helped
    table.button("Take help").click()
    expect(table.page.locator("#live")).to_have_text("Still winnable")
    assert table.stored().helped

    status = table.hold("status")
    for _ in range(3):
        table.click("s")
    assert table.stored().move_count == 3
    expect(table.page.locator("#live")).to_have_text("Checking…")
    status.open()


def test_a_game_is_reviewed_replayed_shared_and_tried_again(site, new_page):
    page = new_page(**PHONE)
    play_by_api(site, Table(page).open(f"{site.url}/four-by-ten/deal/1/"), PARKING)
    review = f"{page.url}review/"
    page.goto(review)
    submit(page, "Give up and review")
    expect(page.get_by_text("Move 7 lost the game")).to_be_visible(timeout=SEARCH_MS)
    check(page, "Review")

    page.get_by_role("link", name="from move 7 to 10").click()
    expect(page.get_by_role("slider")).to_have_value("7")
    submit(page, "Make a link")
    check(page, "Replay")
    friend = new_page()
    friend.goto(page.get_by_label("Link to this replay").input_value())
    check(friend, "Replay")
    friend.get_by_label("Speed").select_option("4")
    friend.get_by_role("button", name="Play", exact=True).click()
    expect(friend.get_by_text("No further move was played.")).to_be_visible()
    submit(page, "Stop sharing")
    assert friend.reload().status == 404

    page.goto(review)
    submit(page, "Try again from here")
    fork = replay(deal(VARIANTS["four-by-ten"], 1), parse_line(" ".join(PARKING[:6])))
    assert Table(page).ready().piles() == drawn(fork)


def test_a_pasted_board_is_solved_stepped_through_and_played_on(site, new_page):
    page, start = new_page(**PHONE), deal(VARIANTS["klondike"], 1)
    page.goto(f"{site.url}/solver/")
    page.get_by_label("Game", exact=True).select_option("klondike")
    board = format_board(start)
    submit(page, "Solve", {"Or paste a board": board.replace("JD", "JX")})
    expect(page.get_by_role("alert")).to_contain_text("Line 2")
    check(page, "Solver")
    submit(page, "Solve", {"Or paste a board": board})
    page.wait_for_selector("#replay[data-ready]", timeout=SEARCH_MS)
    line = parse_line(page.locator(".written pre").first.text_content())
    check(page, f"Winnable in {len(line)} moves")

    table, redeal = Table(page), [str(move) for move in line].index("w-s")
    page.get_by_role("slider").fill(str(redeal))
    page.get_by_role("slider").blur()
    steps = [("ArrowRight", redeal + 1), ("ArrowLeft", redeal), ("End", len(line)), ("Home", 0)]
    for key, at in [*steps, ("ArrowRight", 1), ("ArrowRight", 2)]:
        table.press(key)
        assert table.piles() == drawn(replay(start, line[:at]))

    page.reload()
    expect(page.get_by_role("slider")).to_have_value("2")
    submit(page, "Play on from here")
    assert table.ready().piles() == drawn(replay(start, line[:2]))
