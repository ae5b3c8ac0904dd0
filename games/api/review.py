"""The review of a game that is over."""

from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from games.coach import reviews, tries
from games.coach.limits import REVIEWS, TRIES
from games.coach.luck import Judgement
from games.coach.ratings import Grade
from games.coach.reasons import Reason
from games.coach.reports import Outcome
from games.jobs.asking import Waiting
from games.play.access import own_game
from games.play.modes import Use, mode_of
from games.rules import check, parse_move

from .errors import not_yet
from .schemas import Schema, VerdictField, checked, errors

_SEALED = "Null while a daily board is being ranked."


class StretchSerializer(Schema):
    verdict = VerdictField()
    first = serializers.IntegerField(help_text="Positions count in moves made; the deal is 0.")
    last = serializers.IntegerField()


class ForkSerializer(Schema):
    after_moves = serializers.IntegerField(help_text="The last position proved winnable.")
    played = serializers.CharField(allow_null=True, help_text="Null where the game ended.")
    better = serializers.CharField(help_text="A move that wins from there.")
    purpose = serializers.CharField(allow_blank=True)
    judgement = serializers.ChoiceField(
        [each.value for each in Judgement],
        source="redeals.judgement",
        allow_null=True,
        help_text="Only if the move played is proved to lose.",
    )


class PointSerializer(Schema):
    after_moves = serializers.IntegerField(
        help_text="Two points may share it: before a new card is seen, and after."
    )
    chance = serializers.FloatField(help_text="From 0 to 1. An estimate if the verdict is unknown.")
    verdict = VerdictField()
    margin = serializers.FloatField(help_text="About two standard errors of an estimate.")
    ease = serializers.FloatField(
        allow_null=True, help_text="Where it is proved won: near 0 is razor-thin."
    )


class MistakeSerializer(Schema):
    after_moves = serializers.IntegerField()
    grade = serializers.ChoiceField(Grade.values)
    proved = serializers.BooleanField(help_text="If not, the chances are estimates.")
    played = serializers.CharField(help_text="One move, or a relay.")
    played_chance = serializers.FloatField()
    better_chance = serializers.FloatField()
    redeals = serializers.IntegerField(help_text="How many fresh redeals confirmed it.")
    better = serializers.CharField(allow_null=True, help_text=_SEALED)
    reason = serializers.ChoiceField(Reason.values, allow_null=True, help_text=_SEALED)
    why = serializers.CharField(allow_null=True, help_text=_SEALED)


class SwingSerializer(Schema):
    after_moves = serializers.IntegerField(help_text="The next move showed the card.")
    card = serializers.CharField(help_text="Empty if it showed several cards.")
    before = serializers.FloatField()
    after = serializers.FloatField()


class DetourSerializer(Schema):
    first = serializers.IntegerField(help_text="Moves count from 1.")
    last = serializers.IntegerField()
    saved = serializers.IntegerField(help_text="How many fewer moves would have done.")
    card = serializers.CharField(
        allow_blank=True, help_text="The card that moved twice; blank for moves in a circle."
    )


class ReviewSerializer(Schema):
    outcome = serializers.ChoiceField([each.value for each in Outcome])
    moves = serializers.IntegerField(help_text="The moves that stand, without those undone.")
    solver_moves = serializers.IntegerField(allow_null=True)
    timeline = StretchSerializer(many=True)
    fork = ForkSerializer(allow_null=True)
    rated = serializers.BooleanField(
        help_text="False while an older review is getting the fields below. Ask again."
    )
    accuracy = serializers.FloatField(allow_null=True, help_text="From 0 to 100.")
    choices = serializers.IntegerField(source="rating.choices")
    slips = serializers.FloatField(
        source="rating.slips", help_text="Roughly what the unnamed choices cost together."
    )
    graph = PointSerializer(many=True, source="rating.graph")
    mistakes = MistakeSerializer(many=True)
    swings = SwingSerializer(many=True, source="rating.swings")
    detours = DetourSerializer(many=True, source="rating.detours")


class TrySerializer(Schema):
    after_moves = serializers.IntegerField(min_value=0, help_text="That of a mistake or the fork.")
    move = serializers.CharField(max_length=20)
    at_fork = serializers.BooleanField(default=False)


class JudgedSerializer(Schema):
    found = serializers.BooleanField(help_text="Whether it is as good as the review's move.")
    mark = serializers.ChoiceField([each.value for each in tries.Mark])
    chance = serializers.FloatField(allow_null=True, help_text="Null where the solver judged it.")
    detail = serializers.CharField()


@extend_schema(
    operation_id="review",
    request=None,
    responses={200: ReviewSerializer, **errors(202, 400, 404, 429)},
)
@api_view(["POST"])
def review(request: Request, game_id: UUID) -> Response:
    """The chances through a game that is won or given up, its mistakes, and what is proved."""
    game = own_game(request, game_id, Use.REVIEW)
    found = reviews.ask(game, charge=partial(REVIEWS.spend, request))
    if isinstance(found, reviews.Pending):
        graph = PointSerializer(found.graph, many=True).data
        return not_yet(found.detail, coming=found.coming, progress=found.progress, graph=graph)
    data = ReviewSerializer(found).data
    if not mode_of(game).allows(Use.SOLUTION):
        for mistake in data["mistakes"]:
            mistake.update(better=None, reason=None, why=None)
    return Response(data)


@extend_schema(
    operation_id="try_better_move",
    request=TrySerializer,
    responses={200: JudgedSerializer, **errors(202, 400, 404, 415, 429)},
)
@api_view(["POST"])
def judge_try(request: Request, game_id: UUID) -> Response:
    """Whether a move is as good as the better one that the review names."""
    game, body = own_game(request, game_id, Use.REVIEW), checked(TrySerializer, request.data)
    judged = tries.judge(
        game,
        body["after_moves"],
        lambda position: (check(position, parse_move(body["move"])),),
        at_fork=body["at_fork"],
        charge=partial(TRIES.spend, request),
    )
    if isinstance(judged, Waiting):
        return not_yet(tries.waiting_detail(judged), coming=judged.coming)
    return Response(JudgedSerializer(judged).data)
