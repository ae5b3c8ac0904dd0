"""The admin panel's log, which outlives an account and so must hold nothing that a player wrote."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar, cast

from django.contrib import admin
from django.contrib.admin.models import ADDITION, CHANGE, DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.http import HttpRequest
from django.utils.text import capfirst

from .models import Player, User

Row = TypeVar("Row", bound=Model)


class NamelessLogAdmin(admin.ModelAdmin[Row]):
    """Logs a user, or a row that belongs to a player, by its number: "Message 12"."""

    def log_addition(self, request: HttpRequest, obj: Row, message: Any) -> Any:
        if not self._is_personal():
            return super().log_addition(request, obj, message)
        return self._log(request, [obj], ADDITION, "")[0]

    def log_change(self, request: HttpRequest, obj: Row, message: Any) -> Any:
        if not self._is_personal():
            return super().log_change(request, obj, message)
        if isinstance(message, list):
            # Django's description of a change to an inline row quotes that row, here an address.
            fields = [
                name for part in message for name in part.get("changed", {}).get("fields", [])
            ]
            message = json.dumps([{"changed": {"fields": fields}}] if fields else [])
        return self._log(request, [obj], CHANGE, message)[0]

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        if not self._is_personal():
            return super().log_deletions(request, queryset)
        return self._log(request, queryset, DELETION, "")

    def _is_personal(self) -> bool:
        return not {User, Player}.isdisjoint(
            [self.model, *(field.related_model for field in self.opts.fields)]
        )

    def _log(
        self, request: HttpRequest, rows: Iterable[Row], action: int, message: str
    ) -> list[LogEntry]:
        return LogEntry.objects.bulk_create(
            LogEntry(
                user=cast(User, request.user),
                content_type=ContentType.objects.get_for_model(self.model),
                object_id=str(row.pk),
                object_repr=f"{capfirst(self.opts.verbose_name)} {row.pk}",
                action_flag=action,
                change_message=message,
            )
            for row in rows
        )
