from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.coach import as_first_released, lucky_win, pile_wasted, reviewed
from tests.support.games import make_game, run_jobs


def post(client, game, call, **body):
    return client.post(f"/api/v1/games/{game.pk}/{call}/", body, "application/json")


@pytest.mark.slow
def test_a_game_is_reviewed_once_it_is_given_up(client, guest, workers):
    game = make_game(guest, "freecell", number=1)
    post(client, game, "moves", version=0, move="t1-c1")
    assert post(client, game, "review").json()["code"] == "game_unfinished"
    assert post(client, game, "give-up", version=1).json()["abandoned"]

    while (answer := post(client, game, "review")).status_code == 202:
        run_jobs()

    review = answer.json()
    assert (review["outcome"], review["moves"]) == ("still_winnable", 1)
    assert review["timeline"] == [{"verdict": "won", "first": 0, "last": 1}]
    assert (review["fork"]["played"], review["fork"]["judgement"]) == (None, None)
    assert review["solver_moves"] >= 52


def test_a_review_gives_the_graph_so_far_and_then_the_mistakes(client, guest, workers):
    game = pile_wasted(guest)
    waiting = post(client, game, "review")
    assert (waiting.status_code, waiting.json()["graph"]) == (202, [])
    run_jobs()

    review = post(client, game, "review").json()
    (mistake,) = review["mistakes"]
    assert (review["rated"], review["choices"]) == (True, 1)
    assert (mistake["grade"], mistake["proved"], mistake["played"]) == ("blunder", False, "t1-t10")
    assert (mistake["reason"], mistake["better"].split()[0]) == ("space_filled", "w-t10")
    assert review["graph"][0]["chance"] == mistake["better_chance"]
    assert review["graph"][0]["verdict"] == "unknown"


def test_a_review_of_the_first_release_is_answered_at_once(client, guest, workers):
    reviewed(game := pile_wasted(guest))
    as_first_released(game)
    review = post(client, game, "review").json()
    assert (review["outcome"], review["rated"]) == ("lost_by_a_move", False)
    assert (review["accuracy"], review["graph"], review["mistakes"]) == (None, [], [])


def test_a_move_is_tried(client, guest, workers):
    reviewed(game := pile_wasted(guest))

    def tried(move, after_moves=0):
        return post(client, game, "review/tries", move=move, after_moves=after_moves)

    assert tried("w-t10").json()["mark"] == "best"
    assert tried("s-w").status_code == 202
    run_jobs()
    worse = tried("s-w").json()
    assert (worse["found"], worse["mark"]) == (False, "worse")
    assert worse["chance"] < 0.1
    assert [tried(move).json()["code"] for move in ("t1-t2", "up")] == ["illegal_move"] * 2
    assert tried("s-w", after_moves=5).status_code == 404


def test_a_sealed_game_keeps_the_better_move_back(client, guest, workers):
    game = lucky_win(guest, origin="daily", closes_at=timezone.now() + timedelta(hours=1))
    reviewed(game)
    (mistake,) = post(client, game, "review").json()["mistakes"]
    assert (mistake["better"], mistake["reason"], mistake["why"]) == (None, None, None)
    assert post(client, game, "review/tries", move="w-f", after_moves=0).status_code == 403
