from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin_tools import NameHidingAdmin

from .models import Entry


@admin.register(Entry)
class EntryAdmin(NameHidingAdmin):
    """Guests only. An account's name is hidden under Users."""

    list_display = ["name", "challenge", "stage", "name_hidden", "joined_at"]
    list_select_related = ["challenge"]
    fields = ["name", "name_hidden", "challenge", "stage", "joined_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return Entry.objects.exclude(name="")
