"""Finding the player behind a request."""

from weakref import WeakKeyDictionary

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.http import HttpRequest
from django.utils import timezone

from .models import Player
from .statements import columns, first_row, instance

#: The guest's id lives inside the session, because logging in changes the session's key.
GUEST_KEY = "guest"

_known: WeakKeyDictionary[HttpRequest, Player] = WeakKeyDictionary()


def find_player(request: HttpRequest) -> Player | None:
    """The visitor's player. A guest has none until they sit down at a table."""
    if request not in _known:
        if request.user.is_authenticated:
            note_visit(request, Player.objects.get_or_create(user=request.user)[0])
        elif GUEST_KEY in request.session:
            guest = _select_guest(request.session[GUEST_KEY])
            if guest:
                forget_ended_login(request)
                note_visit(request, guest)
    return _known.get(request)


def _select_guest(pk: int) -> Player | None:
    statement = f"SELECT {columns(Player)} FROM accounts_player WHERE id = %s AND user_id IS NULL"
    return instance(Player, row) if (row := first_row(statement, [pk])) else None


def get_player(request: HttpRequest) -> Player:
    """The visitor's player, made now if this is a new guest."""
    player = find_player(request)
    if player is None:
        forget_ended_login(request)
        player = _known[request] = Player.objects.create()
        request.session[GUEST_KEY] = player.pk
    return player


def forget_ended_login(request: HttpRequest) -> None:
    """Take a deleted or suspended account out of the session, which Django leaves it in.

    At the next login Django would otherwise empty the session, and the guest in it would be lost.
    """
    if not request.user.is_authenticated:
        for key in (SESSION_KEY, BACKEND_SESSION_KEY, HASH_SESSION_KEY):
            request.session.pop(key, None)


def forget_player(request: HttpRequest) -> None:
    _known.pop(request, None)


def is_visitor(request: HttpRequest, player: Player) -> bool:
    """Whether a player who is already in hand is the visitor. It costs no query for a guest."""
    if request.user.is_authenticated:
        return player.user_id == request.user.pk
    # Once a guest has an account, the old session must not open it.
    return player.user_id is None and player.pk == request.session.get(GUEST_KEY)


def note_visit(request: HttpRequest, player: Player) -> None:
    """Remember the player for this request, and renew their year once a day."""
    _known[request] = player
    if player.last_seen < (today := timezone.localdate()):
        player.last_seen = today
        Player.objects.filter(pk=player.pk).update(last_seen=today)
        if request.session.session_key:
            request.session.modified = True
