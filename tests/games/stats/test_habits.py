from dataclasses import replace
from datetime import timedelta

import pytest

from accounts.models import Player
from games.coach import limits
from games.coach.models import Mistake, Review
from games.jobs.models import Job, Pulse
from games.play.models import Origin
from games.stats import habits as module
from games.stats import views
from games.stats.habits import habits
from tests.support.coach import lucky_win, pile_wasted, reviewed
from tests.support.games import run_jobs

HTMX = {"HX-Request": "true"}


@pytest.fixture
def rated(played):
    """Stores a reviewed game, with a mistake for each reason and cost."""

    def store(accuracy, *mistakes, slug="number-ten", **fields):
        (game,) = played("l", slug, **fields)
        review = Review.objects.create(game=game, rated=True, accuracy=accuracy)
        for at, (reason, cost) in enumerate(mistakes):
            chances = {"better_chance": cost, "played_chance": 0, "redeals": 100}
            Mistake.objects.create(
                review=review, after_moves=at, unseen=[], reason=reason, **chances
            )
        return game

    return store


def test_the_three_kinds_that_cost_most_link_to_their_worst_examples(client, guest, rated):
    first = rated(60, ("home_missed", 0.1), ("home_missed", 0.1), ("other", 0.9))
    second = rated(None, ("wrong_place", 0.05), ("space_filled", 0.3), ("home_missed", 0.2))
    third = rated(90, ("cell_filled", 0.1))
    found = habits(guest)
    assert [(each.reason, each.count, each.cost) for each in found.costliest] == [
        ("home_missed", 3, 0.4),
        ("space_filled", 1, 0.3),
        ("cell_filled", 1, 0.1),
    ]
    assert found.costliest[0].examples[0].game == second
    assert [each.id for each in found.over_time] == [first.pk, third.pk]
    assert (found.reviewed, found.accuracy) == (3, 75)

    page = client.get("/stats/").text
    assert "Filling an empty pile too early" in page
    assert f'href="/games/{second.pk}/review/#move-1">Number Ten, move 2' in page

    answer = client.get("/api/v1/statistics/").json()["habits"]
    assert answer["costliest"][1]["examples"][0]["id"] == str(second.pk)
    assert [each["accuracy"] for each in answer["over_time"]] == [60, 90]


def test_only_my_latest_counted_games_of_the_chosen_kind_count(client, guest, rated, monkeypatch):
    monkeypatch.setattr(module, "GAMES", 2)
    for accuracy in (10, 20):
        rated(accuracy)
    rated(30, slug="freecell")
    rated(40, origin=Origin.PRACTICE)
    assert [each.accuracy for each in habits(guest).over_time] == [20, 30]
    assert client.get("/stats/?game=number-ten").context["habits"].accuracy == 15
    assert habits(Player.objects.create()).reviewed == 0


def test_a_sealed_game_shows_no_habit_until_its_ranking_closes(guest, rated, time):
    rated(50, ("home_missed", 0.2), origin="daily", closes_at=time.now + timedelta(hours=1))
    assert habits(guest).reviewed == 0
    time.passes(hours=1)
    assert habits(guest).costliest[0].reason == "home_missed"


def test_recent_games_are_reviewed_in_turn_with_no_page_waiting(client, guest, workers):
    reviewed(lucky_win(guest))
    for _ in range(4):
        pile_wasted(guest)
    assert "Review 4 recent games" in client.get("/stats/").text
    for _ in range(2):
        assert client.post("/stats/habits/review/").url == "/stats/#habits"
    assert Job.objects.filter(state="queued").count() == 1
    run_jobs()
    kinds = [(each.reason, each.count, len(each.examples)) for each in habits(guest).costliest]
    assert kinds == [("space_filled", 4, 3), ("waste_passed", 1, 1)]
    assert "recent game" not in client.get("/stats/").text


def test_the_page_is_drawn_again_only_when_there_is_news(client, guest, workers):
    for _ in range(2):
        pile_wasted(guest)
    page = client.post("/stats/habits/review/", follow=True)
    assert "Reviewing 2 more games" in page.text
    address = f"/stats/habits/?shown={page.context['stage']}"
    assert client.get(address, headers=HTMX).status_code == 204

    Pulse.objects.all().delete()
    assert "not running" in client.get(address, headers=HTMX).text
    run_jobs()
    done = client.get(address, headers=HTMX).text
    assert "From your 2 latest reviewed games" in done
    assert "hx-get" not in done


def test_a_batch_whose_job_was_lost_goes_on_when_the_page_is_opened(client, guest, workers):
    pile_wasted(guest)
    client.post("/stats/habits/review/")
    Job.objects.all().delete()
    client.get("/stats/")
    run_jobs()
    assert habits(guest).reviewed == 1


def test_each_game_of_a_batch_counts_as_a_review(client, guest, workers, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(views, "REVIEWS", replace(limits.REVIEWS, per_player=2))
    for _ in range(3):
        pile_wasted(guest)
    assert client.post("/stats/habits/review/").status_code == 429
    run_jobs()
    assert habits(guest).reviewed == Review.objects.count() == 2


def test_a_visitor_with_no_games_starts_nothing(client, db):
    assert client.post("/stats/habits/review/").status_code == 302
    assert not Player.objects.exists()
