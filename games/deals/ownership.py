"""Which pool deals a player has had, for merging a guest into an account and for erasing."""

from collections.abc import Sequence

from accounts import hooks
from accounts.models import Player

from .models import Drawn


def merge_drawn(guest: Player, player: Player) -> None:
    had = Drawn.objects.filter(player=player).values("deal")
    Drawn.objects.filter(player=guest).exclude(deal__in=had).update(player=player)


def erase_draws(players: Sequence[int]) -> bool:
    some = Drawn.objects.filter(player__in=players).values("pk")[: hooks.ROWS_A_STEP]
    return Drawn.objects.filter(pk__in=some).delete()[0] < hooks.ROWS_A_STEP


hooks.mergers.append(merge_drawn)
hooks.erasers.append(erase_draws)
