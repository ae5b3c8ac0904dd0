"""Which language a request is answered in. docs/languages.md gives the order."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from .models import User

#: The choice "as the browser says". An account that has never chosen has none.
AUTO = "auto"
#: For staff, programmers and crawlers.
_IN_ENGLISH = ("/admin/", "/api/docs/", "/api/schema/", "/robots.txt", "/sitemap.xml")
#: A program gets the language that it asks for, whatever its owner has chosen for the pages.
_FOR_PROGRAMS = "/api/v1/"


def is_offered(code: str) -> bool:
    return any(code == each for each, _name in settings.LANGUAGES)


def is_choice(text: str) -> bool:
    return text == AUTO or is_offered(text)


def is_in_english(path: str) -> bool:
    return path.startswith(_IN_ENGLISH)


def split_address(address: str) -> tuple[str, str]:
    """The language that an address such as /de/rules/ names, if any, and the address without it."""
    first, slash, rest = address[1:].partition("/")
    is_named = slash and first != settings.LANGUAGE_CODE and is_offered(first)
    return (first, f"/{rest}") if is_named else ("", address)


def browser_choice(request: HttpRequest) -> str:
    """What was chosen in this browser by someone who was not logged in, or nothing."""
    choice = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return choice if is_choice(choice) else ""


def account_choice(user: object) -> str:
    """Nothing, too, if the site no longer has the language that was chosen."""
    return user.language if isinstance(user, User) and is_choice(user.language) else ""


def language_for(request: HttpRequest, user: object = None) -> str:
    choice = account_choice(user) or browser_choice(request)
    return choice if is_offered(choice) else _asked_for(request)


def _asked_for(request: HttpRequest) -> str:
    for code, weight in parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", "")):
        spoken = code.partition("-")[0]
        near = [each for each, _name in settings.LANGUAGES if each.partition("-")[0] == spoken]
        if weight and near:
            return code if code in near else near[0]
    return settings.LANGUAGE_CODE


def _of_address(path: str) -> str:
    return settings.LANGUAGE_CODE if is_in_english(path) else split_address(path)[0]


def _follows_choice(path: str) -> bool:
    return not (_of_address(path) or path.startswith(_FOR_PROGRAMS))


def follow_account(request: HttpRequest) -> None:
    """Go on in the account's language. Call it before any text is made: it reads the session."""
    if _follows_choice(request.path_info) and account_choice(request.user):
        translation.activate(language_for(request, request.user))


def adopt_on_login(request: HttpRequest, user: User, **signal: Any) -> None:
    """An account's own choice stands, whatever was chosen on a borrowed device."""
    if not user.language and (choice := browser_choice(request)):
        user.language = choice
        User.objects.filter(pk=user.pk, language="").update(language=choice)
    if account_choice(user) and _follows_choice(request.path_info):
        translation.activate(language_for(request, user))


def keep_in_browser(response: HttpResponse, choice: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        choice,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


class LanguageMiddleware:
    """It comes before every guard, so that their refusals are translated too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if language := _of_address(path):
            varies = []
        elif path.startswith(_FOR_PROGRAMS):
            language, varies = _asked_for(request), ["Accept-Language"]
        else:
            language, varies = language_for(request), ["Accept-Language", "Cookie"]
        with translation.override(language):
            response = self.get_response(request)
            response.headers.setdefault("Content-Language", translation.get_language())
        if varies:
            patch_vary_headers(response, varies)
        # The choice lasts as long as the guest does, whose cookie is renewed each day of play.
        is_renewed = settings.SESSION_COOKIE_NAME in response.cookies
        is_changed = settings.LANGUAGE_COOKIE_NAME in response.cookies
        if is_renewed and not is_changed and (choice := browser_choice(request)):
            keep_in_browser(response, choice)
        return response

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: dict[str, Any]
    ) -> None:
        # A game's session is read along with the game, so `own_game` follows the account instead.
        if "game_id" in kwargs or getattr(view, "needs_no_database", False):
            return
        if settings.SESSION_COOKIE_NAME in request.COOKIES:
            follow_account(request)
