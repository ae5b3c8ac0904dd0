"""Giving a game up by a form that leads to another page."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from .. import actions
from ..actions import Seen
from ..errors import StaleError
from ..models import Game
from ..posted import read_number


def give_up_as_seen(request: HttpRequest, game: Game) -> bool:
    """False, with a message for the player, if the game has moved on since the form's version."""
    try:
        actions.give_up(game, Seen(read_number(request.POST, "version")))
    except StaleError:
        messages.info(request, _("This was played on in another window, so it is not given up."))
        return False
    return True
