"""Answers for requests that fail outside any one view."""

import sys
from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import get_user
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.defaults import page_not_found
from django_htmx.middleware import HtmxDetails

from accounts.deleting import is_deleted, is_lock_conflict
from accounts.languages import follow_account
from accounts.models import Player, User
from accounts.players import GUEST_KEY, forget_player
from accounts.sessions import SessionStore

from . import disk

View = Callable[[HttpRequest], HttpResponse]


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """No view may have run, so the account's language may still be to find."""
    if hasattr(request, "user"):
        follow_account(request)
    return page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's handler for an uncaught error. A database that is away is no fault of ours."""
    if disk.is_to_blame(sys.exception()):
        detail = _(
            "The server's disk is full, so nothing new can be saved. "
            "What was saved before is safe; try again later."
        )
        response = _failure(request, 503, "unavailable", detail, page="503.html")
        response["Retry-After"] = 30
        # For scripts, which otherwise take a 503 for a lost connection.
        response["Solitaire-Cause"] = "diskFull"
        return response
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        detail = _("The database is out of reach. Your games are safe; try again in a moment.")
        response = _failure(request, 503, "unavailable", detail, page="503.html")
        response["Retry-After"] = 2
        return response
    detail = _("Something went wrong on our side.")
    return _failure(request, 500, "server_error", detail, page="500.html")


def body_limit_middleware(get_response: View) -> View:
    """Refuses a large body before reading it. Django's own limit leaves out uploaded files."""
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        if length.isdecimal() and int(length) > most:
            detail = _("A request can carry %(most)d KB at most, and a board 16 KB.")
            detail %= {"most": most // 1024}
            return _failure(request, 413, "too_large", detail, page="413.html")
        return get_response(request)

    return middleware


class _AskAgain(HttpResponse):
    """Stands in for the answer to a request that must be handled again."""


class DeletedPlayerMiddleware:
    """Answers a request that failed because its account or guest was deleted while it ran."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if not isinstance(response, _AskAgain):
            return response
        # The device gets what it would have got a moment later, after the deletion.
        forget_player(request)
        request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        request.user = get_user(request)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, DatabaseError | ObjectDoesNotExist):
            return None
        if isinstance(error, OperationalError) and not is_lock_conflict(error):
            return None
        if request.user.is_authenticated:
            if not is_deleted(User, request.user.pk):
                return _AskAgain() if _edited_row_is_deleted(request) else None
            if not _is_api(request):
                return _AskAgain()
            body = {"code": "authentication_failed", "detail": _("This account has been deleted.")}
            return JsonResponse(body, status=401, headers={"WWW-Authenticate": "Bearer"})
        if (guest := request.session.get(GUEST_KEY)) and is_deleted(Player, guest):
            # Logging in has moved the guest into an account, and the browser has its new cookie.
            detail = _("You logged in on another tab just then. Reload the page and try again.")
            return _failure(request, 409, "logged_in", detail, page="403_csrf.html")
        return None


def _edited_row_is_deleted(request: HttpRequest) -> bool:
    """Whether this is the admin panel's page of a row, such as a user, that has gone."""
    match = request.resolver_match
    panel = getattr(match.func, "model_admin", None) if match else None
    row = match.kwargs.get("object_id", "") if match else ""
    return panel is not None and row.isdecimal() and is_deleted(panel.model, int(row))


def _is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/v1/")


def _failure(
    request: HttpRequest, status: int, code: str, detail: str, *, page: str
) -> HttpResponse:
    if _is_api(request):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    # This can come before the middleware that sets `request.htmx`.
    if HtmxDetails(request):
        return HttpResponse(detail, status=status, content_type="text/plain")
    # Without the request, so that no context processor reaches for the database.
    return HttpResponse(render_to_string(page, {"detail": detail}), status=status)
