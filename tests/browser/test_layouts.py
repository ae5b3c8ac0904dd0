"""Rows that the site does not ship, up to the limits in docs/games.md, and another family."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.guides import summaries
from games.rules import VARIANTS, Rules
from tests.games.rules.steps import steps  # noqa: F401

pytestmark = pytest.mark.browser

SCREENS = [(360, 640), (640, 360), (1280, 800)]
ROWS = [
    Rules("sixteen", "Sixteen", decks=2, pile_sizes=(7,) * 8 + (6,) * 8, cells=7),
    Rules("thirteen", "Thirteen", decks=1, pile_sizes=(4,) * 13),
    Rules("roomy", "Roomy", decks=1, pile_sizes=(18, 17, 17), cells=19),
]
#: Places that leave their frame, lie on each other or are too small to read.
FAULTS = """([frame, places]) => {
  const area = document.querySelector(frame).getBoundingClientRect();
  const boxes = [...document.querySelectorAll(`${frame} :is(${places})`)].map((place) => {
    const { left, right, top, bottom } = place.getBoundingClientRect();
    const last = (place.lastElementChild ?? place).getBoundingClientRect();
    const name = place.dataset.pile ?? place.dataset.place;
    return { name, left, right, top, bottom: Math.max(bottom, last.bottom) };
  });
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const faults = boxes.flatMap((box, index) => [
    Math.max(area.left - box.left, box.right - area.right, box.bottom - area.bottom) > 0.5
      && `${box.name} is outside`,
    box.right - box.left < 24 && `${box.name} is narrow`,
    boxes.slice(0, index).some((other) => meet(box, other)) && `${box.name} is on another`,
  ]);
  const scrolls = document.documentElement.scrollWidth > innerWidth && "the page scrolls";
  return [...faults, scrolls, !boxes.length && "no places"].filter(Boolean);
}"""


def assert_laid_out(page, frame, places):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FAULTS, [frame, places]) == [], (page.url, width, height)


@pytest.mark.parametrize("rules", ROWS, ids=lambda rules: rules.slug)
def test_case_a_new_row_is_laid_out_at_the_table_in_a_replay_and_in_the_editor(
    table, live_server, monkeypatch, rules
):
    monkeypatch.setitem(VARIANTS, rules.slug, rules)
    page = table.sit(rules.slug).page
    assert_laid_out(page, ".board-frame", "[data-pile]")

    type(table.game).objects.update(status="abandoned")
    page.goto(live_server.url + reverse("coach:replay", args=[table.game.pk, "played"]))
    page.wait_for_selector("#replay[data-ready]")
    assert_laid_out(page, ".board-frame", "[data-pile]")

    page.goto(f"{live_server.url}/solver/?game={rules.slug}")
    expect(page.locator(f'[data-place="t{rules.piles}"]')).to_be_visible()
    assert_laid_out(page, "#editor-board", "[data-place]")


def test_case_the_table_plays_a_family_that_the_script_has_never_heard_of(table, monkeypatch):
    monkeypatch.setitem(summaries.WORDS, "steps", summaries.WORDS["tripeaks"])
    table.sit("steps")
    top, left, right = (table.find(name).bounding_box() for name in ("t1", "t2", "t3"))
    assert left["x"] < top["x"] < right["x"]
    assert top["y"] < left["y"] == right["y"] < top["y"] + top["height"]

    gate = table.hold()
    table.click("s")
    table.click("s")
    assert table.piles()["w"] == "## ## ## ## ## ##"
    gate.open()
    assert len(table.stored().position.waste) == 6
    table.still()
    fanned = table.find("w").evaluate("(pile) => [...pile.children].map((card) => card.offsetLeft)")
    assert fanned[0] == fanned[3] < fanned[4] < fanned[5]

    # The top of this card lies over two others.
    box = table.find("5D").bounding_box()
    table.click((box["x"] + 10, box["y"] + 10))
    assert table.stored().actions.last().moves == "t5-w"

    gate.is_open = False
    table.page.mouse.click(*table.spot("s"), click_count=15)
    assert (table.piles()["w"], len(table.piles()["s"].split())) == ("", 47)
    gate.open()
    assert len(table.stored().position.stock) == 47
