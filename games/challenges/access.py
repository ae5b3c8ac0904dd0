"""Who may see a challenge: whoever has its link, or for a club's, the members."""

from django.db.models import Q, QuerySet

from accounts.models import Player

from .models import Challenge


def visible_to(player: Player | None) -> QuerySet[Challenge]:
    allowed = Q(for_club=False)
    if player and player.user_id:
        allowed |= Q(club__in=player.memberships.values("club"))
    return Challenge.objects.filter(allowed)
