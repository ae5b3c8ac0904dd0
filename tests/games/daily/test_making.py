from datetime import UTC, date, datetime
from io import StringIO
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command

from games.daily import boards, days
from games.daily.models import Board
from games.deals import filling
from games.deals.models import Pool
from games.jobs import leases
from games.jobs.models import Job, Queue
from games.rules import VARIANTS, parse_line, verify_for_table
from solver import jobs
from solver.jobs import daily
from tests.support.daily import make_board
from tests.support.games import run_jobs

pytestmark = pytest.mark.django_db

PAGE = "/four-by-ten/daily/"


@pytest.mark.slow
def test_bootstrap_asks_once_for_today_and_seven_days_ahead(time):
    make_board()
    for _ in range(2):
        call_command("bootstrap", stdout=StringIO())
    assert boards.DAILY.jobs.count() == 8 * len(VARIANTS) - 1
    first = [leases.claim(Queue.POOLS).payload for _ in range(16)]
    assert {each["game"] for each in first[:15]} == {"number-ten", "four-by-ten"}
    assert first[0]["day"] == first[15]["day"] == "2020-06-15"


@pytest.mark.slow
def test_a_missing_board_is_made_ahead_of_pool_work_while_the_page_waits(client, workers):
    filling.top_up(Pool.objects.create(variant="number-ten", target=1))
    assert "is proving" in client.get(PAGE).text
    assert Job.objects.order_by("priority").first().kind == "daily"

    run_jobs()
    assert client.get(PAGE, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    board = Board.objects.get()
    assert verify_for_table(board.position, parse_line(board.line))
    assert board.grade


def test_with_no_worker_the_page_says_so(client):
    assert "no solver is running" in client.get(PAGE).text


def test_each_board_is_a_fresh_secret_shuffle():
    job = Job(kind="daily", payload={"game": "number-ten", "day": "2020-01-01"})
    jobs.run(job)
    first = Board.objects.get().cards
    Board.objects.all().delete()
    jobs.run(job)
    assert Board.objects.get().cards != first


def test_of_racing_workers_the_first_wins(monkeypatch, time):
    real, rivals = daily.proof, []

    def prove_while_a_rival_finishes(position):
        rivals.extend([] if rivals else [make_board("number-ten")])
        return real(position)

    monkeypatch.setattr(daily, "proof", prove_while_a_rival_finishes)
    jobs.run(Job(kind="daily", payload={"game": "number-ten", "day": "2020-06-15"}))
    assert Board.objects.get().cards == rivals[0].cards


def test_nothing_gives_away_a_future_board(client, ada, board):
    tomorrow = make_board(days_ahead=1).get_absolute_url()
    assert client.get(tomorrow).status_code == 404
    assert client.post(f"{tomorrow}start/").status_code == 404
    assert tomorrow not in client.get(PAGE).text


def test_only_a_future_board_can_be_redealt(board):
    assert not boards.redeal(board)
    assert boards.redeal(make_board(days_ahead=1))
    run_jobs()
    assert Board.objects.get(day=board.day).cards == board.cards
    assert Board.objects.get(day__gt=board.day).cards != board.cards


def test_days_ready_stops_at_a_gap(board):
    make_board(days_ahead=1)
    make_board(days_ahead=3)
    assert boards.days_ready()["four-by-ten"] == 2


def test_the_boundary_can_be_configured(settings, time):
    settings.DAILY_ZONE = ZoneInfo("Pacific/Auckland")
    assert days.today() == date(2020, 6, 16)
    assert days.closes_at(date(2020, 6, 16)) == datetime(2020, 6, 16, 14, tzinfo=UTC)


def test_a_board_is_not_made_once_its_day_is_over(time):
    boards.make_now(VARIANTS["number-ten"])
    time.passes(days=1)
    run_jobs()
    assert Job.objects.get().done
    assert not Board.objects.exists()
