import pytest
from django.test import Client

from accounts.models import User
from games.daily import leaderboards
from games.daily.models import Attempt
from games.daily.streaks import Streak, streaks
from games.play.models import Status
from tests.support.daily import make_board, press_start
from tests.support.games import make_user


@pytest.fixture
def result(time):
    def add(board, user, seconds=100, moves=100, helped=False):
        client = Client()
        client.force_login(user)
        game = press_start(client, board)
        game.status, game.finished_at, game.helped = Status.WON, time.now, helped
        game.clock_ms, game.move_count = seconds * 1000, moves
        game.save()
        leaderboards.record_win(game)
        return user

    return add


def ranking(board, order, player=None):
    return [(row.rank, row.name) for row in leaderboards.leaderboard(board, order, player).top]


def test_by_time_and_by_moves_with_assisted_results_last(board, result):
    result(board, make_user("Helped"), seconds=1, moves=1, helped=True)
    result(board, make_user("Quick"), seconds=60, moves=200)
    result(board, make_user("Tidy"), seconds=900, moves=90)
    result(board, make_user("Twin"), seconds=900, moves=90)

    assert ranking(board, "time") == [(1, "Quick"), (2, "Tidy"), (2, "Twin"), (4, "Helped")]
    assert ranking(board, "moves") == [(1, "Tidy"), (1, "Twin"), (3, "Quick"), (4, "Helped")]


def test_my_own_rank_shows_below_the_top(client, ada, board, result, monkeypatch):
    monkeypatch.setattr(leaderboards, "LENGTH", 2)
    for seconds, user in enumerate([*map(make_user, ["One", "Two", "Three"]), ada]):
        result(board, user, seconds)

    page = client.get(board.get_absolute_url())
    shown = page.context["leaderboard"]
    assert (len(shown.top), shown.mine.rank, shown.total) == (2, 4, 4)
    assert "Three" not in page.text
    assert "@example.org" not in page.text


def test_hidden_names_and_results(board, result):
    result(board, make_user("Cheat"), seconds=1)
    result(board, make_user("Rude", name_hidden=True))
    Attempt.objects.filter(clock_ms=1000).update(hidden=True)
    assert ranking(board, "time") == [(1, "(name hidden)")]


def test_a_name_stays_text(client, board, result):
    result(board, make_user())
    User.objects.update(public_name="<b>x</b>")
    assert "&lt;b&gt;x" in client.get(board.get_absolute_url()).text


def test_streaks_count_consecutive_boards_on_the_boards_own_boundary(ada, result, time):
    def streak():
        return streaks(ada.player)["four-by-ten"]

    for helped in (False, True):
        result(make_board(), ada, helped=helped)
        time.passes(days=1)
    make_board()
    time.passes(hours=11, minutes=59)
    assert streak() == Streak(current=2, best=2)
    time.passes(minutes=2)
    assert streak() == Streak(current=0, best=2)

    result(make_board(), ada)
    time.passes(days=10)
    result(make_board(), ada)
    assert streak() == Streak(current=2, best=2), "days without a board break nothing"
    assert streaks(ada.player)["number-ten"] == Streak()


def test_a_streak_waits_for_a_game_that_can_still_be_won(client, ada, result, time):
    result(make_board(), ada)
    time.passes(days=1)
    press_start(client, make_board())
    time.passes(hours=13)
    assert streaks(ada.player)["four-by-ten"].current == 1
    time.passes(hours=2)
    assert streaks(ada.player)["four-by-ten"].current == 0


def test_the_home_page_and_the_index_show_my_streak(client, ada, board, result):
    result(board, ada)
    for path in ("/", "/daily/"):
        page = client.get(path).text
        assert "Streak 1" in page
        assert "/klondike/daily/" in page
