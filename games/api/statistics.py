"""The caller's statistics."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import find_player
from games.coach.reasons import Reason
from games.stats.figures import statistics
from games.stats.habits import GAMES, habits

from .schemas import Schema, errors


class FiguresSerializer(Schema):
    played = serializers.IntegerField(help_text="Games begun, unfinished ones included.")
    won = serializers.IntegerField()
    lost = serializers.IntegerField()
    current_streak = serializers.IntegerField()
    best_streak = serializers.IntegerField()
    best_time_ms = serializers.IntegerField(allow_null=True)
    fewest_moves = serializers.IntegerField(allow_null=True)


class RatedGameSerializer(Schema):
    id = serializers.UUIDField()
    game = serializers.CharField(source="rules.slug")
    finished_at = serializers.DateTimeField()
    accuracy = serializers.FloatField()


class ExampleSerializer(Schema):
    id = serializers.UUIDField(source="game.pk", help_text="The game whose review has it.")
    game = serializers.CharField(source="game.variant")
    after_moves = serializers.IntegerField(source="mistake.after_moves")
    better_chance = serializers.FloatField(source="mistake.better_chance")
    played_chance = serializers.FloatField(source="mistake.played_chance")


class HabitSerializer(Schema):
    reason = serializers.ChoiceField(Reason.values)
    name = serializers.CharField(source="reason.label")
    count = serializers.IntegerField()
    cost = serializers.FloatField(help_text="The chances lost, added up: 1 is a whole game.")
    examples = ExampleSerializer(many=True)


class HabitsSerializer(Schema):
    reviewed = serializers.IntegerField(help_text=f"Your latest reviewed games, {GAMES} at most.")
    accuracy = serializers.FloatField(allow_null=True, help_text="Their mean, from 0 to 100.")
    over_time = RatedGameSerializer(many=True, help_text="The oldest first.")
    costliest = HabitSerializer(many=True)


class StatisticsSerializer(Schema):
    overall = FiguresSerializer()
    by_game = serializers.DictField(child=FiguresSerializer())
    habits = HabitsSerializer()


@extend_schema(operation_id="get_statistics", responses={200: StatisticsSerializer, **errors()})
@api_view(["GET"])
def mine(request: Request) -> Response:
    """Your figures, in all and for each game, and the habits that your reviews show."""
    player = find_player(request)
    found = vars(statistics(player)) | {"habits": habits(player)}
    return Response(StatisticsSerializer(found).data)
