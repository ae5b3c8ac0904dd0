"""Changing SOLITAIRE_DAILY_ZONE. The clock starts at noon UTC on 15 June."""

from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from games.daily import boards, days
from games.daily.days import Period
from games.daily.models import Attempt
from games.daily.modes import DailyMode
from games.daily.streaks import Streak, streaks
from games.rules import format_board, shuffled
from tests.support.daily import make_board, press_start, win

pytestmark = pytest.mark.django_db

#: These two are 26 hours apart.
WEST, EAST = ZoneInfo("Etc/GMT+12"), ZoneInfo("Pacific/Kiritimati")
both_ways = pytest.mark.parametrize(("old", "new"), [(WEST, EAST), (EAST, WEST)], ids=str)


def ways_to_the_solution(client, game):
    """Whether each place that could give the board's line away is open."""
    board = game.attempt.board
    typed = {"game": board.variant, "board": format_board(board.position)}
    game.refresh_from_db()
    return {
        client.get(f"{board.get_absolute_url()}solution/").status_code == 200,
        "solver's solution" in client.get(board.get_absolute_url()).text,
        "still being ranked" not in client.post("/solver/", typed).text,
        not DailyMode(game).is_sealed,
    }


@both_ways
@pytest.mark.slow
def test_a_ranked_board_keeps_its_times_and_its_secret(client, ada, settings, time, old, new):
    settings.DAILY_ZONE = old
    game = press_start(client, make_board())
    for ahead in (-2, -1, 1, 2):
        other = make_board(days_ahead=ahead)
        other.cards = " ".join(map(str, shuffled(10 + ahead, 1)))
        other.save()
    about = client.get("/api/v1/daily/four-by-ten/").json()

    settings.DAILY_ZONE = new
    assert client.get("/api/v1/daily/four-by-ten/").json() == about
    assert not boards.redeal(game.attempt.board)
    time.now = game.closes_at - timedelta(seconds=1)
    assert ways_to_the_solution(client, game) == {False}
    time.passes(seconds=1)
    assert ways_to_the_solution(client, game) == {True}
    win(game)
    assert Attempt.objects.get().won_at is None


def test_a_board_whose_solution_was_open_is_never_ranked_again(client, ada, settings, time):
    settings.DAILY_ZONE = EAST
    board = make_board()
    time.now = board.closes_at
    assert client.get(f"{board.get_absolute_url()}solution/").status_code == 200

    settings.DAILY_ZONE = WEST
    game = press_start(client, board)
    assert ways_to_the_solution(client, game) == {True}
    win(game)
    assert not game.ranked
    assert Attempt.objects.get().won_at is None


@pytest.mark.parametrize(
    ("old", "new", "hours"),
    [
        (EAST, WEST, [24, 50, 24, 24, 24]),
        (WEST, EAST, [24, 12, 12, 22, 24]),
        (ZoneInfo("UTC"), ZoneInfo("Europe/Berlin"), [24, 22, 24, 24, 24]),
    ],
)
def test_the_days_after_a_change_reach_the_new_midnight(settings, time, old, new, hours):
    settings.DAILY_ZONE = old
    first = days.today()
    settings.DAILY_ZONE = new
    time.passes(days=8)
    periods = [days.period_of(first + later * days.DAY) for later in range(5)]
    assert [(each.ends_at - each.opens_at) / timedelta(hours=1) for each in periods] == hours
    assert periods[-1].ends_at.astimezone(new).hour == 0


def test_a_change_of_clocks_keeps_the_boundary_at_midnight(settings, time):
    settings.DAILY_ZONE = ZoneInfo("Europe/London")
    assert days.ends_at(date(2020, 10, 24)) == datetime(2020, 10, 24, 23, tzinfo=UTC)
    assert days.ends_at(date(2020, 10, 25)) == datetime(2020, 10, 26, 0, tzinfo=UTC)


@pytest.mark.slow
def test_hosts_with_any_zones_agree_on_one_day_that_never_goes_back(settings, time):
    rng, seen = Random(1), {}
    zones = [WEST, EAST, ZoneInfo("UTC"), ZoneInfo("Asia/Kathmandu")]
    for _ in range(150):
        time.passes(minutes=rng.choice([1, 30, 200, 700, 4000]))
        answers = set()
        for settings.DAILY_ZONE in rng.sample(zones, 2):
            running = days.current()
            answers.add((running.day, running.opens_at, running.ends_at, running.closes_at))
        [(day, *times)] = answers
        assert times[0] <= time.now < times[1]
        assert day >= max(seen, default=day)
        assert seen.setdefault(day, times) == times
    for one, following in pairwise(Period.objects.order_by("day")):
        assert (following.day, following.opens_at) == (one.day + days.DAY, one.ends_at)
        assert timedelta(hours=12) <= one.ends_at - one.opens_at <= timedelta(hours=50)


def test_of_two_hosts_that_begin_a_day_at_once_the_first_wins(settings, time, monkeypatch):
    time.now = days.current().ends_at
    settings.DAILY_ZONE = WEST
    late = days._not_yet_stored(time.now)
    settings.DAILY_ZONE = EAST
    winner = days.current()

    # The slower host looked before the winner's row was there.
    looks = iter([Period.objects.none(), Period.objects.filter(ends_at__gt=time.now)])
    monkeypatch.setattr(Period.objects, "filter", lambda **_: next(looks))
    monkeypatch.setattr(days, "_not_yet_stored", lambda now: late)
    assert days.current().ends_at == winner.ends_at != late[0].ends_at


def test_a_day_cut_short_breaks_no_streak_but_a_whole_one_does(client, ada, settings, time):
    settings.DAILY_ZONE = WEST
    win(press_start(client, make_board()))
    coming = [make_board(days_ahead=ahead) for ahead in range(1, 5)]
    settings.DAILY_ZONE = EAST

    time.now = coming[2].period.opens_at
    win(press_start(client, coming[2]))
    assert streaks(ada.player)["four-by-ten"] == Streak(current=2, best=2)
    time.now = coming[3].period.ends_at
    assert streaks(ada.player)["four-by-ten"] == Streak(current=0, best=2)
