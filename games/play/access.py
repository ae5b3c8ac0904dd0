"""From a request to the player or the game that the rest of this app works with."""

from typing import cast
from uuid import UUID

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from accounts.languages import follow_account
from accounts.models import Player
from accounts.players import get_player, is_visitor, note_visit
from accounts.sessions import SessionStore

from .limits import NEW_GAMES
from .models import Game
from .modes import Use, mode_of
from .statements import select_game

# A key of `META`, which the API's request shares with the one that the middleware sees.
_ASKED = "solitaire.mode_asked"


class NotYourGameError(Http404):
    """Another player's game is not found, like one that does not exist."""

    def __init__(self, game_id: UUID, *, needs_login: bool) -> None:
        super().__init__(_("You have no such game."))
        self.game_id = game_id
        #: Whether the game is an account's, and the visitor is logged in to none.
        self.needs_login = needs_login


def own_game(request: HttpRequest, game_id: UUID, use: Use, *, agreed: bool = False) -> Game:
    """The visitor's game, if its mode allows this use. `agreed` is their consent to help."""
    game = select_game(game_id, cast(SessionStore, request.session))
    follow_account(request)
    if game is None or not is_visitor(request, game.player):
        of_account = game is not None and game.player.user_id is not None
        raise NotYourGameError(game_id, needs_login=of_account and request.user.is_anonymous)
    note_visit(request, game.player)
    mode_of(game).check(use, agreed=agreed)
    request.META[_ASKED] = True
    return game


def has_asked_mode(request: HttpRequest) -> bool:
    return _ASKED in request.META


def player_for_new_game(request: HttpRequest) -> Player:
    """Count a new game against the limits first, so that a refused visitor is not made a guest."""
    NEW_GAMES.spend(request)
    return get_player(request)
