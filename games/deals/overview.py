"""Whether the pools are full and their workers alive, for staff, health checks and metrics."""

from collections import Counter

from django.db.models import Count

from games.jobs.models import Queue
from games.jobs.pulses import BEAT, alive

from .models import Deal


def signs_of_life() -> dict[str, int]:
    """How many processes of each role have been heard from lately."""
    counts = Counter(alive().values_list("role", flat=True))
    return {role: counts[role] for role in (*Queue.values, BEAT)}


def pool_sizes() -> dict[str, int]:
    in_service = Deal.objects.filter(retired_at=None)
    return dict(in_service.values_list("variant").annotate(Count("pk")).order_by())
