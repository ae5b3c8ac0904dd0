"""Every game on every screen, with the tallest pile that it can have."""

import pytest
from playwright.sync_api import expect

from games.rules import VARIANTS, Build, layout
from tests.browser.table import PHONE_ON_SIDE

pytestmark = pytest.mark.browser

SCREENS = [(360, 640), (640, 360), (768, 1024), (1280, 800), (3840, 2160)]
FAULTS = """() => {
  const faults = [];
  const frame = document.querySelector(".board-frame").getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const check = (selector, area) => {
    for (const element of document.querySelectorAll(selector)) {
      const box = element.getBoundingClientRect();
      const out = Math.max(area.left - box.left, box.right - area.right,
                           area.top - box.top, box.bottom - area.bottom);
      if (box.width && out > 0.5) faults.push(element.outerHTML.slice(0, 60));
    }
  };
  check(".board .card, .pile", frame);
  check(".board-frame, .tool, .score", screen);
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? ["scrolls"] : faults;
}"""
STEPS = """(pile) => [...pile.children].slice(1).map((card) =>
  Math.abs(card.offsetTop - card.previousElementSibling.offsetTop) / card.offsetWidth)"""


def tallest(rules):
    """The longest dealt pile with a King on top, built down to the Ace."""
    size, down = max(zip(rules.pile_sizes, rules.face_down, strict=True))
    dealt = [rank + "D" for rank in "23456789TJQK"[: size - 1]]
    suits = "SS" if rules.build is Build.SUIT else "SH"
    run = [rank + suits[index % 2] for index, rank in enumerate("KQJT98765432A")]
    return " ".join([":", *(f"<{card}>" for card in dealt[:down]), *dealt[down:], *run])


def shape(rules):
    return rules.piles, rules.cells, rules.decks, max(rules.pile_sizes), max(rules.face_down)


# Games that differ only in how cards move look alike.
@pytest.mark.parametrize("slug", {shape(rules): slug for slug, rules in VARIANTS.items()}.values())
def test_case_the_tallest_pile_is_in_view_on_every_screen(table, slug):
    rules = VARIANTS[slug]
    # Where cards overlap, no table is fuller than the deal.
    table.sit(slug, board=None if layout(rules).places else tallest(rules), deal=2147483647)
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(FAULTS) == [], (width, height)


def test_case_a_press_spreads_a_pile_that_is_too_tight(new_table):
    board = tallest(VARIANTS["four-by-ten"]) + "\n: 3C"
    ace_stays = {"send_home": {"four-by-ten": "off"}}
    table = new_table(**PHONE_ON_SIDE).sit("four-by-ten", board=board, prefer=ace_stays)
    pile, spread = table.find("t1"), table.page.locator(".spread")
    assert max(pile.evaluate(STEPS)) < 0.3
    table.touch("AS", until=lambda: expect(spread).to_be_visible())
    assert min(pile.evaluate(STEPS)) > 0.45
    assert table.page.evaluate(FAULTS) == []
    table.tap((10, 200))
    expect(spread).to_have_count(0)
    assert table.stored().version == 0

    table.tap("7S")
    expect(spread).to_be_visible()
    table.tap("2H")
    expect(spread).to_have_count(0)
    assert table.stored().actions.get().moves.startswith("t1-c1 t1-t2")


def test_case_a_covered_card_shows_rank_and_suit_side_by_side(table):
    table.sit("freecell")
    index = """(card) => {
      const { top, height, width, paddingRight, backgroundImage } =
        getComputedStyle(card.firstElementChild, "::before");
      return {
        hidden: parseFloat(top) + parseFloat(height)
          - (card.nextElementSibling.offsetTop - card.offsetTop),
        beside: parseFloat(paddingRight) > 0 && parseFloat(width) > 0,
        suit: backgroundImage,
        diamond: getComputedStyle(card).getPropertyValue("--diamond").trim(),
      };
    }"""
    for width, height in SCREENS[:4]:
        table.page.set_viewport_size({"width": width, "height": height})
        found = table.find("JD").evaluate(index)
        assert found["hidden"] <= 0
        assert found["beside"]
        assert found["suit"] == found["diamond"]


def test_case_four_colours_keep_a_warm_and_a_cool_pair(table):
    table.sit("freecell", prefer={"four_colours": True})
    ink = "(card) => getComputedStyle(card.firstElementChild).color.match(/\\d+/g).map(Number)"
    inks = {suit: tuple(table.find(f"5{suit}").evaluate(ink)) for suit in "CDHS"}
    assert len(set(inks.values())) == 4
    assert {suit for suit, (red, _, blue) in inks.items() if red > blue} == {"D", "H"}
