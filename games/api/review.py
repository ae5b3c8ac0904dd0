"""The review of a game that is over."""

from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from games.coach import reviews
from games.coach.limits import REVIEWS
from games.coach.luck import Judgement
from games.coach.reports import Outcome
from games.play.access import own_game
from games.play.modes import Use

from .errors import not_yet
from .schemas import Schema, VerdictField, errors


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


class ReviewSerializer(Schema):
    outcome = serializers.ChoiceField([each.value for each in Outcome])
    moves = serializers.IntegerField(help_text="The moves that stand, without those undone.")
    solver_moves = serializers.IntegerField(allow_null=True)
    timeline = StretchSerializer(many=True)
    fork = ForkSerializer(allow_null=True)


@extend_schema(
    operation_id="review",
    request=None,
    responses={200: ReviewSerializer, **errors(202, 400, 404, 429)},
)
@api_view(["POST"])
def review(request: Request, game_id: UUID) -> Response:
    """Where a game that is won or given up was winnable, and the move that lost it."""
    game = own_game(request, game_id, Use.REVIEW)
    found = reviews.ask(game, charge=partial(REVIEWS.spend, request))
    if isinstance(found, reviews.Pending):
        return not_yet(found.detail, coming=found.coming, progress=found.progress)
    return Response(ReviewSerializer(found).data)
