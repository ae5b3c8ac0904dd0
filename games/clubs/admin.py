from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin_tools import NameHidingAdmin

from .models import Club


@admin.register(Club)
class ClubAdmin(NameHidingAdmin):
    list_display = ["name", "size", "name_hidden", "created_at"]
    fields = ["name", "name_hidden", "games", "size", "created_at"]

    def _is_personal(self) -> bool:
        return True

    @admin.display(description=_("Members"))
    def size(self, club: Club) -> int:
        return club.memberships.count()
