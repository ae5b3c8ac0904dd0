from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin import UserAdmin
from accounts.models import User
from accounts.names import name_key
from games.admin_tools import RecordAdmin
from games.deals.admin import ProofAdmin
from games.durations import clock_text
from games.play.models import Game

from . import boards
from .models import Attempt, Board


@admin.register(Board)
class BoardAdmin(ProofAdmin):
    actions = ["redeal"]
    list_display = ["__str__", "published", "grade", "length", "cost"]
    list_filter = ["variant"]
    fields = ["board", "times", "grade", "win_rate", "cost", "length", "line", "created_at"]
    ordering = ["-day", "-variant"]

    def get_view_on_site_url(self, obj: Board | None = None) -> str | None:
        """A future board has no page on the site."""
        return None if obj is None or obj.is_future else obj.get_absolute_url()

    @admin.display(description=_("Times"))
    def times(self, board: Board) -> str:
        period = board.period
        moments = {"opens": period.opens_at, "ends": period.ends_at, "closes": period.closes_at}
        text = (
            gettext("Expected to run from %(opens)s to %(ends)s, and be ranked until %(closes)s.")
            if board.is_future
            else gettext("From %(opens)s to %(ends)s, ranked until %(closes)s.")
        )
        return text % {
            name: date_format(localtime(at), "j M H:i e") for name, at in moments.items()
        }

    @admin.display(description=_("Published"), boolean=True)
    def published(self, board: Board) -> bool:
        return not board.is_future

    @admin.display(description=_("Players' win rate"))
    def win_rate(self, board: Board) -> str:
        return self.describe_wins(Game.objects.filter(attempt__board=board))

    @admin.action(description=_("Redeal the selected future boards"), permissions=["change"])
    def redeal(self, request: HttpRequest, chosen: QuerySet[Board]) -> None:
        if not chosen:
            text = gettext("Nothing changed: what you chose has been redealt already.")
            self.message_user(request, text, messages.WARNING)
        for board in chosen:
            if boards.redeal(board):
                self.log_change(request, board, "Redealt.")
                text, level = gettext("%(board)s is being dealt again."), messages.SUCCESS
            else:
                text, level = gettext("%(board)s is published, so it stays."), messages.ERROR
            self.message_user(request, text % {"board": board}, level)


@admin.register(Attempt)
class ResultAdmin(RecordAdmin):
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
