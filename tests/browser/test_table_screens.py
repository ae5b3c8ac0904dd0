"""Every game on every screen, with the tallest pile that it can have."""

import pytest
from playwright.sync_api import expect

from games.rules import VARIANTS, Build, layout
from tests.browser.table import PHONE, PHONE_ON_SIDE

pytestmark = pytest.mark.browser

SCREENS = [(360, 640), (640, 360), (768, 1024), (1280, 800), (390, 844), (3840, 2160)]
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
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}}
SET = "([name, on]) => document.documentElement.toggleAttribute(name, on)"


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


def test_cards_shrink_for_a_long_pile_and_keep_their_size_through_undo_and_redo(new_table):
    board = ": KS QH JS TH 9S 8H 7S 6H 5S\n: 9C 4H\nTalon: 2C 2D"
    table = new_table(**TALL_PHONE).sit(board=board)
    table.button("Got it").click()

    def width():
        return table.settled().find("KS").bounding_box()["width"]

    large = width()
    first, sixth = (table.find(name).bounding_box() for name in ("t1", "t6"))
    assert large > 60
    assert first["x"] == sixth["x"]
    table.tap("4H")
    small = width()
    assert 44 < small < large
    for key in "ur":
        table.press(key)
        assert width() == small
    table.page.reload()
    table.ready()
    assert width() == small
    # The pile can still be read, so a tap inside it spreads nothing.
    table.tap("6H")
    assert not table.settled().page.locator(".spread").count()


def test_cards_grow_back_once_the_long_pile_has_been_gone_for_a_while(new_table):
    board = ": KS QH JS TH 9S 8H 7S 6H 5S 4H\n: 5C\nTalon: 9C 9C 9D 9D TC TC TD TD"
    table = new_table(**TALL_PHONE).sit(board=board)
    table.button("Got it").click()
    small = table.find("KS").bounding_box()["width"]
    table.drag("4H", "t2")
    table.press(*"ssssss")
    assert table.settled().find("KS").bounding_box()["width"] == small
    table.press("s")
    assert table.settled().find("KS").bounding_box()["width"] > small


def test_find_and_the_largest_text_leave_a_phone_upright(new_table):
    table = new_table(**PHONE).sit(prefer={"text_size": "largest"})
    table.button("Got it").click()
    table.press("f")
    table.page.locator("#finder").wait_for()
    stock, pile = (table.find(name).bounding_box() for name in ("s", "t1"))
    assert stock["y"] > pile["y"] + 50
    assert table.page.locator(".site-header").bounding_box()["height"] < 70


def test_the_stock_stands_under_either_thumb_or_at_the_top(new_table):
    table = new_table(**TALL_PHONE).sit(deal=1)

    def corner(**settings):
        for name, on in settings.items():
            table.page.evaluate(SET, ["data-" + name.replace("_", "-"), on])
        assert table.page.evaluate(FAULTS) == []
        stock, last = (table.find(name).bounding_box() for name in ("s", "t10"))
        side = "left" if stock["x"] < 20 else "right" if stock["x"] > 300 else "middle"
        return "foot" if stock["y"] > last["y"] else "top", side

    assert corner(stock_low=True) == ("foot", "right")
    assert corner(left_handed=True) == ("foot", "left")
    assert corner(stock_low=False, left_handed=False) == ("top", "left")


def test_a_covered_card_shows_no_pips_until_the_next_is_lifted(table):
    table.sit(board=": 9H 8S\n: 9D")
    size = "(card) => parseFloat(getComputedStyle(card.firstElementChild).backgroundSize)"
    assert table.find("9H").evaluate(size) == 0 < table.find("8S").evaluate(size)
    table.lift("8S", "9D")
    assert table.find("9H").evaluate(size) > 0


def test_motion_keeps_the_pace_that_the_page_sets(new_table):
    table = new_table(reduced_motion="no-preference").sit(deal=1)
    rates = """(pace) => {
      document.documentElement.style.setProperty("--pace", pace);
      for (const animation of document.getAnimations()) animation.cancel();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "s", bubbles: true }));
      const card = document.querySelector('[data-pile="w"]').lastElementChild;
      return [...new Set(card.getAnimations().map((each) => each.playbackRate))];
    }"""
    for pace, expected in (("", [1]), ("2", [0.5]), ("0", [])):
        assert table.settled().page.evaluate(rates, pace) == expected


def test_every_thumbnail_is_whole(page, live_server):
    cut = """() => [...document.querySelectorAll(".tile")].filter((tile) => {
      const felt = tile.querySelector(".felt").getBoundingClientRect();
      return [...tile.querySelectorAll(".card, .spot")].some((card) => {
        const box = card.getBoundingClientRect();
        return box.bottom > felt.bottom || box.top < felt.top || box.right > felt.right;
      });
    }).map((tile) => tile.querySelector("h3").textContent)"""
    page.goto(live_server.url)
    expect(page.locator(".tile .beside.few .card")).to_have_count(52)
    for width in (360, 768, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(cut) == [], width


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
