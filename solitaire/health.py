"""What operators' programs ask of the site: health, readiness and metrics."""

from functools import wraps

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST

from games.daily.boards import days_ready
from games.deals.models import Pool
from games.deals.overview import pool_sizes, signs_of_life
from games.rules import VARIANTS

from . import disk
from .errors import View
from .metrics import exposition
from .outages import redis_is_well


def operators_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        token, given = settings.OPERATOR_TOKEN, request.headers.get("Authorization", "")
        if token and constant_time_compare(given, f"Bearer {token}"):
            return view(request)
        return _text("Send SOLITAIRE_OPERATOR_TOKEN as a bearer token.", 403)

    return guarded


def healthz(request: HttpRequest) -> HttpResponse:
    """200 once games can be played, which takes a bootstrapped database and no worker."""
    if not disk.database_has_room():
        return _text("The database's disk is full.", 503)
    return _text("ok", 200) if _database_is_ready() else _text("The database is not ready.", 503)


@operators_only
def readyz(request: HttpRequest) -> HttpResponse:
    """200 only when every part of the product works; the body says which does not."""
    has_room = disk.database_has_room()
    queue_has_room = bool(settings.REDIS_URL) or disk.folder_has_room(settings.DATA_DIR / "queue")
    checks = {
        "disk has room": has_room and queue_has_room,
        "database": _database_is_ready(),
        "broker": not settings.REDIS_URL or redis_is_well(),
    }
    # Workers that cannot write show no pulse and make no board, through no fault of theirs.
    if checks["database"] and has_room:
        checks |= {f"{role} alive": bool(count) for role, count in signs_of_life().items()}
        checks["pools stocked"] = pool_sizes().keys() >= VARIANTS.keys()
        checks["daily boards ready"] = all(days_ready().values())
    return JsonResponse(checks, status=200 if all(checks.values()) else 503)


@operators_only
def metrics(request: HttpRequest) -> HttpResponse:
    return HttpResponse(exposition(), content_type=CONTENT_TYPE_LATEST)


PROBES = {"/healthz": healthz, "/readyz": readyz, "/metrics": metrics}


def probe_middleware(get_response: View) -> View:
    """Answers before the host and HTTPS checks, since probes come straight to each process."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return PROBES.get(request.path_info, get_response)(request)

    return middleware


def _database_is_ready() -> bool:
    try:
        return Pool.objects.exists()
    except Error:
        return False


def _text(text: str, status: int) -> HttpResponse:
    return HttpResponse(text + "\n", status=status, content_type="text/plain")
