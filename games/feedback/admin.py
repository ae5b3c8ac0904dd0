from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.paging import CappedAdmin

from .models import Message


@admin.register(Message)
class MessageAdmin(CappedAdmin[Message]):
    list_display = ["__str__", "user", "variant", "day", "created_at", "handled"]
    list_filter = ["handled"]
    list_select_related = ["user"]
    actions = ["mark_handled"]
    readonly_fields = [
        *("text", "reply_to", "user", "created_at", "browser"),
        *("variant", "deal", "day", "game_id", "version", "board_text"),
    ]
    fields = ["handled", *readonly_fields]

    ordering = ["handled", "-pk"]
    sortable_by = ()

    @admin.display(description=_("board"))
    def board_text(self, message: Message) -> str:
        return format_html("<pre>{}</pre>", message.board) if message.board else "-"

    @admin.action(description=_("Mark as handled"), permissions=["change"])
    def mark_handled(self, request: HttpRequest, messages: QuerySet[Message]) -> None:
        count = messages.update(handled=True)
        done = ngettext("%d message is handled.", "%d messages are handled.", count)
        self.message_user(request, done % count)
