"""Reading very many rows in bounded memory."""

from collections.abc import Iterator
from typing import Any, TypeVar

from django.db.models import F, Model, QuerySet

Row = TypeVar("Row", bound=Model)

BATCH = 200


def in_batches(rows: QuerySet[Row], order: str = "pk") -> Iterator[Row]:
    """Unlike `iterator()`, this leaves no cursor open, which a connection pooler would lose."""
    ordered: QuerySet[Any] = rows.annotate(place=F(order)).order_by("place", "pk")
    batch = list(ordered[:BATCH])
    yield from batch
    while len(batch) == BATCH:
        last = batch[-1]
        rest = ordered.filter(place__gte=last.place).exclude(place=last.place, pk__lte=last.pk)
        batch = list(rest[:BATCH])
        yield from batch
