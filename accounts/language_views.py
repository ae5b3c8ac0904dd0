"""Choosing a language."""

from contextlib import suppress
from urllib.parse import urlsplit, urlunsplit

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from .languages import is_choice, is_in_english, keep_in_browser, split_address
from .models import User
from .unsent import is_local, is_ours


@csrf_exempt
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """The form is on error pages too, which have no CSRF token. Its origin is checked instead."""
    if not is_ours(request):
        return render(request, "403_csrf.html", status=403)
    choice = request.POST.get("language", "")
    if not is_choice(choice):
        detail = _("The site does not have that language.")
        return render(request, "400.html", {"detail": detail}, status=400)
    response = HttpResponseRedirect(_way_back(request), status=303)
    store_choice(request, response, choice)
    return response


choose.needs_no_database = True  # type: ignore[attr-defined]


def store_choice(request: HttpRequest, response: HttpResponse, choice: str) -> None:
    if _store_in_account(request, choice):
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
    else:
        keep_in_browser(response, choice)


def _store_in_account(request: HttpRequest, choice: str) -> bool:
    # The page that says that the database is away can change its language too.
    with suppress(OperationalError, InterfaceError):
        if request.user.is_authenticated:
            return bool(User.objects.filter(pk=request.user.pk).update(language=choice))
    return False


def _way_back(request: HttpRequest) -> str:
    """The same page, at an address where the choice counts."""
    address = request.POST.get("next") or request.headers.get("Referer", "")
    if not is_local(request, address):
        return "/"
    parts = urlsplit(address)
    path = split_address(parts.path)[1]
    back = urlunsplit(("", "", path, parts.query, parts.fragment))
    return back if is_local(request, back) and not is_in_english(path) else "/"
