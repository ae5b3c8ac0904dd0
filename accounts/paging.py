"""Admin lists whose cost does not grow with the table."""

from functools import cached_property
from typing import Any, TypeVar

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from .admin_log import NamelessLogAdmin

MOST_ROWS = 5000

Row = TypeVar("Row", bound=Model)


class CappedPaginator(Paginator[Any]):
    """Pages through the first rows only, since counting them all reads the whole table."""

    object_list: QuerySet[Any]

    @cached_property
    def count(self) -> int:
        return self.object_list.order_by().values("pk")[:MOST_ROWS].count()


class CappedAdmin(NamelessLogAdmin[Row]):
    """For rows that the site makes. Every list is read from an index, and none is counted."""

    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
