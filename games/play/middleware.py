"""What a visitor gets in place of a game that they may not see."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.requests import HtmxRequest
from games.errors import RefusedError

from .access import NotYourGameError, has_asked_mode


class ModeNotAskedError(Exception):
    """A view answered for a game without fetching it through `own_game`."""


class GameAccessMiddleware(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """Drop the answer of any view, of a page or the API, that has not asked the game's mode."""
        match = request.resolver_match
        if match is None or "game_id" not in match.kwargs or has_asked_mode(request):
            return response
        # Redirects and errors can come before the game is fetched.
        if response.status_code >= 300:
            return response
        raise ModeNotAskedError(f"{match.view_name} must fetch its game with own_game().")

    def process_exception(self, request: HtmxRequest, error: Exception) -> HttpResponse | None:
        """For pages and the table's script. The API has its own form for these errors."""
        if isinstance(error, NotYourGameError):
            response = _not_your_game(request, error)
        elif isinstance(error, RefusedError):
            response = _refused(request, error)
        else:
            return None
        add_never_cache_headers(response)
        return response


def _not_your_game(request: HtmxRequest, error: NotYourGameError) -> HttpResponse:
    is_get = request.method == "GET"
    if request.htmx:
        # A page that polls reloads. The table stays, to keep the moves that it has not sent.
        cause = "loggedOut" if error.needs_login else "gone"
        headers = {"HX-Refresh": "true"} if is_get else {"Solitaire-Denied": cause}
        return HttpResponse(str(error), "text/plain", 404, headers=headers)
    back = request.get_full_path() if is_get else reverse("play:game", args=[error.game_id])
    context = {"needs_login": error.needs_login, "login_next": back}
    return render(request, "play/not_your_game.html", context, status=404)


def _refused(request: HtmxRequest, error: RefusedError) -> HttpResponse:
    if request.htmx:
        headers = {"HX-Refresh": "true"} if request.method == "GET" else None
        return HttpResponse(error.detail, "text/plain", error.status, headers=headers)
    return render(request, "play/refused.html", {"error": error}, status=error.status)
