"""What several parts of the API describe alike."""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers

from games.rules import VARIANTS


class Schema(serializers.Serializer[Any]):
    """The API stores nothing through serializers: they check input and shape output."""


class SlugField(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(choices=list(VARIANTS), **options)
        self.error_messages["invalid_choice"] = format_lazy(
            _("The games are: {games}."), games=", ".join(VARIANTS)
        )


class VerdictField(serializers.ChoiceField):
    def __init__(self) -> None:
        super().__init__(choices=["won", "lost", "unknown"])


class ErrorSerializer(Schema):
    code = serializers.CharField()
    detail = serializers.CharField()


_MEANINGS = {
    202: "A worker is busy with it. Ask again.",
    400: "Malformed, or against the rules. Nothing changed.",
    401: "The token is wrong, or the call needs an account.",
    403: "The CSRF token is missing, or the call is not allowed now.",
    404: "There is no such thing, or it is another player's.",
    409: "The version is stale. Nothing changed.",
    413: "The body is too large.",
    415: "The body is not JSON.",
    429: "A limit is reached. See Retry-After.",
    503: "No worker or no database is at hand. See Retry-After.",
}


def errors(*statuses: int) -> dict[int, OpenApiResponse]:
    """The error answers of a call: these, and those that any call can give."""
    return {
        status: OpenApiResponse(ErrorSerializer, _MEANINGS[status])
        for status in sorted({*statuses, 401, 403, 413, 503})
    }


def checked(schema: type[Schema], data: object) -> dict[str, Any]:
    serializer = schema(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
