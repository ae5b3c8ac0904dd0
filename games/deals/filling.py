"""Keeping each pool at its target."""

from collections.abc import Sequence

import msgspec
from django.db import transaction
from django.utils import timezone

from games.jobs.asking import Kind, OfGame, is_coming
from games.jobs.models import Queue
from games.jobs.pulses import alive
from games.rules import Rules

from .drawing import in_service
from .models import Deal, Pool


class Added(msgspec.Struct, frozen=True):
    added: int


class Checked(msgspec.Struct, frozen=True):
    checked: int
    #: The numbers of the deals whose lines did not win.
    retired: list[int]


#: A player is waiting for this one, so it goes with the hints.
FIRST_DEAL = Kind(name="first_deal", queue=Queue.HINTS, priority=1, question=OfGame, result=Added)
VERIFY = Kind(name="verify", queue=Queue.POOLS, priority=8, question=OfGame, result=Checked)
TOP_UP = Kind(name="top_up", queue=Queue.POOLS, priority=9, question=OfGame, result=Added)


def shortfall(pool: Pool) -> int:
    """How many deals are wanted. Those that are due to be replaced do not count."""
    kept = in_service(pool.rules)
    if pool.replace_before:
        kept = kept.filter(created_at__gte=pool.replace_before)
    return max(pool.target - kept.count(), 0)


def top_up(pool: Pool) -> None:
    """Bring a pool to its target. Safe to call at any time, from anywhere."""
    with transaction.atomic():
        pool = _locked(pool.variant)
        _retire_surplus(pool)
    if shortfall(pool):
        # There is one more job than there are workers, so that the next is always waiting.
        for place in range(max(alive().filter(role=Queue.POOLS).count(), 1) + 1):
            TOP_UP.submit(f"{pool.variant} {place}", OfGame(pool.variant))


def add(deal: Deal) -> bool:
    """Put a proved deal into its pool, if it is new and there is room."""
    with transaction.atomic():
        pool = _locked(deal.variant)
        known = Deal.objects.filter(variant=deal.variant, number=deal.number)
        if not shortfall(pool) or known.exists():
            return False
        deal.created_at = timezone.now()
        deal.save()
        _retire_surplus(pool)
    return True


def replace(pool: Pool) -> None:
    """Swap every deal for a new one. Each serves until its successor is in, so there is no gap."""
    Pool.objects.filter(pk=pool.pk).update(replace_before=timezone.now())
    top_up(pool)


def retire(deals: Sequence[Deal]) -> None:
    """Deal these no more. Games of them go on."""
    chosen = Deal.objects.filter(pk__in=[deal.pk for deal in deals], retired_at=None)
    chosen.update(retired_at=timezone.now())
    for pool in Pool.objects.filter(variant__in={deal.variant for deal in deals}):
        top_up(pool)


def verify(pool: Pool) -> None:
    VERIFY.submit(pool.variant, OfGame(pool.variant))


def prove_one_now(rules: Rules) -> bool:
    """Have a deal proved for an empty pool. False if no worker will."""
    return is_coming(FIRST_DEAL.submit(rules.slug, OfGame(rules.slug)))


def _locked(slug: str) -> Pool:
    # On SQLite this takes no lock, but there every transaction already runs alone.
    return Pool.objects.select_for_update().get_or_create(variant=slug)[0]


def _retire_surplus(pool: Pool) -> None:
    newest_first = in_service(pool.rules).order_by("-created_at", "pk")
    surplus = list(newest_first.values_list("pk", flat=True)[pool.target :])
    Deal.objects.filter(pk__in=surplus).update(retired_at=timezone.now())
