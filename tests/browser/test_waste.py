"""The waste: its count and fan, and spreading it by tap and by key."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from games.rules import DECK
from tests.browser.pages import EVERY_RULE, violations
from tests.browser.table import PHONE
from tests.browser.test_table_screens import FAULTS

pytestmark = pytest.mark.browser

LOW = [str(card) for card in DECK if 2 <= card.rank <= 8] * 2
WASTE = [*LOW, "TC", "TD", "TH", "TS", "JC", "JD", "9S", "QH"]
BOARD = f"Talon: 9C 9D\nWaste: {' '.join(WASTE)}\n: KS"
COUNT = "(waste) => getComputedStyle(waste, '::before').content"
BOXES = "(waste) => [...waste.children].map((card) => card.getBoundingClientRect().toJSON())"


def test_a_tap_spreads_a_full_waste_on_a_small_phone_and_its_top_card_still_plays(new_table):
    table = new_table(**PHONE).sit(board=BOARD)
    table.button("Got it").click()
    waste, spread = table.find("w"), table.page.locator(".spread")
    expect(table.page.get_by_role("group", name="Waste, 64 cards")).to_be_visible()
    assert waste.evaluate(COUNT).startswith('"64"')
    assert len({box["x"] for box in waste.evaluate(BOXES)}) == 3

    corner = waste.bounding_box()
    buried = corner["x"] + 5, corner["y"] + 5
    table.tap(buried)
    expect(spread).to_be_visible()
    boxes = waste.evaluate(BOXES)
    assert min(box["width"] for box in boxes) >= 35
    assert all(
        after["left"] >= box["right"] or after["top"] >= box["bottom"]
        for box, after in pairwise(boxes)
    )
    assert table.page.evaluate(FAULTS) == []
    table.tap("2C")
    expect(spread).to_have_count(0)
    assert table.stored().version == 0

    table.tap("QH")
    table.shows(t1="KS QH")
    assert waste.evaluate(COUNT).startswith('"63"')
    table.tap(buried)
    expect(spread).to_be_visible()
    table.tap("9S")
    expect(spread).to_have_count(0)
    table.shows(t2="9S")


def test_keys_and_a_screen_reader_go_through_the_waste_and_any_move_closes_it(table):
    table.sit(board=BOARD)
    spread, met = table.page.locator(".spread"), table.find("w").locator("> :not([aria-hidden])")
    expect(met).to_have_count(3)
    table.press("w")
    expect(spread).to_have_count(0)
    table.press("w", "ArrowLeft", "ArrowLeft", "ArrowLeft")
    expect(table.page.get_by_role("img", name="Jack of clubs")).to_be_focused()
    expect(met).to_have_count(64)
    expect(table.speech).to_contain_text("The waste, from bottom to top.")
    assert not violations(table.page, ".board", rules=EVERY_RULE)
    table.press("Escape")
    expect(met).to_have_count(3)
    expect(table.find("QH")).to_be_focused()

    for key in ("w", "s", "u"):
        table.press("w")
        expect(spread).to_be_visible()
        table.press(key)
        expect(table.settled().page.locator(".spread")).to_have_count(0)
    assert table.piles()["w"].split() == WASTE
