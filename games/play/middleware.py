"""Explaining a game that the visitor cannot open, most often because they were logged out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.htmx import is_htmx

from .access import NotYourGameError


class NotYourGameMiddleware(MiddlewareMixin):
    """For pages and the table's script. The API has its own form for this."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, NotYourGameError):
            return None
        is_get = request.method == "GET"
        if is_htmx(request):
            # A page that polls reloads. The table stays, to keep the moves that it has not sent.
            cause = "loggedOut" if error.needs_login else "gone"
            headers = {"HX-Refresh": "true"} if is_get else {"Solitaire-Denied": cause}
            return HttpResponse(str(error), "text/plain", 404, headers=headers)
        back = request.get_full_path() if is_get else reverse("play:game", args=[error.game_id])
        context = {"needs_login": error.needs_login, "login_next": back}
        response = render(request, "play/not_your_game.html", context, status=404)
        add_never_cache_headers(response)
        return response
