"""The board editor with Spider, Pyramid, TriPeaks and Klondike turning three."""

import pytest
from playwright.sync_api import expect

from games.rules import VARIANTS, deal, format_board, parse_board, shuffled
from tests.browser.pages import check, submit
from tests.browser.table import PHONE
from tests.browser.test_board_editor import (
    asked,
    box,
    button,
    card,
    centre,
    expect_pile,
    free,
    key,
    open_form,  # noqa: F401
)
from tests.games.rules.test_boards_of_other_families import PEAKS, PYRAMID_TEXT, SPIDER
from tests.support.games import run_jobs

pytestmark = pytest.mark.browser

TRIPEAKS = VARIANTS["tripeaks"]


@pytest.fixture
def editor(open_form):  # noqa: F811
    return open_form


def status(page):
    return page.locator("#editor-status")


def type_cards(page, text):
    page.locator('#editor-palette [tabindex="0"]').focus()
    page.keyboard.type(text)


def test_each_deal_is_typed_but_for_its_last_card_and_has_its_own_help(editor):
    page = editor("freecell", **PHONE)
    for slug, suits, help_text in [
        ("klondike-three", 4, "the top card last"),
        ("spider-one-suit", 1, "the rank is enough"),
        ("pyramid", 4, "which pass through the stock"),
        ("tripeaks", 4, "A covered card is face down"),
    ]:
        rules = VARIANTS[slug]
        button(page, "Clear").click()
        page.get_by_label("Game", exact=True).select_option(slug)
        expect(page.locator(".palette-row")).to_have_count(suits)
        shown = page.get_by_role("complementary").inner_text()
        assert help_text in shown
        assert ("for each pile" in shown) == (rules.piles < 28)
        cards = shuffled(5, rules.decks)[:-1]
        type_cards(page, "".join(each.rank_label if suits == 1 else str(each) for each in cards))
        expect(box(page)).to_have_value(format_board(deal(rules, 5)))
        expect(status(page)).to_contain_text("The last card")
    check(page, "Solver")


def test_spider_counts_its_copies_and_takes_a_finished_suit_whole(editor):
    page = editor("spider-two-suits", **PHONE)
    type_cards(page, "5d")
    expect(status(page)).to_contain_text("5 of diamonds is not in this game.")
    free(page, "f1").tap()
    for _ in range(3):
        key(page, "2H").tap()
    expect(button(page, "5 of hearts, still to place: 1")).to_have_attribute("data-left", "1")
    expect(page.locator("#editor-missing")).to_contain_text("K♥\ufe0e A♠\ufe0e×4")
    assert box(page).input_value().startswith("Foundations: H-K H-K H-K\n")
    button(page, "Take back").tap()
    expect(button(page, "5 of hearts, still to place: 2")).to_be_enabled()
    check(page, "Solver")

    box(page).fill(SPIDER.split("\n", 1)[1])
    expect_pile(page, "f6", "KS")
    type_cards(page, "5h")
    expect(status(page)).to_contain_text("5 of hearts: none is left to place.")
    button(page, "5 of hearts, face down, Pile 1").press("f")
    submit(page, "Solve this board")
    assert "\n: 5H KS QS JS TS\n" in asked(page)["board"][0]


def test_a_pyramid_under_way_is_tapped_in_sent_and_edited_again(editor):
    page = editor("pyramid", **PHONE)
    page.get_by_label("The rest have gone").tap()
    button(page, "Pass 2").tap()
    for place, codes in [("t1", "QD 5C KC 3C 4C"), ("t8", "8D"), ("s", "AH TS"), ("w", "9S")]:
        free(page, place).tap()
        for code in codes.split():
            key(page, code).tap()
    expect(box(page)).to_have_value(PYRAMID_TEXT)
    expect(page.locator("#editor-missing")).to_contain_text("Gone (43):")
    page.reload()
    check(page, "Solver")
    submit(page, "Solve this board")
    assert asked(page) == {"board": [PYRAMID_TEXT]}

    page.get_by_role("link", name="Edit this board").tap()
    expect(button(page, "Pass 2")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("The rest have gone")).to_be_checked()
    button(page, "Pass 3").tap()
    expect(box(page)).to_have_value(PYRAMID_TEXT.replace("Pass: 2", "Pass: 3"))
    button(page, "Undo").tap()
    expect(box(page)).to_have_value(PYRAMID_TEXT)


def test_the_peaks_turn_their_own_cards_and_are_crossed_by_keys_and_drags(editor):
    page = editor("tripeaks")
    box(page).fill(PEAKS)
    button(page, "King of clubs, Row 1, place 3").focus()
    page.keyboard.press("ArrowDown")
    expect(button(page, "Add to Row 2, place 5")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.type("7s8s")
    expect_pile(page, "t9", "8S")
    expect(button(page, "King of clubs, face down, Row 1, place 3")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Control+z")

    page.mouse.move(*centre(card(page, "KC"), from_top=10))
    page.mouse.down()
    page.mouse.move(*centre(card(page, "QD"), from_top=10), steps=3)
    page.mouse.up()
    swapped = PEAKS.replace("KC", "QD").replace("<QD>", "<KC>")
    assert parse_board(TRIPEAKS, box(page).input_value()).tableau == (
        parse_board(TRIPEAKS, swapped).tableau
    )
    assert box(page).input_value().endswith(" 9H\n")
    submit(page, "Solve this board")
    expect(page.locator(".all-cards .layout-row .hidden-card")).to_have_count(2)
    check(page, "Can it be won?")


def test_the_steps_of_a_pyramid_name_its_pairs_and_its_kings(editor, workers):
    page = editor("pyramid")
    submit(page, "Solve", {"Or paste a board": "Pass: 3\nKC\n5C 8D"})
    run_jobs()
    caption = page.locator("#replay-caption strong")
    expect(caption).to_have_text("Next: 5 of clubs with 8 of diamonds.")
    button(page, "One move on").click()
    expect(caption).to_have_text("Next: King of clubs to Discards.")
    page.get_by_text("The moves as text").click()
    expect(page.get_by_text("t22-t25 takes a pair")).to_be_visible()
