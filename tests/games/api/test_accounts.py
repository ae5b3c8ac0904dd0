import pytest
from django.test import Client

from accounts.tokens import issue_token
from games.daily.models import Attempt
from games.rules import VARIANTS
from tests.support.daily import make_board, press_start, win
from tests.support.games import make_user

pytestmark = pytest.mark.django_db


@pytest.fixture
def bot():
    user = make_user("Bot")
    headers = {"Authorization": f"Bearer {issue_token(user, 'test')}"}
    client = Client(enforce_csrf_checks=True, headers=headers)
    client.user = user
    return client


def test_a_token_plays_as_its_account_without_cookies_until_it_is_revoked(bot):
    made = bot.post("/api/v1/games/", {"game": "klondike", "deal": 3}, "application/json")
    path = f"/api/v1/games/{made.json()['id']}/"
    bot.post(f"{path}moves/", {"version": 0, "move": "s-w"}, "application/json")

    assert not bot.cookies
    assert bot.user.player.games.get().version == 1
    assert bot.get("/api/v1/statistics/").json()["by_game"]["klondike"]["played"] == 1
    bot.user.tokens.all().delete()
    assert (bot.get(path).status_code, bot.get(path).json()["code"]) == (
        401,
        "authentication_failed",
    )


def test_the_list_of_games(client):
    listed = {each["game"]: each for each in client.get("/api/v1/variants/").json()}
    assert list(listed) == list(VARIANTS)
    assert (listed["eight-off"]["build"], listed["eight-off"]["kings_only"]) == ("suit", True)
    assert (listed["pyramid"]["family"], listed["pyramid"]["passes"]) == ("pyramid", 3)
    assert (listed["klondike-three"]["turns"], listed["spider-two-suits"]["suits"]) == (3, 2)


def test_the_daily_needs_an_account_and_is_unranked(client, bot, time):
    board = make_board()
    about = client.get("/api/v1/daily/four-by-ten/").json()
    assert (about["day"], about["closes_at"]) == ("2020-06-15", "2020-06-16T02:00:00Z")

    path = "/api/v1/daily/four-by-ten/2020-06-15/start/"
    assert client.post(path).status_code == 401
    game_id = bot.post(path).json()["id"]

    client.force_login(bot.user)
    game = press_start(client, board)
    assert (str(game.pk), game.ranked) == (game_id, False)
    win(game)
    assert Attempt.objects.get().won_at is None


def test_leaderboards(client, time):
    client.force_login(make_user("Ada"))
    win(press_start(client, make_board()))
    make_board(days_ahead=1)
    path = "/api/v1/daily/four-by-ten/2020-06-%d/leaderboard/"

    found = client.get(path % 15, {"by": "moves"}).json()
    assert found["top"] == [found["mine"]]
    assert (found["mine"]["name"], found["mine"]["rank"]) == ("Ada", 1)
    assert client.get(path % 15, {"by": "luck"}).status_code == 400
    assert client.get(path % 16).status_code == 404
