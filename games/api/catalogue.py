"""The list of games."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from games.rules import VARIANTS, Build

from .schemas import Schema, SlugField, errors


class VariantSerializer(Schema):
    game = SlugField(source="slug")
    name = serializers.CharField()
    family = serializers.CharField(help_text="The games of a family are moved and won alike.")
    decks = serializers.IntegerField()
    suits = serializers.IntegerField(help_text="How many suits the cards are dealt in.")
    pile_sizes = serializers.ListField(child=serializers.IntegerField())
    face_down = serializers.ListField(child=serializers.IntegerField(), help_text="In each pile.")
    cells = serializers.IntegerField()
    stock_size = serializers.IntegerField()
    build = serializers.ChoiceField([build.value for build in Build])
    moves_runs = serializers.BooleanField(help_text="A run moves as one.")
    kings_only = serializers.BooleanField(help_text="An empty pile takes only a King.")
    redeal = serializers.BooleanField(help_text="An empty stock takes the waste back.")
    turns = serializers.IntegerField(help_text="How many cards the stock turns onto the waste.")
    passes = serializers.IntegerField(
        allow_null=True, help_text="With a redeal, the most passes in all. Null for no limit."
    )
    take_back = serializers.BooleanField(help_text="Cards may leave the foundations.")


@extend_schema(
    operation_id="list_variants", responses={200: VariantSerializer(many=True), **errors()}
)
@api_view(["GET"])
def variants(request: Request) -> Response:
    """Every game that can be played, with its rules."""
    return Response(VariantSerializer(list(VARIANTS.values()), many=True).data)
