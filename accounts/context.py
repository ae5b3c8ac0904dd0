"""What every template knows about the visitor."""

from django.db import IntegrityError
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from .models import Player
from .players import find_player
from .preferences import Preferences


def visitor(request: HttpRequest) -> Player | None:
    # An error page can be rendered before the session middleware has run.
    try:
        return find_player(request) if hasattr(request, "user") else None
    except IntegrityError:
        # The account was deleted during this request, so no player can be made for it.
        return None


def preferences(request: HttpRequest) -> dict[str, object]:
    def load() -> Preferences:
        player = visitor(request)
        return player.preferences if player else Preferences()

    return {"preferences": SimpleLazyObject(load)}
