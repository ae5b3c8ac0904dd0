import pytest
from django.urls import reverse

from games.puzzles.lessons import LESSONS, lessons_of
from games.puzzles.models import Attempt
from games.rules import parse_line, replay
from games.rules.goals import parse_goal
from solver.search.goals import reach
from tests.support.puzzles import play


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_has_every_card_once_and_needs_all_its_moves(lesson):
    position, goal = lesson.position, parse_goal(lesson.goal)
    cards = [card for pile in position.piles for card in position.cards(pile)]
    assert sorted(cards) == list(position.rules.cards)
    assert len(position.tableau) == position.rules.piles
    assert len(parse_line(lesson.solution)) == goal.moves
    assert goal.is_met(replay(position, parse_line(lesson.solution)))
    assert reach(position, goal._replace(moves=goal.moves - 1), budget=100_000).is_impossible


@pytest.mark.parametrize("slug", ["number-ten", "four-by-ten"])
def test_a_new_visitor_is_led_through_six_steps_to_a_game(client, db, slug):
    course = reverse("puzzles:course", args=[slug])
    for page in (f"/{slug}/deal/1/", f"/{slug}/rules/", "/puzzles/"):
        assert course in client.get(page).text
    page = client.post(reverse("puzzles:lesson", args=[lessons_of(slug)[0].key]), follow=True)
    assert len(lessons_of(slug)) == 6
    for lesson in lessons_of(slug):
        assert str(lesson.title) in page.text
        attempt = play(Attempt.objects.get(lesson=lesson.key), lesson.solution)
        assert str(lesson.moral) in client.get(attempt.get_absolute_url()).text
        page = client.post(reverse("puzzles:go-on", args=[attempt.pk]), follow=True)
    assert "You have solved every step" in page.text
    assert not attempt.player.results.exists()


def test_a_game_with_no_lesson_offers_none(client, db):
    assert "/puzzles/learn/" not in client.get("/klondike/deal/1/").text
    assert client.get("/puzzles/learn/klondike/").status_code == 404
