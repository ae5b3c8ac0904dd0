"""The admin pages of pool deals and daily boards, with how players have fared at each."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin_tools import ReadOnlyAdmin, draw_board
from games.daily import boards
from games.daily.models import Board
from games.deals import filling
from games.deals.models import Deal, Proof
from games.play.models import Game, Status


class ProofAdmin(ReadOnlyAdmin):
    """What pool deals and daily boards show alike."""

    @admin.display(description=_("Board"))
    def board(self, proof: Any) -> str:
        return draw_board(proof.position)

    @admin.display(description=_("Line length"))
    def length(self, proof: Proof) -> int:
        return len(proof.line.split())

    @admin.display(description=_("Solver's cost"))
    def cost(self, proof: Proof) -> str:
        if proof.positions is None:
            return gettext("Not recorded")
        text = gettext("%(count)s positions") % {"count": f"{proof.positions:,}"}
        return text if proof.seconds is None else f"{text}, {proof.seconds * 1000:,.0f} ms"

    def describe_wins(self, games: QuerySet[Game]) -> str:
        tally = games.exclude(started_at=None).aggregate(
            begun=Count("pk"), won=Count("pk", filter=Q(status=Status.WON))
        )
        if not tally["begun"]:
            return gettext("Not played yet")
        tally["share"] = 100 * tally["won"] / tally["begun"]
        return gettext("%(share).0f%%: %(won)d won of %(begun)d begun") % tally


class DealAdmin(ProofAdmin):
    actions = ["retire"]
    list_display = ["__str__", "grade", "length", "cost", "created_at", "retired_at"]
    list_filter = ["variant", "grade", ("retired_at", admin.EmptyFieldListFilter)]
    search_fields = ["number__exact"]
    search_help_text = _("A deal number")
    fields = ["board", "grade", "win_rate", "cost", "length", "line", "created_at", "retired_at"]
    ordering = ["-pk"]

    @admin.display(description=_("Players' win rate"))
    def win_rate(self, deal: Deal) -> str:
        return self.describe_wins(Game.objects.filter(variant=deal.variant, deal=deal.number))

    @admin.action(description=_("Retire the selected deals"), permissions=["change"])
    def retire(self, request: HttpRequest, deals: QuerySet[Deal]) -> None:
        chosen = list(deals.filter(retired_at=None))
        filling.retire(chosen)
        for deal in chosen:
            self.log_change(request, deal, "Retired.")
        message = gettext("Retired: %(count)d. Their games go on, and workers refill the pool.")
        self.message_user(request, message % {"count": len(chosen)})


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
