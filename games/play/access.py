"""The one place where a game is fetched for a visitor."""

from uuid import UUID

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from accounts.players import is_visitor, note_visit

from .models import Game
from .statements import select_game


class NotYourGameError(Http404):
    """Another player's game is not found, like one that does not exist."""

    def __init__(self, game_id: UUID, *, needs_login: bool) -> None:
        super().__init__(_("You have no such game."))
        self.game_id = game_id
        #: Whether the game is an account's, and the visitor is logged in to none.
        self.needs_login = needs_login


def own_game(request: HttpRequest, game_id: UUID) -> Game:
    game = select_game(game_id)
    if game is None or not is_visitor(request, game.player):
        of_account = game is not None and game.player.user_id is not None
        raise NotYourGameError(game_id, needs_login=of_account and request.user.is_anonymous)
    note_visit(request, game.player)
    return game
