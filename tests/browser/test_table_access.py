"""Playing by taps, by keys and with a screen reader."""

import pytest
from playwright.sync_api import expect

from games.deals.seeds import read_seeds
from games.rules import VARIANTS
from tests.browser.pages import EVERY_RULE, violations
from tests.browser.table import PHONE

pytestmark = pytest.mark.browser

BOARD = """
    : <2C> <3C> 9H 8S
    : KC TS
    : KD TC
    Talon: 7D 4S
"""
FOCUSED_PILE = "document.activeElement.closest('[data-pile]').dataset.pile"


def sit_at_short_deal(table, **prefer):
    """The shortest proved deal of the game that sends most cards home by itself."""
    deal = min(read_seeds(VARIANTS["four-by-ten"]), key=lambda each: len(each.line))
    deal.save()
    return table.sit("four-by-ten", number=deal.number, prefer=prefer)


def test_case_a_whole_game_is_won_by_taps(new_table):
    table = sit_at_short_deal(new_table(**PHONE), tap_to_place=True, autoplay=False)

    def play(hint):
        table.tap(hint["source"])
        table.tap(hint["target"])

    table.follow_hints(play)


def test_case_a_whole_game_is_won_by_keys(new_table):
    table = sit_at_short_deal(new_table(viewport={"width": 640, "height": 480}), autoplay=False)
    for _ in range(200):
        if table.settled().is_won:
            break
        table.press("h")
        target = table.marked()["pile"]
        table.press("Space")
        for _ in table.game.position.piles:
            if table.page.evaluate(FOCUSED_PILE) != target:
                table.press("ArrowLeft")
            else:
                break
        table.press("Enter")
    expect(table.page.get_by_role("heading", name="You won!")).to_be_focused()


def test_keys_reach_every_card_and_the_focus_outlives_each_answer(table):
    table.sit(board=BOARD)
    table.page.get_by_text("More", exact=True).focus()
    table.press("Tab")
    expect(table.find("8S")).to_be_focused()
    table.press("ArrowUp", "Space", "3", "Space")
    table.shows(t3="KD TC 9H 8S")
    expect(table.find("8S")).to_be_focused()
    table.press("u")
    expect(table.find("TC")).to_be_focused()
    table.press("r", "s")
    table.shows(t3="KD TC 9H 8S", w="7D")
    table.press("1", "ArrowUp", "ArrowRight")
    expect(table.find("7D")).to_be_focused()
    table.press("Enter")
    table.shows(t3="KD TC 9H 8S 7D")
    expect(table.find("w")).to_be_focused()
    table.press("p")
    expect(table.button("Resume")).to_be_focused()
    table.press("Enter")
    expect(table.find("w")).to_be_focused()
    table.press("?")
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    table.press("Escape", "n")
    expect(table.page.get_by_role("dialog", name="Give up this game?")).to_be_visible()


def test_case_piles_and_cards_have_roles_and_names_and_moves_are_announced(table):
    table.sit(board=BOARD)
    pile = table.page.get_by_role("group", name="Pile 1, 2 cards face down")
    expect(pile.get_by_role("button")).to_have_count(2)
    expect(table.button("Pile 4, empty")).to_be_visible()
    # As a screen reader activates a control: with no pointer.
    table.button("9 of hearts").dispatch_event("click")
    expect(table.speech).to_contain_text(
        "9 of hearts to Pile 2. 8 of spades to Pile 2. Turned up: 3 of clubs."
    )
    table.button("Stock, 2 cards face down").dispatch_event("click")
    expect(table.speech).to_contain_text("Turned up: 7 of diamonds.")

    sit_at_short_deal(table).hint()
    expect(table.speech).to_contain_text("Hint: ")
    expect(table.speech).to_contain_text(
        table.page.locator('[data-mark="source"]').get_attribute("aria-label")
    )


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["light", "dark"]
)
def test_the_table_and_its_settings_pass_axe(new_table, options):
    table = new_table(**options)

    def check(name, context=None):
        assert not violations(table.page, context, rules=EVERY_RULE), name

    table.sit("klondike", board=": <4C> 9H\n: <4D> TS\nTalon: 6H", deal=1)
    check("the table")
    table.click("9H")
    expect(table.notice).to_contain_text("You are stuck")
    table.page.get_by_label("Deal options").click()
    check("stuck, with the menu open", ".notices, #deal-menu")
    for dialog in ("settings", "keys", "challenge", "give-up"):
        table.page.locator(f"#{dialog}").evaluate("(dialog) => dialog.showModal()")
        check(dialog, f"#{dialog}")
        table.press("Escape")
    table.sit("klondike", board="Foundations: C-K D-K H-K S-Q\n: KS").click("KS")
    expect(table.notice).to_contain_text("You won")
    check("won")
    table.page.goto(f"{table.server.url}/settings/")
    check("the settings page")
