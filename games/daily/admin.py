from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin import UserAdmin
from accounts.models import User
from accounts.names import name_key
from games.admin_tools import ReadOnlyAdmin
from games.durations import clock_text

from .models import Attempt


@admin.register(Attempt)
class ResultAdmin(ReadOnlyAdmin):
    actions = ["hide", "show", "hide_names"]
    list_display = ["player", "board", "time", "moves", "assisted", "hidden", "won_at"]
    list_filter = ["board__variant", "hidden"]
    list_select_related = ["board", "player__user"]
    search_fields = ["player__user__public_name"]
    search_help_text = _("A whole public name")
    fields = ["player", "board", "game", "time", "moves", "assisted", "hidden", "won_at"]
    ordering = ["-pk"]
    sortable_by = []

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        return Attempt.objects.exclude(won_at=None)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Attempt], search_term: str
    ) -> tuple[QuerySet[Attempt], bool]:
        if search_term.strip():
            queryset = queryset.filter(player__user__name_key=name_key(search_term))
        return queryset, False

    @admin.display(description=_("Time"))
    def time(self, attempt: Attempt) -> str:
        return clock_text(attempt.clock_ms or 0)

    @admin.action(description=_("Hide the results from the leaderboards"), permissions=["change"])
    def hide(self, request: HttpRequest, results: QuerySet[Attempt]) -> None:
        self._set_hidden(request, results, hidden=True)

    @admin.action(description=_("Show the results again"), permissions=["change"])
    def show(self, request: HttpRequest, results: QuerySet[Attempt]) -> None:
        self._set_hidden(request, results, hidden=False)

    @admin.action(description=_("Hide the players' names"), permissions=["change"])
    def hide_names(self, request: HttpRequest, results: QuerySet[Attempt]) -> None:
        users = User.objects.filter(pk__in=results.values("player__user"))
        UserAdmin(User, self.admin_site).hide_names(request, users)

    def _set_hidden(
        self, request: HttpRequest, results: QuerySet[Attempt], *, hidden: bool
    ) -> None:
        for result in results:
            self.log_change(request, result, "Hidden." if hidden else "Shown again.")
        count = results.update(hidden=hidden)
        self.message_user(request, gettext("Results changed: %(count)d.") % {"count": count})
