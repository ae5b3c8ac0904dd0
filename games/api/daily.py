"""Daily boards and their leaderboards."""

from datetime import date
from functools import partial

from django.http import Http404
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import find_player, get_player
from games.daily import attempts, boards, days
from games.daily.leaderboards import leaderboard
from games.daily.models import Board
from games.daily.streaks import Streak, streaks
from games.play.limits import NEW_GAMES
from games.rules import VARIANTS, Rules

from .errors import not_yet
from .play import GameSerializer, describe
from .schemas import Schema, SlugField, checked, errors

_GAME = OpenApiParameter("rules", str, "path", enum=list(VARIANTS), description="The game.")
_DAY = OpenApiParameter("day", OpenApiTypes.DATE, "path")


class StreakSerializer(Schema):
    current = serializers.IntegerField()
    best = serializers.IntegerField()


class DailySerializer(Schema):
    game = SlugField()
    day = serializers.DateField()
    grade = serializers.CharField(allow_blank=True)
    ends_at = serializers.DateTimeField(help_text="When the next board takes its place.")
    closes_at = serializers.DateTimeField(help_text="When its ranking closes.")
    streak = StreakSerializer()


class OrderSerializer(Schema):
    by = serializers.ChoiceField(["time", "moves"], default="time")


class StandingSerializer(Schema):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    clock_ms = serializers.IntegerField()
    moves = serializers.IntegerField()
    assisted = serializers.BooleanField()


class LeaderboardSerializer(Schema):
    top = StandingSerializer(many=True)
    mine = StandingSerializer(allow_null=True)
    total = serializers.IntegerField()


@extend_schema(
    operation_id="get_daily",
    parameters=[_GAME],
    responses={200: DailySerializer, **errors(202, 404)},
)
@api_view(["GET"])
def todays_board(request: Request, rules: Rules) -> Response:
    """Today's board, without its cards."""
    board = Board.objects.filter(variant=rules.slug, day=days.today()).first()
    if board is None:
        return not_yet(_("Today's board is not ready yet."), coming=boards.make_now(rules))
    player = find_player(request)
    facts = {
        "game": rules.slug,
        "day": board.day,
        "grade": board.grade,
        "ends_at": board.period.ends_at,
        "closes_at": board.closes_at,
        "streak": streaks(player)[rules.slug] if player else Streak(),
    }
    return Response(DailySerializer(facts).data)


@extend_schema(
    operation_id="start_daily",
    parameters=[_GAME, _DAY],
    request=None,
    responses={200: GameSerializer, **errors(404, 429)},
)
@api_view(["POST"])
@permission_classes([IsAuthenticated])
def start(request: Request, rules: Rules, day: date) -> Response:
    """Your game of a board, begun now if need be. It needs an account.

    Play through the API is unranked. Beginning today's board here shows you its cards, so it
    uses up your ranked attempt.
    """
    board, charge = _published(rules, day), partial(NEW_GAMES.spend, request)
    game = attempts.start(get_player(request), board, ranked=False, charge=charge)
    return Response(describe(game))


@extend_schema(
    operation_id="get_leaderboard",
    parameters=[_GAME, _DAY, OrderSerializer],
    responses={200: LeaderboardSerializer, **errors(400, 404)},
)
@api_view(["GET"])
def ranking(request: Request, rules: Rules, day: date) -> Response:
    """The best 25 results of a board, and your own."""
    order = checked(OrderSerializer, request.query_params)["by"]
    found = leaderboard(_published(rules, day), order, find_player(request))
    return Response(LeaderboardSerializer(found).data)


def _published(rules: Rules, day: date) -> Board:
    board = boards.published().filter(variant=rules.slug, day=day).first()
    if board is None:
        raise Http404(_("There is no board for that day."))
    return board
