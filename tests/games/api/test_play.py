import json

import pytest
from django.test import Client

from games.play.models import Game
from games.rules import VARIANTS, deal
from tests.support.games import fill_pool, make_game, make_user, run_jobs, sit_down

pytestmark = pytest.mark.django_db


def post(client, path, body=None, **headers):
    return client.post(f"/api/v1/{path}", body, content_type="application/json", headers=headers)


def start(client, **body):
    response = post(client, "games/", body or {"game": "number-ten", "deal": 1})
    assert response.status_code == 201
    return response.json()


@pytest.mark.parametrize("slug", VARIANTS)
def test_a_new_game_lists_every_pile_and_no_hidden_card(client, slug):
    game = start(client, game=slug, deal=1)
    position = deal(VARIANTS[slug], 1)

    assert (game["game"], game["deal"], game["version"]) == (slug, 1, 0)
    assert list(game["piles"]) == [str(pile) for pile in position.piles]
    cards = [card for pile in game["piles"].values() for card in pile]
    assert len(cards) == 52 * position.rules.decks
    assert cards.count(None) == sum(position.hidden) + len(position.stock)
    assert client.get(f"/api/v1/games/{game['id']}/").json() == game


def test_move_undo_redo_and_restart_each_grow_the_version(client):
    dealt = start(client)
    path = f"games/{dealt['id']}"
    moved = post(client, f"{path}/moves/", {"version": 0, "move": "s-w"}).json()
    undone = post(client, f"{path}/undo/", {"version": 1}).json()
    redone = post(client, f"{path}/redo/", {"version": 2}).json()
    restarted = post(client, f"{path}/restart/", {"version": 3}).json()

    assert len(moved["piles"]["w"]) == 1
    assert undone["piles"] == restarted["piles"] == dealt["piles"]
    assert redone["piles"] == moved["piles"]
    assert (restarted["version"], restarted["moves"]) == (4, 2)


def test_exactly_the_move_given_is_played(client, guest):
    game = make_game(guest, "four-by-ten", board=": AH 9C\n: 5H 8S 7D\n: 9H\n:")
    path = f"games/{game.pk}/moves/"

    relay = post(client, path, {"version": 0, "move": "t2-t3:2"})
    single = post(client, path, {"version": 0, "move": "t1-c1"})

    assert relay.json()["detail"] == "In this game only one card moves at a time."
    assert single.json()["piles"]["t1"] == ["AH"]


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"version": 0, "move": "w-s"}, "illegal_move", "only one pass"),
        ({"version": 0, "move": "t1-c1"}, "illegal_move", "no pile c1"),
        ({"version": 0, "move": "t1-t2:4"}, "illegal_move", "Face-down"),
        ({"version": 0, "move": "up"}, "malformed", "“up” is not a move"),
        ({"version": 0, "move": ["s-w"]}, "malformed", "move:"),
        ({"move": "s-w"}, "malformed", "version: This field is required"),
        ("{not json", "malformed", "JSON parse error"),
        pytest.param("[" * 50_000, "malformed", "nested", id="deep"),
        ([], "malformed", "Expected a dictionary"),
    ],
)
def test_a_bad_move_gets_its_reason_and_changes_nothing(client, body, code, cause):
    game = start(client)
    response = post(client, f"games/{game['id']}/moves/", body)

    assert (response.status_code, response.json()["code"]) == (400, code)
    assert cause in response.json()["detail"]
    assert client.get(f"/api/v1/games/{game['id']}/").json() == game


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "spider"}, "The games are: number-ten"),
        ({"game": "freecell", "grade": "\ud800"}, "grade:"),
        ({"game": "freecell", "deal": 0}, "deal:"),
        ({"game": "freecell", "deal": 2**31}, "2147483647"),
        ({"game": "freecell", "deal": 11982, "winnable": True}, "not both"),
    ],
)
def test_a_bad_new_game_gets_its_reason(client, body, cause):
    response = post(client, "games/", body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Game.objects.exists()


def test_a_stale_version_gets_the_current_board(client):
    path = f"games/{start(client)['id']}/moves/"
    first = post(client, path, {"version": 0, "move": "s-w"})
    again = post(client, path, {"version": 0, "move": "s-w"})

    assert (again.status_code, again.json()["code"]) == (409, "stale_version")
    assert again.json()["game"]["piles"] == first.json()["piles"]


def test_a_stuck_game_says_so(client, guest):
    game = make_game(guest, board=": 5H\n" * 2 + ": 5D\n" * 2 + ": 9C\n: 9S\n: KH\n" * 2)
    assert client.get(f"/api/v1/games/{game.pk}/").json()["status"] == "stuck"


def test_another_players_game_is_not_found(client, guest):
    game = make_game(make_user().player)
    response = post(client, f"games/{game.pk}/moves/", {"version": 0, "move": "s-w"})
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_an_unknown_call_is_answered_in_json(client):
    assert client.get("/api/v1/games/1/").json()["code"] == "not_found"


def test_csrf_holds_for_guests():
    client = Client(enforce_csrf_checks=True)
    sit_down(client)
    body = {"game": "freecell", "deal": 1}
    assert post(client, "games/", body).status_code == 403

    token = client.get("/").cookies["csrftoken"].value
    assert post(client, "games/", body, **{"X-CSRFToken": token}).status_code == 201


@pytest.mark.slow
def test_following_hints_wins_a_pool_deal_with_no_worker(client):
    numbers = {deal.number for deal in fill_pool("four-by-ten")}
    game = start(client, game="four-by-ten", winnable=True)
    assert game["deal"] in numbers

    while game["status"] != "won":
        hint = post(client, f"games/{game['id']}/hint/").json()
        assert hint["move"] in game["legal"]
        body = {"version": game["version"], "move": hint["move"]}
        game = post(client, f"games/{game['id']}/moves/", body).json()

    final = post(client, f"games/{game['id']}/undo/", {"version": game["version"]})
    assert (final.json()["code"], game["legal"]) == ("game_over", [])


@pytest.mark.slow
def test_a_hint_is_202_while_the_search_runs(client, workers):
    game = start(client)
    path = f"games/{game['id']}/hint/"
    assert post(client, path).status_code == 202
    run_jobs()
    assert post(client, path).json()["verdict"] == "won"


def test_with_no_worker_a_hint_says_so(client):
    response = post(client, f"games/{start(client)['id']}/hint/")
    assert response.status_code == 503
    assert "unavailable" in json.loads(response.content)["detail"]
