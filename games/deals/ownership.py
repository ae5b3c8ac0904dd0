"""Erasing which pool deals a player has had."""

from collections.abc import Sequence

from accounts import hooks

from .models import Drawn


def erase_draws(players: Sequence[int]) -> bool:
    some = Drawn.objects.filter(player__in=players).values("pk")[: hooks.ROWS_A_STEP]
    return Drawn.objects.filter(pk__in=some).delete()[0] < hooks.ROWS_A_STEP


hooks.erasers.append(erase_draws)
