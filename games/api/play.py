"""Playing a game through the API."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from games.errors import RefusedError, explain
from games.fields import Grade
from games.jobs.searches import Answer
from games.play import actions, hints, starting
from games.play.access import own_game, player_for_new_game
from games.play.actions import Seen
from games.play.clock import elapsed_ms
from games.play.errors import PoolEmptyError, StaleError
from games.play.limits import SEARCHES
from games.play.models import Game, Status
from games.play.modes import Use, mode_of
from games.play.record import Record
from games.rules import (
    MAX_DEAL,
    VARIANTS,
    NotationError,
    is_stuck,
    legal_moves,
    parse_move,
    visible,
)

from .errors import error, not_yet
from .schemas import Schema, SlugField, VerdictField, checked, errors


class GameSerializer(Schema):
    id = serializers.UUIDField()
    game = SlugField()
    deal = serializers.IntegerField(allow_null=True, help_text="Null for a daily or pasted board.")
    version = serializers.IntegerField()
    status = serializers.ChoiceField(["playing", "stuck", "won"])
    abandoned = serializers.BooleanField(help_text="Given up for a new deal; it takes no moves.")
    piles = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField(allow_null=True)),
        help_text="Every pile, from bottom to top. A hidden card is null.",
    )
    legal = serializers.ListField(child=serializers.CharField())
    moves = serializers.IntegerField(help_text="The move count, undone moves included.")
    clock_ms = serializers.IntegerField()
    score = serializers.IntegerField(
        allow_null=True, help_text="As the game's rules page gives it. Null if the game has none."
    )


class NewGameSerializer(Schema):
    game = SlugField()
    deal = serializers.IntegerField(min_value=1, max_value=MAX_DEAL, required=False)
    winnable = serializers.BooleanField(
        required=False,
        help_text="Without a deal: true, the default, draws from the pool; false deals any number.",
    )
    grade = serializers.ChoiceField(Grade.values, required=False, help_text="Of a pool deal.")

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        if "deal" in data and data.get("winnable"):
            raise serializers.ValidationError(_("Give a deal or ask for a winnable one, not both."))
        return data


class VersionSerializer(Schema):
    version = serializers.IntegerField(min_value=0)


class MoveSerializer(VersionSerializer):
    move = serializers.CharField(help_text="For example t3-t7, t3-t7:4, t2-f or s-w.")


class HintSerializer(Schema):
    verdict = VerdictField()
    move = serializers.CharField(allow_null=True)
    detail = serializers.CharField()


def describe(game: Game) -> dict[str, Any]:
    position = game.position
    won = game.status == Status.WON or position.won
    return {
        "id": game.pk,
        "game": game.variant,
        "deal": game.deal,
        "version": game.version,
        "status": "won" if won else "stuck" if is_stuck(position) else "playing",
        "abandoned": game.status == Status.ABANDONED,
        "piles": {
            str(pile): [card and str(card) for card in cards]
            for pile, cards in visible(position).items()
        },
        "legal": [] if game.is_over else [str(move) for move in legal_moves(position)],
        "moves": game.move_count,
        "clock_ms": elapsed_ms(game),
        "score": Record(game).score,
    }


@extend_schema(
    operation_id="start_game",
    request=NewGameSerializer,
    responses={201: GameSerializer, **errors(202, 400, 415, 429)},
)
@api_view(["POST"])
def start(request: Request) -> Response:
    """Start a game. Other unfinished games stay as they are.

    With neither `deal` nor `winnable`, the deal comes from the pool of winnable ones.
    """
    data = checked(NewGameSerializer, request.data)
    rules = VARIANTS[data["game"]]
    try:
        if "deal" in data:
            game = starting.start_numbered(player_for_new_game(request), rules, data["deal"])
        else:
            winnable, grade = data.get("winnable", True), data.get("grade", "")
            starting.check_can_deal(rules, winnable=winnable)
            player = player_for_new_game(request)
            game = starting.start_fresh(player, rules, winnable=winnable, grade=grade)
    except PoolEmptyError as empty:
        return not_yet(empty.detail, coming=empty.coming)
    return Response(describe(game), status=201)


@extend_schema(operation_id="get_game", responses={200: GameSerializer, **errors(404)})
@api_view(["GET"])
def show(request: Request, game_id: UUID) -> Response:
    """The game as its player may see it."""
    return Response(describe(own_game(request, game_id, Use.PLAY)))


_CHANGED = {200: GameSerializer, **errors(400, 404, 409, 415)}


@extend_schema(operation_id="move", request=MoveSerializer, responses=_CHANGED)
@api_view(["POST"])
def move(request: Request, game_id: UUID) -> Response:
    """Play exactly this move: no relay, and no automatic moves."""
    game, data = own_game(request, game_id, Use.PROGRAM), checked(MoveSerializer, request.data)
    try:
        played = parse_move(data["move"])
    except NotationError as cause:
        raise RefusedError(explain(cause), code="malformed") from None
    return _change(game, data, partial(actions.play_move, move=played))


@extend_schema(operation_id="undo", request=VersionSerializer, responses=_CHANGED)
@api_view(["POST"])
def undo(request: Request, game_id: UUID) -> Response:
    """Take back one action."""
    return _change(
        own_game(request, game_id, Use.PROGRAM),
        checked(VersionSerializer, request.data),
        actions.undo,
    )


@extend_schema(operation_id="redo", request=VersionSerializer, responses=_CHANGED)
@api_view(["POST"])
def redo(request: Request, game_id: UUID) -> Response:
    """Play again the action that was last taken back."""
    return _change(
        own_game(request, game_id, Use.PROGRAM),
        checked(VersionSerializer, request.data),
        actions.redo,
    )


@extend_schema(operation_id="restart", request=VersionSerializer, responses=_CHANGED)
@api_view(["POST"])
def restart(request: Request, game_id: UUID) -> Response:
    """Go back to the deal. The clock and the move count go on."""
    game = own_game(request, game_id, Use.PROGRAM)
    return _change(game, checked(VersionSerializer, request.data), actions.restart)


@extend_schema(operation_id="give_up", request=VersionSerializer, responses=_CHANGED)
@api_view(["POST"])
def give_up(request: Request, game_id: UUID) -> Response:
    """End the game, as New deal does at the table. It is a loss if it was begun."""
    game = own_game(request, game_id, Use.PROGRAM)
    return _change(game, checked(VersionSerializer, request.data), actions.give_up)


@extend_schema(
    operation_id="hint",
    request=None,
    responses={200: HintSerializer, **errors(202, 400, 404, 409, 429)},
)
@api_view(["POST"])
def hint(request: Request, game_id: UUID) -> Response:
    """The next move of a winning line. Following hints wins, once the verdict is `won`."""
    game = own_game(request, game_id, Use.PROGRAM)
    found = hints.ask(game, agreed=True, charge=partial(SEARCHES.spend, request))
    if found.is_pending:
        return not_yet(found.message, coming=found.answer is Answer.THINKING)
    mode_of(game).on_program_play()
    move = found.move and str(found.move)
    return Response({"verdict": found.answer, "move": move, "detail": found.message})


def _change(game: Game, data: dict[str, Any], act: Callable[[Game, Seen], object]) -> Response:
    try:
        # One transaction, so that a refused change does not count as play by a program.
        with transaction.atomic():
            mode_of(game).on_program_play()
            act(game, Seen(data["version"], agreed=True))
    except StaleError as stale:
        return error(stale.code, stale.detail, stale.status, game=describe(game))
    return Response(describe(game))
