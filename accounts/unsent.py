"""Forms that come from a page older than the browser's last login or logout.

Such a form is not acted on. The visitor is told so, and what they typed is kept, except passwords.
"""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs, urlsplit

from allauth.account.utils import get_next_redirect_url
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import is_valid_path, resolve, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from .languages import follow_account
from .requests import HtmxRequest

#: The hidden field that names the account to which a form was shown.
SHOWN_TO = "shown_to"
_TOKEN = "csrfmiddlewaretoken"
#: The hidden field in which a form that is shown again carries its own address.
_ACTION = "unsent_action"
#: In the session: what was typed, for its own page to show; and a whole form, to send again.
_TYPED_KEY, _FORM_KEY = "typed", "unsent_form"
#: The fields that are shown again for reading and changing. All others are carried along unseen.
_LABELS = {
    "text": _("Message"),
    "board": _("Board"),
    "reply_to": _("Email address (optional)"),
    "email": _("Email address"),
    "login": _("Email address"),
    "public_name": _("Public name"),
    "name": _("Name"),
    "password": _("Your password"),
    "oldpassword": _("Current password"),
    "password1": _("New password"),
    "password2": _("New password again"),
}
#: What the button says, by the name of the view, since the form is shown out of its own page.
_BUTTONS = {
    "account_change_password": _("Change password"),
    "account_login": _("Log in"),
    "account_logout": _("Log out"),
    "account_reset_password": _("Send the link"),
    "account_signup": _("Sign up"),
    "accounts:delete": _("Delete my account for good"),
    "accounts:new-token": _("Make a token"),
    "accounts:old-tokens": _("Revoke all my tokens"),
    "accounts:profile": _("Save name"),
    "accounts:revoke-token": _("Revoke the token"),
    "coach:give-up": _("Give up the game"),
    "daily:start": _("Start the daily board"),
    "play:settings": _("Save settings"),
}
_OPEN_TO_GUESTS = ("/contact/", "/settings/", "/solver/", "/puzzles/", "/challenges/")
#: These lead to the login page in the ordinary course of things.
_ENTRANCES = tuple(
    f"/accounts/{path}/"
    for path in ("login", "logout", "signup", "confirm-email", "password/reset", "unsent")
)


def account_mark(request: HttpRequest) -> str:
    return str(request.user.pk or "")


def take_typed(request: HttpRequest) -> dict[str, str]:
    """What the visitor typed on this page before they were sent to log in, handed over once."""
    if request.session.get(_TYPED_KEY, {}).get("page") != request.path:
        return {}
    fields: dict[str, str] = request.session.pop(_TYPED_KEY)["fields"]
    return fields


class UnsentFormMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code == 302 and request.method == "POST":
            _explain_login(request, response["Location"])
        return response

    def process_view(self, request: HtmxRequest, view: Any, *args: Any) -> HttpResponse | None:
        # The API's views read their own bodies, which touching `request.POST` could use up.
        if request.method != "POST" or getattr(view, "csrf_exempt", False):
            return None
        if _ACTION in request.POST:
            request.session.pop(_FORM_KEY, None)
        shown_to = request.POST.get(SHOWN_TO)
        return unsent_page(request) if shown_to and shown_to != account_mark(request) else None


def csrf_failure(request: HtmxRequest, reason: str = "") -> HttpResponse:
    """Logging in changes the token, so every form that is open in another tab ends up here."""
    follow_account(request)
    # Another site's form must never be offered for sending with a good token.
    if not (request.htmx or (_TOKEN in request.POST and is_ours(request))):
        return render(request, "403_csrf.html", status=403)
    if request.user.is_authenticated and request.path in (
        reverse("account_login"),
        reverse("account_signup"),
    ):
        text = _("You are logged in already, as %(name)s.")
        messages.info(request, text % {"name": request.user})
        return redirect(get_next_redirect_url(request) or "/")
    return unsent_page(request)


def unsent_page(request: HtmxRequest) -> HttpResponse:
    """Shows the posted form again, to be sent as whoever the visitor now is, or after a login."""
    follow_account(request)
    if request.htmx:
        text = _("You have logged in or out since this page was opened. Reload it to go on.")
        # The table then offers a login, where it would otherwise offer a reload.
        logged_out = request.POST.get(SHOWN_TO) and not request.user.is_authenticated
        headers = {"Solitaire-Denied": "loggedOut"} if logged_out else None
        return HttpResponse(text, "text/plain", 403, headers=headers)
    back = request.headers.get("Referer", "")
    return _page(request, request.POST, request.get_full_path(), back, status=403)


@never_cache
def after_login(request: HttpRequest) -> HttpResponse:
    """Posting here keeps a form while the visitor logs in. They then come back here to send it."""
    if request.method == "POST":
        request.session[_FORM_KEY] = _without_passwords(request.POST).urlencode()
        return redirect_to_login(request.get_full_path())
    action, back = request.GET.get("action", ""), request.GET.get("back", "")
    fields = QueryDict(request.session.get(_FORM_KEY, ""))
    # The form goes only to the address that it was kept for, whatever a link here may say.
    if fields.get(_ACTION) != action or not is_valid_path(action.partition("?")[0]):
        return redirect(back if is_local(request, back) else "/")
    return _page(request, fields, action, back, status=200)


def _page(
    request: HttpRequest, posted: QueryDict, action: str, back: str, *, status: int
) -> HttpResponse:
    fields = _without_passwords(posted)
    for name in (_TOKEN, SHOWN_TO, _ACTION):
        fields.pop(name, None)
    form = forms.Form(initial=fields.dict())
    for name, label in _LABELS.items():
        if fields.pop(name, None) is not None:
            form.fields[name] = forms.CharField(label=label, required=False, widget=_widget(name))
    back = back if is_local(request, back) else "/"
    context = {
        "form": form,
        "carried": [(name, value) for name, values in fields.lists() for value in values],
        "action": action,
        "back": back,
        "login_action": reverse("accounts:unsent", query={"action": action, "back": back}),
        "offers_login": not (request.user.is_authenticated or action.startswith(_ENTRANCES)),
        "open_to_guests": action.startswith(_OPEN_TO_GUESTS),
        "button": _BUTTONS.get(resolve(urlsplit(action).path).view_name, _("Send it now")),
        "had_cookie": settings.CSRF_COOKIE_NAME in request.COOKIES,
        "has_password": any("password" in name for name in form.fields),
        "had_file": bool(request.FILES),
        "came_back": status == 200,
    }
    return render(request, "accounts/unsent.html", context, status=status)


def _widget(name: str) -> forms.Widget:
    if "password" in name:
        return forms.PasswordInput()
    return forms.Textarea({"rows": 7}) if name in ("text", "board") else forms.TextInput()


def _without_passwords(posted: QueryDict) -> QueryDict:
    fields = posted.copy()
    for name in posted:
        if "password" in name:
            fields[name] = ""
    return fields


def _explain_login(request: HttpRequest, location: str) -> None:
    """If a form that needs an account was turned away to the login page, say why."""
    target, match = urlsplit(location), request.resolver_match
    if target.path not in (reverse("account_login"), reverse("admin:login")):
        return
    # The pages of a game explain this themselves, and the entrances have nothing to explain.
    if match is None or "game_id" in match.kwargs or match.view_name == "socialaccount_signup":
        return
    if request.user.is_authenticated or request.path.startswith(_ENTRANCES):
        return
    messages.warning(request, _("You are logged out, so that was not done. Log in to go back."))
    page = urlsplit(parse_qs(target.query).get("next", [""])[0]).path
    typed = {name: request.POST.get(name, "")[:254] for name in ("public_name", "name", "email")}
    if any(typed.values()):
        request.session[_TYPED_KEY] = {"page": page, "fields": typed}


def is_ours(request: HttpRequest) -> bool:
    """Whether the form was on one of our pages. Browsers name any other origin, or say "null"."""
    own = f"{request.scheme}://{request.get_host()}"
    source = request.headers.get("Origin") or request.headers.get("Referer") or own
    return f"{source}/".startswith(f"{own}/")


def is_local(request: HttpRequest, url: str) -> bool:
    is_path = url.startswith(("/", "http"))
    return is_path and url_has_allowed_host_and_scheme(url, {request.get_host()})
