import pytest
from playwright.sync_api import expect

from games.jobs.models import Job
from games.puzzles.lessons import lessons_of
from games.puzzles.models import Result
from tests.browser.pages import check, submit
from tests.browser.table import PHONE
from tests.support.games import run_jobs
from tests.support.puzzles import make_puzzle
from tests.support.site import wait_for

pytestmark = pytest.mark.browser


def begin(table):
    table.page.goto(f"{table.server.url}/puzzles/")
    submit(table.page, "Solve a puzzle")
    return table.ready()


def test_solving_on_a_phone_then_the_solution_and_the_next_in_one_tap(new_table):
    make_puzzle(), make_puzzle()
    table = begin(new_table(**PHONE))
    page = table.page
    expect(page.locator('[data-pile="t1"] .wanted')).to_have_count(1)
    table.touch("KS", "t10")
    expect(table.move_count).to_have_text("1")
    page.locator('[data-pile="t1"] [data-card]').tap()
    expect(table.notice).to_contain_text("Solved")
    expect(table.notice).to_contain_text("Your rating: 1")
    check(page, "Number Ten")
    page.get_by_role("link", name="Solution").click()
    check(page, "Turn up a card in pile 1 in two moves.")
    table.press("End")
    expect(page.locator("#replay-caption")).to_contain_text("The goal is met.")
    submit(page, "Next puzzle")
    expect(table.ready().move_count).to_have_text("2")
    page.goto(f"{table.server.url}/puzzles/")
    check(page, "Puzzles")


def test_by_keyboard_a_line_that_loses_is_told_when_the_worker_has_proved_it(table, workers):
    make_puzzle()
    begin(table).press("s", "1", "Enter")
    expect(table.notice).to_contain_text("Checking that it does not lose the game")
    wait_for(Job.objects.exists, "the question")
    run_jobs()
    expect(table.page.get_by_role("heading", name="Loses the game")).to_be_focused()
    table.press("Tab", "Tab", "Enter")
    expect(table.page.locator("#stake")).to_have_text("Practice")


def test_undo_and_giving_up_ask_first_while_the_rating_is_at_stake(table):
    make_puzzle()
    begin(table).press("s")
    table.settled().press("u")
    table.button("Play on alone").click()
    table.button("Give up").click()
    table.button("Keep trying").click()
    table.shows(w="5S 5S KS KS")
    assert not Result.objects.exists()
    table.press("u")
    table.button("Take help").click()
    expect(table.page.locator("#stake")).to_have_text("Practice")
    expect(table.move_count).to_have_text("2")
    table.button("Give up").click()
    expect(table.notice).to_contain_text("With help, it counts as missed.")


def test_a_first_time_player_takes_the_lesson_by_following_its_hints(table):
    table.open(f"{table.server.url}/four-by-ten/deal/1/")
    table.page.get_by_role("link", name="Lesson", exact=True).click()
    check(table.page, "Learn Four by Ten by playing")
    submit(table.page, "Begin")
    for lesson in lessons_of("four-by-ten"):
        table.ready()
        for _ in lesson.solution.split():
            hint = table.hint()
            table.drag(hint["source"], hint["target"])
            table.settled()
        expect(table.notice).to_contain_text(str(lesson.moral))
        submit(table.page, "Next step" if lesson.following else "Finish")
    expect(table.page.get_by_role("link", name="Play Four by Ten")).to_be_visible()
