"""Puzzles, lessons and exercises. An attempt is a game, and is played as any game is."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import find_player
from games.groups import featured_slugs
from games.play.access import own_game, player_for_new_game
from games.play.limits import NEW_GAMES
from games.play.modes import Use, mode_of
from games.puzzles import attempts, exercises, outcomes, progress
from games.puzzles.choosing import Wanted, daily_puzzle
from games.puzzles.lessons import LESSONS
from games.puzzles.models import GAMES, Attempt, Outcome, Puzzle, Source
from games.puzzles.ratings import rating_of
from games.puzzles.stories import Story
from games.puzzles.themes import Theme
from games.rules import VARIANTS
from games.rules.goals import Aim

from .play import GameSerializer, describe
from .schemas import Schema, checked, errors


class GoalSerializer(Schema):
    aim = serializers.ChoiceField([aim.value for aim in Aim])
    number = serializers.IntegerField(
        help_text="Copies of the card home, piles empty or cells free; or the face-down cards of "
        "the pile, or the cards of the waste, of which there must be fewer."
    )
    moves = serializers.IntegerField()
    card = serializers.CharField(allow_null=True)
    pile = serializers.IntegerField(help_text="Counted from 1; 0 if the goal names none.")


class RatedSerializer(Schema):
    puzzle = serializers.IntegerField(source="attempt.puzzle_id")
    solved = serializers.BooleanField()
    rating = serializers.FloatField(help_text="Yours, afterwards.")
    change = serializers.IntegerField()
    puzzle_rating = serializers.FloatField()
    created_at = serializers.DateTimeField()


class AttemptSerializer(Schema):
    game = GameSerializer()
    source = serializers.ChoiceField(Source.values)  # type: ignore[assignment]
    puzzle = serializers.IntegerField(allow_null=True)
    task = serializers.CharField(help_text="The goal in words.")
    goal = GoalSerializer(allow_null=True, help_text="Null for an exercise: play a better move.")
    moves_left = serializers.IntegerField(allow_null=True)
    at_stake = serializers.BooleanField(help_text="If so, a hint, undo or restart is a miss.")
    outcome = serializers.ChoiceField(Outcome.values, help_text="While `checking`, ask again.")
    detail = serializers.CharField(allow_blank=True)
    rated = RatedSerializer(allow_null=True)
    solution = serializers.CharField(allow_null=True, help_text="Null until the attempt is over.")
    themes = serializers.ListField(child=serializers.CharField(), help_text="Empty until then.")


class WantedSerializer(Schema):
    game = serializers.ChoiceField(GAMES, required=False, help_text="Left out, the main games.")
    theme = serializers.ChoiceField(Theme.values, required=False)


class ThemeRecordSerializer(Schema):
    theme = serializers.ChoiceField(Theme.values)
    tried = serializers.IntegerField()
    solved = serializers.IntegerField()
    weak = serializers.BooleanField(source="is_weak")


class LessonSerializer(Schema):
    key = serializers.CharField(source="lesson.key")
    title = serializers.CharField(source="lesson.title")
    teaches = serializers.CharField(source="lesson.teaches")
    solved = serializers.BooleanField(source="is_done")


class PuzzleProgressSerializer(Schema):
    rating = serializers.FloatField()
    deviation = serializers.FloatField()
    history = RatedSerializer(many=True, help_text=f"The last {progress.RECENT}, oldest first.")
    themes = ThemeRecordSerializer(many=True)
    daily_puzzle = serializers.IntegerField(allow_null=True)
    exercises_due = serializers.IntegerField(help_text=f"At most {exercises.MOST_DUE}.")
    lessons = LessonSerializer(many=True)


def _answer(attempt: Attempt) -> Response:
    story, game = Story(attempt), attempt.game
    facts: dict[str, Any] = {
        "game": describe(game),
        "source": mode_of(game).origin,
        "puzzle": attempt.puzzle_id,
        "task": story.task,
        "goal": story.goal and GoalSerializer(story.goal).data,
        "moves_left": story.goal and mode_of(game).moves_shown,
        "at_stake": attempt.at_stake,
        "outcome": attempt.outcome,
        "detail": story.detail,
        "rated": story.result and RatedSerializer(story.result).data,
        "solution": story.solution or None,
        "themes": story.themes,
    }
    return Response(facts)


_BEGUN = {200: AttemptSerializer, **errors(404, 429)}


@extend_schema(operation_id="get_puzzles", responses={200: PuzzleProgressSerializer, **errors()})
@api_view(["GET"])
def overview(request: Request) -> Response:
    """Your rating, themes, exercises and lessons, and the number of today's puzzle."""
    player, daily = find_player(request), daily_puzzle()
    rating, results = rating_of(player), progress.recent_results(player)
    courses = [progress.course(player, VARIANTS[slug]) for slug in featured_slugs()]
    facts = {
        "rating": rating.value,
        "deviation": rating.deviation,
        "history": results,
        "themes": progress.theme_records(results),
        "daily_puzzle": daily and daily.pk,
        "exercises_due": len(exercises.due(player)),
        "lessons": [step for course in courses for step in course.steps],
    }
    return Response(PuzzleProgressSerializer(facts).data)


@extend_schema(
    operation_id="next_puzzle", request=WantedSerializer, responses=_BEGUN | errors(400, 415)
)
@api_view(["POST"])
def start_next(request: Request) -> Response:
    """A new puzzle near your rating. While a rated one is open, you get that one again."""
    data = checked(WantedSerializer, request.data)
    wanted = Wanted(tuple(data.get("game", "").split()), data.get("theme", ""))
    return _answer(attempts.start_next(player_for_new_game(request), wanted))


@extend_schema(operation_id="start_puzzle", request=None, responses=_BEGUN)
@api_view(["POST"])
def start(request: Request, number: int) -> Response:
    """This puzzle; but if it is new to you and another rated one is open, that other."""
    if (puzzle := Puzzle.objects.filter(pk=number).first()) is None:
        raise Http404(_("There is no such puzzle."))
    return _answer(attempts.start_puzzle(player_for_new_game(request), puzzle))


@extend_schema(
    operation_id="start_lesson",
    parameters=[OpenApiParameter("key", str, "path", enum=list(LESSONS))],
    request=None,
    responses=_BEGUN,
)
@api_view(["POST"])
def start_lesson(request: Request, key: str) -> Response:
    """One step of a game's lesson."""
    if key not in LESSONS:
        raise Http404(_("There is no such lesson."))
    return _answer(attempts.start_lesson(player_for_new_game(request), LESSONS[key]))


@extend_schema(operation_id="next_exercise", request=None, responses=_BEGUN)
@api_view(["POST"])
def start_exercise(request: Request) -> Response:
    """The next of your own mistakes that is due. Your first move is the answer."""
    player = find_player(request)
    if not (player and (due := exercises.due(player))):
        raise Http404(_("No exercise is due just now."))
    return _answer(
        attempts.start_exercise(player, due[0], charge=partial(NEW_GAMES.spend, request))
    )


@extend_schema(operation_id="get_attempt", responses={200: AttemptSerializer, **errors(404)})
@api_view(["GET"])
def show(request: Request, game_id: UUID) -> Response:
    """How the attempt of this game stands."""
    attempt = attempts.of_game(own_game(request, game_id, Use.PLAY))
    outcomes.conclude(attempt)
    return _answer(attempt)
