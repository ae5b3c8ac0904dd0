"""The fair chance of a position and of each of its moves."""

from functools import partial
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import JSONParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import find_player
from games.coach.analysis.ratings import Rating, Ratings
from games.coach.analysis.subjects import GivenBoard, OwnGame
from games.coach.analysis.trails import MOST_MOVES, read_line
from games.coach.limits import ANALYSES
from games.coach.solving import Question
from games.errors import explain
from games.jobs.asking import Waiting
from games.play.access import own_game
from games.play.modes import Use, mode_of
from games.rules import MAX_DEAL, VARIANTS, BoardError, deal, parse_board
from games.rules.boards import with_plain_breaks

from .errors import not_yet
from .schemas import Schema, SlugField, VerdictField, checked, errors


class RatingSerializer(Schema):
    chance = serializers.FloatField(
        help_text="From 0 to 1. An estimate, unless the verdict is won or lost."
    )
    verdict = VerdictField()
    ease = serializers.FloatField(
        allow_null=True,
        help_text="Where every card is known: the share of varied fair players who win.",
    )


class RatedMoveSerializer(RatingSerializer):
    move = serializers.CharField()
    best = serializers.BooleanField(help_text="The first move, or too close to it to tell.")


class AnalysisSerializer(RatingSerializer):
    redeals = serializers.IntegerField(help_text="How many were played out for each estimate.")
    moves = RatedMoveSerializer(many=True, help_text="Every legal move, best first.")


class EarlierSerializer(Schema):
    after_moves = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="An earlier position, counted in the moves that stand; the deal is 0.",
    )


class GivenBoardSerializer(Schema):
    game = SlugField()
    deal = serializers.IntegerField(min_value=1, max_value=MAX_DEAL, required=False)
    board = serializers.CharField(
        required=False, trim_whitespace=False, help_text="As `solitaire deal` prints it."
    )
    line = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text=f"Up to {MOST_MOVES} moves to play first, with spaces between them.",
    )

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        rules = VARIANTS[data["game"]]
        if ("deal" in data) == ("board" in data):
            raise serializers.ValidationError(_("Give one of a deal and a board."))
        if "deal" in data:
            return data | {"question": Question(deal(rules, data["deal"]), data["deal"])}
        try:
            position = parse_board(rules, with_plain_breaks(data["board"]))
        except BoardError as error:
            raise serializers.ValidationError({"board": explain(error)}) from None
        return data | {"question": Question(position)}


@extend_schema(
    operation_id="analyse_game",
    request={"application/json": EarlierSerializer},
    responses={200: AnalysisSerializer, **errors(202, 400, 404, 415, 429)},
)
@api_view(["POST"])
# As for a hint, no body is needed, and some clients then send an empty form.
@parser_classes([JSONParser, MultiPartParser])
def of_game(request: Request, game_id: UUID) -> Response:
    """The chances of a player who sees only what you had seen, now or at an earlier position.

    In a game that is not over this is help, like a hint.
    """
    game = own_game(request, game_id, Use.PLAY)
    if not game.is_over:
        mode_of(game).check(Use.PROGRAM)
    at = checked(EarlierSerializer, request.data).get("after_moves")
    subject, charge = OwnGame(game, agreed=True), partial(ANALYSES.spend, request)
    found = subject.rate_now(charge=charge) if at is None else subject.rate(at, charge=charge)
    if isinstance(found, Ratings) and not game.is_over:
        mode_of(game).on_program_play()
    return _response(found)


@extend_schema(
    operation_id="analyse_board",
    request=GivenBoardSerializer,
    responses={200: AnalysisSerializer, **errors(202, 400, 415, 429)},
)
@api_view(["POST"])
def of_board(request: Request) -> Response:
    """The chances in a deal or a board, for a player who cannot see its hidden cards."""
    data = checked(GivenBoardSerializer, request.data)
    subject, line = GivenBoard(find_player(request), data["question"]), data.get("line", "")
    return _response(subject.rate(0, read_line(line), charge=partial(ANALYSES.spend, request)))


def _response(found: Ratings | Waiting) -> Response:
    if isinstance(found, Waiting):
        if found.coming:
            return not_yet(_("The chances are being worked out."), coming=True)
        return not_yet(_("The chances are unavailable just now."), coming=False)
    moves = [
        {"move": str(each.line[0]), **_fields(each), "best": each.is_level_with(found.moves[0])}
        for each in found.moves
    ]
    return Response({**_fields(found), "redeals": found.redeals, "moves": moves})


def _fields(rating: Rating) -> dict[str, object]:
    return {"chance": rating.chance, "verdict": rating.verdict, "ease": rating.ease}
