"""The overview of the pools in the admin panel."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin_tools import ReadOnlyAdmin
from games.deals import filling
from games.deals.models import Pool
from games.deals.overview import signs_of_life
from games.rules import VARIANTS

from .pool_states import PoolState, pool_states

_LIVE_COLUMNS = {
    "size": _("Deals"),
    "jobs": _("Jobs"),
    "failure": _("Last failure"),
    "check": _("Last check"),
    "daily": _("Daily boards ready"),
}


def _live_cell(part: str, pool: Pool, state: PoolState) -> str:
    context = {"part": part, "pool": pool, "state": state}
    return render_to_string("admin/deals/pool/_cell.html", context)


class TargetForm(ModelForm[Pool]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Only a target that was edited is saved, so an older page undoes nobody's change.
        self.fields["target"].show_hidden_initial = True
        # Django leaves the fields of a list without labels.
        label = gettext("Target for %(game)s") % {"game": self.instance.variant}
        self.fields["target"].widget.attrs["aria-label"] = label


class PoolAdmin(ReadOnlyAdmin):
    """The overview. Its script asks for the live cells every two seconds."""

    actions = ["top_up", "replace", "verify"]
    list_editable = ["target"]
    list_display_links = None
    list_display = ["variant", "target"]
    ordering = ["pk"]
    sortable_by = []

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pool]:
        return Pool.objects.filter(variant__in=VARIANTS)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        states = pool_states()

        def live(part: str) -> Any:
            @admin.display(description=_LIVE_COLUMNS[part])
            def cell(pool: Pool) -> str:
                return _live_cell(part, pool, states[pool.variant])

            cell.__name__ = part
            return cell

        size, *others = map(live, _LIVE_COLUMNS)
        return ["variant", size, "target", *others]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.live_view)
        return [path("live/", view, name="deals_pool_live"), *super().get_urls()]

    def live_view(self, request: HttpRequest) -> HttpResponse:
        """Only the parts that change. The whole page would use up messages meant for other tabs."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        pools, states = list(self.get_queryset(request)), pool_states()
        cells = [
            _live_cell(part, pool, states[pool.variant]) for pool in pools for part in _LIVE_COLUMNS
        ]
        context = {"signs": signs_of_life(), "cells": cells}
        return render(request, "admin/deals/pool/live.html", context)

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> type[ModelForm[Pool]]:
        return super().get_changelist_form(request, form=TargetForm, **kwargs)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Pools"), "signs": signs_of_life()})

    def save_model(
        self, request: HttpRequest, obj: Pool, form: ModelForm[Pool], change: bool
    ) -> None:
        obj.save(update_fields=["target"])
        transaction.on_commit(partial(filling.top_up, obj))

    @admin.action(description=_("Top up to the target"), permissions=["change"])
    def top_up(self, request: HttpRequest, pools: QuerySet[Pool]) -> None:
        for pool in pools:
            filling.top_up(pool)
        self.message_user(request, _("Workers will fill each of these pools that is short."))

    @admin.action(description=_("Replace every deal, with no gap"), permissions=["change"])
    def replace(self, request: HttpRequest, pools: QuerySet[Pool]) -> None:
        for pool in pools:
            filling.replace(pool)
            self.log_change(request, pool, "Began replacing every deal.")
        self.message_user(request, _("Each old deal serves until a new one takes its place."))

    @admin.action(description=_("Re-verify the proofs"), permissions=["change"])
    def verify(self, request: HttpRequest, pools: QuerySet[Pool]) -> None:
        for pool in pools:
            filling.verify(pool)
        self.message_user(request, _("Every line will be replayed; any that fails is retired."))
