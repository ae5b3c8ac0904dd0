"""What the admin pages of the game apps share."""

from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.paging import CappedAdmin
from games.rules import STOCK, TABLEAU, WASTE, Position


class ReadOnlyAdmin(CappedAdmin[Any]):
    """For rows that the site writes. Staff read them, and change them only through actions."""

    list_per_page = 50

    class Media:
        css = {"all": ["css/cards.css"]}

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        # Deleting a user asks this of each row that goes with them, and that must be possible.
        own_pages = f"{self.opts.app_label}_{self.opts.model_name}_"
        page = request.resolver_match.url_name if request.resolver_match else None
        elsewhere = obj is not None and not (page or own_pages).startswith(own_pages)
        return elsewhere and super().has_delete_permission(request, obj)

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return obj is None and super().has_change_permission(request)


class NameHidingAdmin(ReadOnlyAdmin):
    """For rows with a `name` that a player chose, and `name_hidden`."""

    actions = ["hide_names", "show_names"]
    list_filter = ["name_hidden"]
    search_fields = ["name"]
    ordering = ["-pk"]
    sortable_by = ()

    @admin.action(description=_("Hide the names"), permissions=["change"])
    def hide_names(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self._set_hidden(request, rows, hidden=True)

    @admin.action(description=_("Show the names again"), permissions=["change"])
    def show_names(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self._set_hidden(request, rows, hidden=False)

    def _set_hidden(self, request: HttpRequest, rows: QuerySet[Any], *, hidden: bool) -> None:
        changing = rows.exclude(name_hidden=hidden)
        for row in changing:
            self.log_change(request, row, "Name hidden." if hidden else "Name shown again.")
        count = changing.update(name_hidden=hidden)
        self.message_user(request, ngettext("%d name changed.", "%d names changed.", count) % count)


def draw_board(position: Position) -> SafeString:
    """The whole position for staff, with the hidden cards shown but dimmed."""

    def pile(name: str, cards: Any, down: int = 0) -> dict[str, Any]:
        return {"name": name, "cards": [(card, depth < down) for depth, card in enumerate(cards)]}

    columns = [each for each in position.piles if each.kind == TABLEAU]
    others = [each for each in position.piles if each not in (*columns, STOCK, WASTE)]
    context = {
        "tableau": [pile(str(p), position.cards(p), position.face_down(p)) for p in columns],
        "singles": [pile(str(p), position.cards(p)[-1:]) for p in others if position.cards(p)],
        "stock": position.stock[::-1],
        "waste": position.waste,
    }
    return render_to_string("admin/_board.html", context)
