"""Which puzzle comes next, and keeping enough of them."""

import random

import pytest
from django.urls import reverse
from django.utils import timezone

from games.deals.models import Deal
from games.jobs.asking import OfGame
from games.puzzles import attempts, supply, tasks
from games.puzzles.attempts import NoPuzzleError
from games.puzzles.choosing import Wanted, daily_puzzle, next_for
from games.puzzles.models import GAMES, Puzzle, Result, Supply
from games.rules import deal, parse_line, replay
from solver.jobs import puzzles as puzzle_jobs
from tests.benchmarks.puzzle_ratings import rank_correlation, simulate
from tests.support.games import make_user, run_jobs
from tests.support.puzzles import OURS, attempt_at, make_puzzle, shipped, stock_up


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("games.puzzles.choosing.random", random.Random(1))


@pytest.mark.parametrize("rating", [1000, 2000])
def test_the_next_is_near_the_players_rating(guest, rating):
    attempt_at(guest, OURS)
    Result.objects.update(rating=rating, deviation=60)
    for each in range(600, 2500, 100):
        make_puzzle(rating=each)
    assert all(abs(next_for(guest, Wanted()).rating - rating) <= 200 for _ in range(20))


def test_it_keeps_to_the_game_and_theme_and_skips_the_retired(guest):
    make_puzzle(retired_at=timezone.now(), themes="order", variant="freecell")
    make_puzzle(themes="order")
    make_puzzle(variant="freecell")
    wanted = make_puzzle(variant="freecell", themes="split-run order", rating=2400)
    assert next_for(guest, Wanted(("freecell",), "order")) == wanted
    with pytest.raises(NoPuzzleError):
        attempts.start_next(guest, Wanted(theme="split-run"))


def test_whoever_has_tried_them_all_gets_the_oldest_unrated_and_more_are_asked_for(guest):
    Supply.objects.create(variant="number-ten", target=2)
    oldest, _ = attempt_at(guest, OURS), attempt_at(guest, OURS)
    again = attempts.start_next(guest, Wanted())
    assert (again.puzzle, again.at_stake) == (oldest.puzzle, False)
    next_for(guest, Wanted())
    assert supply.shortfall("number-ten") == supply.STEP


def test_the_daily_puzzle_lasts_a_day_and_the_main_games_take_turns(db, time):
    for slug in GAMES:
        stock_up(slug, 12)
    chosen = []
    for _ in range(4):
        chosen.append(daily_puzzle())
        Puzzle.objects.filter(pk=chosen[-1].pk).update(rating=3000, tried=99)
        assert daily_puzzle() == chosen[-1]
        time.passes(days=1)
    assert len(set(chosen)) == 4
    assert {each.variant for each in chosen[:2]} == {"number-ten", "four-by-ten"}


def test_staff_see_figures_and_retire_one_which_the_day_and_the_workers_replace(
    client, guest, workers, monkeypatch
):
    stock_up("freecell", 3)
    retired = daily_puzzle()
    attempt_at(guest, retired.solution, retired)
    client.force_login(make_user(is_staff=True, is_superuser=True))
    listing = reverse("admin:puzzles_puzzle_changelist")
    assert "100%" in client.get(listing, {"q": retired.pk}).text
    assert retired.solution in client.get(f"{listing}{retired.pk}/change/").text
    client.post(listing, {"action": "retire", "_selected_action": [retired.pk]})
    assert daily_puzzle() != retired
    assert supply.shortfall("freecell") == 1

    monkeypatch.setattr(puzzle_jobs, "random", random.Random(1))
    while supply.shortfall("freecell"):
        tasks.top_up_puzzles()
        run_jobs()
    made = Puzzle.objects.latest("pk")
    whole = parse_line(f"{made.before} {made.solution} {made.after}")
    assert replay(deal(made.rules, made.deal), whole).won
    assert supply.in_service("freecell").count() == 3


def test_a_worker_makes_no_puzzle_from_a_pool_deal(db, monkeypatch):
    number = shipped("freecell")[0].deal
    Supply.objects.create(variant="freecell", target=1)
    pooled = Deal.objects.create(variant="freecell", number=number)
    monkeypatch.setattr(puzzle_jobs.random, "randint", lambda *_: number)
    assert puzzle_jobs.make(OfGame("freecell"), None).made == 0
    pooled.delete()
    assert puzzle_jobs.make(OfGame("freecell"), None).made == 1


def test_loading_again_changes_nothing(db):
    assert [count for _, count in supply.load_puzzles()] == [500] * 3
    assert supply.load_puzzles() == []


@pytest.mark.slow
def test_thirty_puzzles_rank_players_of_known_strength(db):
    assert rank_correlation(simulate(players=16, puzzles=30, seed=1)) >= 0.9
