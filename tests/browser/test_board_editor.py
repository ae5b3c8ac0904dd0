"""The solver page's form and board editor. No worker is needed to see what was asked."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from games.rules import VARIANTS, deal, format_board, parse_board, shuffled
from tests.browser import drivers
from tests.browser.pages import check, intercept, submit
from tests.browser.table import PHONE, Gate
from tests.support.site import wait_for

pytestmark = pytest.mark.browser

FREECELL = VARIANTS["freecell"]
BOARD = format_board(deal(FREECELL, 617))
PICTURE = {"name": "board.png", "mimeType": "image/png", "buffer": b"\x89PNG\0\0"}
UPLOAD = {"name": "board.txt", "mimeType": "text/plain", "buffer": BOARD.encode()}


@pytest.fixture
def open_form(live_server, new_page):
    def open_page(game, **options):
        page = new_page(**options)
        page.goto(f"{live_server.url}/solver/?game={game}")
        expect(page.locator("#editor")).to_be_visible()
        return page

    return open_page


def box(page):
    return page.get_by_label("Or paste a board")


def key(page, code):
    return page.locator(f'#editor-palette [data-code="{code}"]')


def card(page, code):
    return page.locator(f'#editor-board [data-code="{code}"]')


def free(page, pile):
    return page.locator(f'[data-place="{pile}"] .free')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def centre(locator, *, from_top=None):
    place = locator.bounding_box()
    return place["x"] + place["width"] / 2, place["y"] + (from_top or place["height"] / 2)


def expect_pile(page, pile, *codes):
    cards = page.locator(f'[data-place="{pile}"] [data-code]')
    expect(cards).to_have_count(len(codes))
    assert cards.evaluate_all("(all) => all.map((each) => each.dataset.code)") == list(codes)


def asked(page):
    return parse_qs(urlsplit(page.url).query)


def test_a_freecell_deal_takes_51_taps_on_a_palette_that_stays_put(open_form):
    page = open_form("freecell", **PHONE)
    page.get_by_role("link", name="Or tap the cards in").tap()
    *cards, last = shuffled(617, decks=1)
    for spot in [centre(key(page, each)) for each in cards[:50]]:
        page.touchscreen.tap(*spot)
    expect(key(page, cards[0])).to_be_disabled()
    expect(page.locator("#editor-missing")).to_contain_text(last.label)
    check(page, "Solver")
    key(page, cards[50]).tap()
    expect(box(page)).to_have_value(BOARD)
    submit(page, "Solve this board")
    assert asked(page) == {"board": [BOARD]}

    page.get_by_role("link", name="Edit this board").tap()
    expect_pile(page, "t8", *map(str, deal(FREECELL, 617).tableau[7]))
    expect(page.locator("#editor-board")).to_be_in_viewport()


def test_a_two_deck_deal_is_typed_by_keys_with_its_face_down_cards(open_form):
    page, start = open_form("number-ten", **PHONE), deal(VARIANTS["number-ten"], 3)
    button(page, "By piles").press("Enter")
    cards = [*(each for pile in start.tableau for each in pile), *start.stock[:0:-1]]
    page.keyboard.type("".join(f"{each.rank_label}{str(each)[1].lower()}" for each in cards))
    expect(box(page)).to_have_value(format_board(start))
    expect(page.locator("#editor-status")).to_contain_text("The last card")
    check(page, "Solver")
    submit(page, "Solve this board")
    expect(page.locator(".all-cards .hidden-card")).to_have_count(20)
    check(page, "Can it be won?")


def test_the_keyboard_reaches_every_place_and_every_change_is_said(open_form):
    page = open_form("klondike")
    button(page, "Same place").focus()
    for pressed in ("Tab", "ArrowRight", "Enter", "Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(pressed)
    expect(page.locator("#editor-status")).to_have_text(
        "2 of diamonds to Pile 2. Next: Pile 2. Cards to go: 51."
    )
    page.keyboard.type("2d")
    expect(page.locator("#editor-status")).to_contain_text("2 of diamonds is already in Pile 2.")
    page.keyboard.type("9s")
    assert ": <2D> 9S\n" in box(page).input_value()
    button(page, "2 of diamonds, face down, Pile 2").press("Enter")
    button(page, "Take back").press("Enter")
    page.keyboard.type("4c")
    assert ": <4C> 9S\n" in box(page).input_value()
    for _ in range(2):
        page.keyboard.press("Control+z")
    button(page, "2 of diamonds, face down, Pile 2").press("f")
    expect(button(page, "2 of diamonds, Pile 2")).to_be_focused()
    page.keyboard.press("Delete")
    expect_pile(page, "t2", "9S")
    page.keyboard.press("Control+z")
    expect_pile(page, "t2", "2D", "9S")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_cards_are_dragged_in_about_and_out(open_form, device):
    page = open_form("freecell", **device)
    page.locator("#editor").evaluate("(editor) => editor.scrollIntoView()")
    session = page.context.new_cdp_session(page)

    def drag(source, target):
        start, end = centre(source, from_top=10), centre(target, from_top=10)
        if not device:
            page.mouse.move(*start)
            page.mouse.down()
            page.mouse.move(*end, steps=3)
            return page.mouse.up()
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            fingers = [{"x": x, "y": y} for x, y in points]
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
            )
        return None

    drag(key(page, "KS"), free(page, "t3"))
    drag(key(page, "QH"), free(page, "t3"))
    expect_pile(page, "t3", "KS", "QH")
    drag(card(page, "KS"), free(page, "c2"))
    expect_pile(page, "c2", "KS")
    drag(key(page, "3D"), free(page, "f1"))
    expect_pile(page, "f2", "3D")
    drag(card(page, "QH"), key(page, "AC"))
    expect(key(page, "QH")).to_be_enabled()
    expect(box(page)).to_have_value(
        "Foundations: C-0 D-3 H-0 S-0\nFreecells: - KS - -\n" + ":\n" * 8
    )


def test_a_game_under_way_goes_from_text_to_cards_and_back(open_form):
    page = open_form("freecell")
    typed = "Home: kc kd kh\n1. 9♠ 10♠\n3. q♠"
    box(page).fill(typed)
    expect_pile(page, "t3", "QS")
    free(page, "f4").click()
    key(page, "JS").click()
    expect(page.locator("#editor-status")).to_contain_text("9 of spades is already in Pile 1.")
    expect(box(page)).to_have_value(typed)
    key(page, "8S").click()
    card(page, "9S").click(position={"x": 10, "y": 10})
    key(page, "JS").click()
    expect_pile(page, "t1", "9S", "JS", "KS", "TS")
    expect(page.locator("#editor-status")).to_contain_text("Tap a + to move it.")
    free(page, "c1").click()
    free(page, "c2").click()
    whole = "Founds: kc kd kh 8s\nFC: KS\n1: 9S JS TS\n3: QS"
    expect(box(page)).to_have_value(format_board(parse_board(FREECELL, whole)))
    button(page, "Clear").click()
    expect(box(page)).to_have_value("")
    for _ in range(4):
        button(page, "Undo").click()
    expect(box(page)).to_have_value(typed)


def test_a_text_that_is_wrong_or_unanswered_is_never_overwritten(open_form):
    page, wrong = open_form("freecell"), BOARD.replace("AD", "AX")
    box(page).fill(wrong)
    expect(page.locator("#text-status")).to_contain_text("“AX” is not a card")
    line = wrong[: wrong.index("AX")].count("\n") + 1
    expect(page.locator("#line-numbers .faulty")).to_have_attribute("data-line", str(line))
    key(page, "AD").click(force=True)
    expect(box(page)).to_have_value(wrong)

    intercept(page, "**/read/", lambda route: route.abort(), times=1)
    box(page).fill(BOARD)
    button(page, "Read it again").click()
    expect(button(page, "Solve this board")).to_be_visible()


def test_reload_back_and_solve_another_keep_what_was_typed(open_form):
    page, typed = open_form("freecell"), f"My game\n{BOARD.lower()}"
    key(page, "5H").click()
    page.reload()
    expect_pile(page, "t1", "5H")
    button(page, "Undo").click()
    expect_pile(page, "t1")

    page.get_by_label("Deal number").fill("1")
    submit(page, "Solve", {"Or paste a board": typed})
    assert asked(page) == {"board": [BOARD]}
    page.get_by_role("link", name="Solve another").click()
    expect(box(page)).to_have_value(typed)
    submit(page, "Solve", {"Deal number": "#11 982"})
    assert asked(page) == {"deal": ["11982"]}
    for _ in range(3):
        page.go_back()
    expect(box(page)).to_have_value(typed)
    expect(page.get_by_label("Deal number")).to_have_value("1")
    expect(button(page, "Solve this board")).to_be_visible()


def test_a_corrected_file_takes_the_place_of_the_wrong_one(open_form):
    page = open_form("freecell")
    for text in (BOARD.replace("AD", "AX"), BOARD):
        file = {"name": "board.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        page.get_by_label("Or upload one").set_input_files(file)
        expect(box(page)).to_have_value(text)
        submit(page, "Solve")
    assert asked(page) == {"board": [BOARD]}


def test_a_message_goes_with_its_cause_and_a_picture_does_not_replace_the_text(open_form):
    page = open_form("freecell")
    submit(page, "Solve", {"Deal number": "x"})
    expect(page.get_by_role("alert")).to_contain_text("is not a deal number")
    page.get_by_label("Deal number").fill("617")
    expect(page.get_by_role("alert")).to_have_count(0)
    box(page).fill(BOARD)
    page.get_by_label("Or upload one").set_input_files(PICTURE)
    expect(page.locator("#text-status")).to_have_text("That is not a plain text file.")
    submit(page, "Solve this board")
    assert asked(page) == {"board": [BOARD]}


# The readings of a text and of a file are asked for side by side, and answered in any order.

# Counts the answers that the script has taken in.
COUNT_ANSWERS = """
  window.answers = 0;
  const { parse } = JSON;
  JSON.parse = (text) => {
    answers += /^{"(text|error)"/.test(text);
    return parse(text);
  };
"""


class Readings(Gate):
    """Holds every reading, and the timer that waits for a pause in typing."""

    def __init__(self, page):
        super().__init__(page, "**/read/")
        page.add_init_script(COUNT_ANSWERS)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.reload()

    def after_typing(self):
        self.page.clock.run_for(1000)
        return self.next()

    def of_file(self, file):
        self.page.get_by_label("Or upload one").set_input_files(file)
        return self.next()

    def answer(self, *routes):
        for route in routes:
            before = self.page.evaluate("answers")
            route.continue_()
            wait_for(lambda before=before: self.page.evaluate("answers") > before, "the answer")


@pytest.mark.parametrize("file_first", [True, False])
def test_a_file_chosen_straight_after_typing_gets_its_answer(open_form, file_first):
    page, order = open_form("freecell"), 1 if file_first else -1
    readings = Readings(page)
    box(page).fill(": KS")
    readings.answer(*[readings.of_file(PICTURE), readings.after_typing()][::order])
    expect_pile(page, "t1", "KS")
    expect(page.locator("#text-status")).to_have_text("That is not a plain text file.")

    box(page).fill(": QS")
    expect(page.locator("#text-status")).to_be_empty()
    readings.answer(*[readings.of_file(UPLOAD), readings.after_typing()][::order])
    expect(box(page)).to_have_value(BOARD)
    expect(button(page, "Solve this board")).to_be_visible()


def test_the_reading_of_a_text_leaves_the_refusal_of_a_large_file(open_form):
    page = open_form("freecell")
    readings = Readings(page)
    box(page).fill(": KS")
    page.get_by_label("Or upload one").set_input_files(UPLOAD | {"buffer": b"x" * 20_000})
    readings.answer(readings.after_typing())
    expect(page.locator("#text-status")).to_contain_text("over 16 KB")


def test_what_is_done_while_a_file_is_read_counts_as_done_after_it(open_form):
    page = open_form("klondike")
    readings = Readings(page)
    for_klondike = readings.of_file(UPLOAD)
    page.get_by_label("Game", exact=True).select_option("freecell")
    readings.answer(for_klondike, readings.next())
    expect(button(page, "Solve this board")).to_be_visible()

    other = UPLOAD | {"buffer": format_board(deal(FREECELL, 2)).encode()}
    late = readings.of_file(other)
    page.get_by_label("Deal number").fill("1")
    readings.answer(late)
    expect(page.locator("#source-note")).to_contain_text("takes the deal number")

    readings.of_file(other)
    submit(page, "Solve this board")
    assert asked(page) == {"board": [BOARD]}


def test_a_late_reading_of_a_link_does_not_replace_the_text_as_it_was_typed(open_form):
    page, typed = open_form("freecell"), f"My game\n{BOARD.lower()}"
    readings = Readings(page)
    submit(page, "Solve", {"Or paste a board": typed})
    with page.expect_navigation():
        page.get_by_role("link", name="Solve another").click()
    of_link, *compared = (readings.next() for _ in range(3))
    readings.answer(*compared, of_link)
    readings.open()
    expect(button(page, "Solve this board")).to_be_visible()
    expect(box(page)).to_have_value(typed)


def test_the_editor_runs_in_the_engine_of_safari_16(live_server):
    with drivers.old_webkit() as driver:
        window = drivers.Window(driver, live_server.url)
        window.open("/solver/?game=klondike#editor", "#editor .key")
        window.click('.key[data-code="JD"]')
        window.drag('.key[data-code="2S"]', '[data-place="t3"] .free')
        window.until('[data-place="t3"] [data-code="2S"]')
        window.press("4", "h")
        window.until('[data-place="t3"] [data-code="4H"]')
        driver.refresh()
        window.until('[data-place="t3"] [data-code="4H"]')
        assert ": JD\n:\n: <2S> <4H>\n" in window.run("return id_board.value")
        script = "id_board.value = arguments[0]; id_board.dispatchEvent(new Event('input'))"
        window.run(script, format_board(deal(VARIANTS["klondike"], 2)).lower())
        window.until('[data-action="solve"]:not([hidden])')
