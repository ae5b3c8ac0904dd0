"""A player's places on the leaderboards, which go at once with their account."""

from accounts import hooks
from accounts.models import Player


def withdraw_attempts(player: Player) -> None:
    player.attempts.all().delete()


hooks.withdrawers.append(withdraw_attempts)
