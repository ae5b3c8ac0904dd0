"""Rate limits. They count in the database, so they hold across hosts and with Redis down."""

import ipaddress
import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from .models import Tally
from .players import find_player
from .requests import HtmxRequest


class LimitError(Exception):
    def __init__(self, detail: str, *, retry_after: int) -> None:
        super().__init__(detail)
        self.detail, self.retry_after = detail, retry_after


@dataclass(frozen=True)
class Limit:
    name: str
    #: The sentence for when it is reached: `ngettext_lazy` on the placeholder `most`.
    reached: StrOrPromise
    per_player: int
    per_address: int
    window: timedelta = timedelta(hours=1)

    def spend(self, request: HttpRequest) -> str:
        """Count one use, or raise LimitError. Returns the pseudonym of the address charged."""
        if not settings.RATE_LIMITS:
            return ""
        # The player first, so that one who is refused stops using up a shared address.
        if player := find_player(request):
            self._count(f"player {player.pk}", self.per_player)
        address = salted_hmac("limits", client_address(request)).hexdigest()
        self._count(f"address {address}", self.per_address)
        return address

    def _count(self, who: str, most: int) -> None:
        now, length = timezone.now().timestamp(), self.window.total_seconds()
        end = (now // length + 1) * length
        key = f"{self.name} {who} {end:.0f}"
        below_limit = Tally.objects.filter(key=key, count__lt=most)
        if below_limit.update(count=F("count") + 1):
            return
        first = Tally(key=key, expires_at=datetime.fromtimestamp(end, UTC))
        Tally.objects.bulk_create([first], ignore_conflicts=True)
        if not below_limit.update(count=F("count") + 1):
            minutes = math.ceil((end - now) / 60)
            advice = ngettext(
                "Try again in %(minutes)d minute.", "Try again in %(minutes)d minutes.", minutes
            ) % {"minutes": minutes}
            detail = f"{self.reached % {'most': most}} {advice}"
            raise LimitError(detail, retry_after=math.ceil(end - now))


def client_address(request: HttpRequest) -> str:
    """The visitor's address as our own proxies saw it; for IPv6, that of their whole network."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.META.get("REMOTE_ADDR", "")]
    text: str = hops[max(len(hops) - 1 - settings.PROXY_COUNT, 0)]
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False)[0])


class LimitMiddleware(MiddlewareMixin):
    """Answers a page that hit a limit. The API has its own form for this."""

    def process_exception(self, request: HtmxRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, LimitError):
            return None
        if request.htmx:
            response = HttpResponse(error.detail, status=429, content_type="text/plain")
        else:
            response = render(request, "429.html", {"detail": error.detail}, status=429)
        response["Retry-After"] = error.retry_after
        return response
