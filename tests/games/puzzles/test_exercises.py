"""A player's own mistakes, as exercises."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.coach.models import Mistake
from games.jobs.models import Pulse
from games.play import hints
from games.play.errors import NotAllowedError
from games.play.models import Game
from games.puzzles import attempts, exercises, outcomes
from games.puzzles.models import Exercise, Outcome
from tests.support.coach import pile_wasted, reviewed
from tests.support.games import make_user
from tests.support.puzzles import checked, game_of, play

RIGHT, AS_PLAYED, WRONG = "w-t10", "t1-t10", "s-w"


@pytest.fixture
def mistake(time, guest, workers):
    reviewed(pile_wasted(guest))
    return Mistake.objects.get()


def answer(player, mistake, move):
    Pulse.objects.update(seen_at=timezone.now())
    return checked(play(attempts.start_exercise(player, mistake), move))


def days_until_due(player, time):
    for days in range(40):
        if exercises.due(player):
            return days
        time.passes(days=1)
    return None


def test_it_comes_back_at_growing_intervals_until_it_is_right_twice_running(guest, mistake, time):
    waits = []
    for move in (AS_PLAYED, RIGHT, WRONG, WRONG, RIGHT, RIGHT):
        attempt = answer(guest, mistake, move)
        assert attempt.outcome == (Outcome.SOLVED if move == RIGHT else Outcome.NO_BETTER)
        waits.append(days_until_due(guest, time))
    assert waits == [1, 3, 7, 14, 30, None]
    assert not guest.results.exists()


def test_trying_again_at_once_or_with_a_hint_is_no_right_answer(guest, mistake, time):
    answer(guest, mistake, WRONG)
    assert answer(guest, mistake, RIGHT).outcome == Outcome.SOLVED
    time.passes(days=1)
    attempt = attempts.start_exercise(guest, mistake)
    assert str(hints.ask(game_of(attempt), agreed=True).move) == RIGHT
    checked(play(attempt, RIGHT))
    assert Exercise.objects.values_list("answers", "right_running").get() == (2, 0)


def test_a_move_that_no_worker_judges_does_not_count(guest, mistake):
    attempt = play(attempts.start_exercise(guest, mistake), WRONG)
    assert exercises.due(guest) == []
    Pulse.objects.all().delete()
    outcomes.conclude(attempt)
    assert (attempt.outcome, exercises.due(guest)) == (Outcome.UNCHECKED, [mistake])


def test_they_are_private_and_wait_for_a_daily_boards_ranking_to_close(guest, mistake, time):
    assert exercises.due(make_user().player) == []
    Game.objects.update(origin="daily", closes_at=time.now + timedelta(hours=5))
    assert exercises.due(guest) == []
    with pytest.raises(NotAllowedError):
        attempts.start_exercise(guest, Mistake.objects.get())
    time.passes(hours=6)
    assert exercises.due(guest) == [mistake]


def test_its_pages_tell_why_and_when_and_can_put_it_away(client, guest, mistake):
    assert "1 exercise is due" in client.get("/puzzles/").text
    table = client.post(reverse("puzzles:exercise"), follow=True)
    assert "Play a better move" in table.text
    attempt = play(guest.puzzles.get(), AS_PLAYED)
    notice = client.get(reverse("puzzles:result", args=[attempt.pk])).text
    assert "the move that you played" in notice
    assert "comes back within 1 day" in notice
    assert mistake.why in client.get(reverse("puzzles:solution", args=[attempt.pk])).text
    page = client.post(reverse("puzzles:put-away", args=[attempt.pk]), follow=True).text
    assert "No exercise is due" in page
