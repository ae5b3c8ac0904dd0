import pytest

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
