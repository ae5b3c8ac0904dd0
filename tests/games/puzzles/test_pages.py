"""The pages and the API, and what they keep back."""

import json

import pytest
from django.test import Client
from django.urls import reverse

from games.puzzles import attempts
from games.puzzles.models import Attempt, Outcome, Puzzle, Result
from games.puzzles.stories import Story
from games.rules import format_board
from tests.support.games import fill_pool, run_jobs
from tests.support.puzzles import (
    ASTRAY,
    LOSING,
    OURS,
    attempt_at,
    make_puzzle,
    play,
    stock_up,
)

pytestmark = pytest.mark.usefixtures("workers")


def api(client, path, **body):
    return client.post(f"/api/v1/{path}/", body, content_type="application/json")


def address(name, attempt):
    return reverse(f"puzzles:{name}", args=[attempt.pk])


def test_looking_shows_no_card_and_makes_no_guest(client):
    puzzle = make_puzzle()
    for page in ("/", "/puzzles/", puzzle.get_absolute_url()):
        text = client.get(page).text
        assert "Turn up a card in pile 1 in two moves." in text
        assert "data-pile" not in text
    assert "sessionid" not in client.cookies


def test_nothing_gives_the_solution_away_before_the_attempt_is_over(client, guest):
    [puzzle] = stock_up(size=1)
    attempt = attempts.start_puzzle(guest, puzzle)
    game = attempt.get_absolute_url()
    for path in (game, f"/api/v1{game}puzzle/", "/puzzles/", "/api/v1/puzzles/"):
        text = client.get(path).text
        assert not any(move in text for move in puzzle.solution.split()[1:] if "/api/" not in path)
        assert puzzle.solution not in text
        assert str(puzzle.deal) not in text
    for path in (
        "puzzle/solution/",
        "puzzle/analysis/",
        "analysis/",
        "review/",
        "replay/",
        "replay/solution/",
    ):
        assert client.get(game + path).status_code == 403
    asked = {"board": format_board(puzzle.position)}
    assert "your rated puzzle" in client.get("/solver/number-ten/", asked).text

    client.post(address("give-up", attempt), {"version": 0})
    page = client.get(address("solution", attempt)).text
    assert puzzle.solution in page
    assert puzzle.theme_list[0].idea in page


@pytest.mark.parametrize("slug", ["number-ten", "four-by-ten", "freecell"])
def test_the_analysis_board_opens_on_the_puzzles_position(client, guest, slug):
    for puzzle in stock_up(slug, 2):
        url = Story(attempt_at(guest, puzzle.solution, puzzle)).analysis_url
        main = client.get(url).context["script"]["main"]
        assert [step["move"] for step in main] == puzzle.solution.split()
    asked = {"ask": "chances", "move": 1}
    assert "waiting" in client.post(url, asked).context
    run_jobs()
    assert client.post(url, asked).context["suggestions"]


def test_next_says_what_giving_up_cost_and_an_older_page_gives_nothing_up(client, guest):
    attempt = attempt_at(guest, "w-t10")
    make_puzzle()
    older = client.post(address("go-on", attempt), {"version": 0}, follow=True)
    assert "so it is not given up" in older.text
    assert not Result.objects.exists()
    page = client.post(address("go-on", attempt), {"version": 1}, follow=True)
    assert f"Your rating is now {Result.objects.get().rating:.0f}." in page.text


def test_the_notice_waits_for_the_verdict_and_says_that_the_game_is_lost(client, guest):
    attempt = attempt_at(guest, LOSING)
    assert "Checking that it does not lose" in client.get(attempt.get_absolute_url()).text
    assert client.get(address("result", attempt)).status_code == 204
    assert client.get(address("solution", attempt)).status_code == 403
    run_jobs()
    assert "can no longer be won" in client.get(address("result", attempt)).text


def test_next_gives_up_only_the_board_that_its_page_showed(client, guest):
    attempt, other = attempt_at(guest, "w-t10"), make_puzzle()
    assert client.post(address("go-on", attempt), {"version": 0}).url == attempt.get_absolute_url()
    assert not Result.objects.exists()
    urls = {client.post(address("go-on", attempt), {"version": 1}).url for _ in range(2)}
    assert urls == {other.attempts.get().get_absolute_url()}
    assert [each.solved for each in Result.objects.all()] == [False]


def test_a_give_up_that_is_sent_again_is_a_success(client, guest):
    attempt = attempt_at(guest, "")
    sent = {"version": 0, "key": "tab-1"}
    assert [client.post(address("give-up", attempt), sent).status_code for _ in "ab"] == [200, 200]


def test_a_new_deal_from_a_puzzle_is_a_miss_too(client, guest):
    fill_pool()
    client.post(f"{attempt_at(guest, '').get_absolute_url()}new-deal/")
    assert [each.solved for each in Result.objects.all()] == [False]


def test_asking_for_another_while_one_is_open_says_why_it_comes_back(client, guest):
    attempt_at(guest, "")
    page = client.post(reverse("puzzles:start", args=[make_puzzle().pk]), follow=True)
    assert "Finish it or give it up first" in page.text


def test_what_does_not_exist_is_named(client, guest):
    assert client.post("/puzzles/next/", {"game": "klondike"}).status_code == 400
    assert "no puzzle of that kind" in client.post("/puzzles/next/", follow=True).text
    assert client.get(f"/puzzles/{10**30}/").status_code == 404
    assert "No exercise is due" in client.post("/puzzles/exercises/next/", follow=True).text


def test_the_page_shows_the_rating_over_time_and_a_weak_theme(client, guest):
    for _ in range(5):
        attempt_at(guest, ASTRAY, themes="order", rating=900)
        attempt_at(guest, OURS, themes="take-back")
    page = client.get("/puzzles/")
    weak = [record.theme for record in page.context["themes"] if record.is_weak]
    assert (weak, page.context["themes"][0].theme) == (["order"], "order")
    assert len(page.context["chart"].points.split()) == 11
    assert "weak spot</span>" in page.text


def test_a_program_solves_one_and_is_rated_but_the_puzzle_is_not(db):
    client, puzzle = Client(), make_puzzle()
    begun = api(client, "puzzles/next", game="number-ten").json()
    assert (begun["solution"], begun["themes"], begun["at_stake"]) == (None, [], True)
    assert begun["goal"] == {"aim": "turn_up", "number": 1, "moves": 2, "card": None, "pile": 1}
    assert begun["game"]["piles"]["t1"] == [None, "6S"]
    game = f"games/{begun['game']['id']}"
    for version, move in enumerate(OURS.split()):
        assert api(client, f"{game}/moves", version=version, move=move).status_code == 200
    ended = client.get(f"/api/v1/{game}/puzzle/").json()
    assert (ended["outcome"], ended["solution"], ended["moves_left"]) == ("solved", OURS, 0)
    mine = client.get("/api/v1/puzzles/").json()
    assert mine["rating"] == ended["rated"]["rating"] > 1500
    assert (mine["history"], mine["daily_puzzle"]) == ([ended["rated"]], puzzle.pk)
    assert Puzzle.objects.values_list("rating", "tried").get() == (1500, 0)
    assert not api(client, f"puzzles/{puzzle.pk}/start").json()["at_stake"]
    lesson = api(client, f"puzzles/lessons/{mine['lessons'][0]['key']}/start").json()
    assert (lesson["source"], lesson["goal"]["card"]) == ("lesson", "3H")


def test_undo_through_the_api_is_a_miss(client, guest):
    attempt = attempt_at(guest, "w-t10")
    api(client, f"games/{attempt.pk}/undo", version=1)
    assert play(attempt, OURS).outcome == Outcome.SOLVED
    assert not json.loads(client.get(f"/api/v1/games/{attempt.pk}/puzzle/").text)["rated"]["solved"]
    assert not Attempt.objects.get().at_stake
