"""A guest who logs in brings their games along."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from . import hooks
from .models import Player, User
from .players import GUEST_KEY, note_visit


@transaction.atomic
def merge_on_login(request: HttpRequest, user: User, **signal: Any) -> None:
    player, _ = Player.objects.get_or_create(user=user)
    # Locked, so that of two racing logins only one finds the guest.
    guests = Player.objects.select_for_update().filter(user=None)
    if guest := guests.filter(pk=request.session.pop(GUEST_KEY, None)).first():
        _merge(guest, player)
    note_visit(request, player)


def _merge(guest: Player, player: Player) -> None:
    for merger in hooks.mergers:
        merger(guest, player)
    # An account's own settings follow it, whatever was chosen on a borrowed device.
    if not player.stored_preferences:
        player.prefer(**guest.stored_preferences)
    if guest.recent_games:
        player.recent_games = f"{guest.recent_games} {player.recent_games}".strip()
        player.save(update_fields=["recent_games"])
    guest.delete()
