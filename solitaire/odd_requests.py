"""Refusing the malformed requests on which Django, allauth or PostgreSQL would fail."""

import codecs
import re
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import REDIRECT_FIELD_NAME
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils.http import parse_header_parameters
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from .errors import View

#: Python has these codecs, but they can yield text that no database stores.
_NOT_CHARSETS = {"utf-7", "unicode-escape", "raw-unicode-escape", "punycode"}
#: A parameter such as `name*0=`, which is for mail and on which Python's parser can fail.
_ENCODED_PARAMETER = re.compile(r";[^,;=]*\*")
_FORM = "application/x-www-form-urlencoded"


class Request(WSGIRequest):
    has_unreadable_type = False

    def __init__(self, environ: dict[str, Any]) -> None:
        # Other servers pass on a chunked body with no length, and Django would take it for empty.
        if environ.get("wsgi.input_terminated") and not environ.get("CONTENT_LENGTH"):
            body = environ["wsgi.input"].read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
            environ.update({"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))})
        super().__init__(environ)

    def _set_content_type_params(self, meta: dict[str, str]) -> None:
        """Django calls this before any middleware, where an error would get no answer."""
        try:
            self.content_type, self.content_params = parse_header_parameters(
                meta.get("CONTENT_TYPE", "")
            )
            if "charset" in self.content_params:
                self._encoding = _charset(self.content_params["charset"])
        except (ValueError, LookupError, TypeError):
            self.content_type, self.content_params = "", {}
            self.has_unreadable_type = True


def odd_request_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""):
            response = _refusal(request, _("The session cookie is damaged. Try again."))
            response.delete_cookie(settings.SESSION_COOKIE_NAME)
            return response
        if fault := _fault(request):
            return _refusal(request, fault)
        return get_response(request)

    return middleware


def _charset(given: str) -> str | None:
    """The usual name, as Django takes "utf-8" and not "utf8". Raises for a codec such as "hex"."""
    try:
        name = codecs.lookup(given).name
    except LookupError:
        return None
    if name in _NOT_CHARSETS:
        raise LookupError(name)
    b"\xff".decode(name, "replace")
    return name


def _fault(request: HttpRequest) -> str | None:
    if getattr(request, "has_unreadable_type", False):
        return _("The Content-Type header cannot be read.")
    if request.content_type == _FORM and (request.encoding or "utf-8").lower() != "utf-8":
        return _("A form must be sent in UTF-8.")
    query = request.META.get("QUERY_STRING", "")
    if "\0" in request.path_info or "%00" in query:
        return _("An address cannot hold a NUL character.")
    if _ENCODED_PARAMETER.search(request.META.get("HTTP_ACCEPT", "")):
        return _("The Accept header cannot be read.")
    try:
        # The API reads the body again, so it must be kept before it is parsed.
        onward = request.POST.getlist(REDIRECT_FIELD_NAME) if request.body else []
    except (MultiPartParserError, TypeError):
        return _("The form cannot be read.")
    if query:
        onward += request.GET.getlist(REDIRECT_FIELD_NAME)
    if not all(map(_is_address, onward)):
        return _("The address to go to next is malformed.")
    return None


def _is_address(text: str) -> bool:
    try:
        urlsplit(text)
    except ValueError:
        return False
    return "\0" not in text


def _refusal(request: HttpRequest, detail: str) -> HttpResponse:
    if request.path_info.startswith("/api/v1/"):
        return JsonResponse({"code": "malformed", "detail": detail}, status=400)
    # This can come before the middleware that sets `request.htmx`.
    if HtmxDetails(request):
        return HttpResponse(detail, status=400, content_type="text/plain")
    return HttpResponse(render_to_string("400.html", {"detail": detail}), status=400)
