"""Reads each request whole, has a thread answer it, and sends the answer at the client's pace."""

import io
import sys
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.core.signals import request_started
from django.db import connections
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from solitaire.wsgi import application

from .answers import Answer, finish, whole
from .connection import PIECE_BYTES
from .threads import BusyError, Threads

Fields = dict[str, Any]
Receive = Callable[[], Awaitable[Fields]]
Send = Callable[[Fields], Awaitable[None]]

_UNPREFIXED = {"HTTP_CONTENT_TYPE": "CONTENT_TYPE", "HTTP_CONTENT_LENGTH": "CONTENT_LENGTH"}


class Gateway:
    """An ASGI application. Django's own starts a thread for each request, at thrice the cost."""

    def __init__(self) -> None:
        self._pages = Threads("pages", 2)
        # Static files need no database, so they must not queue behind requests that wait for it.
        self._static = Threads("static", 1)
        self._static_paths = frozenset(WhiteNoiseMiddleware().files)
        # A streamed response does its work as it is read, which can take long.
        self._downloads = Threads("downloads", 1)

    async def __call__(self, scope: Fields, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        if not await _read_body(environ, receive):
            return
        try:
            answer = await self._answer(environ)
        except BusyError:
            body = {"code": "unavailable", "detail": "The site is busy. Try again in a moment."}
            answer = whole(JsonResponse(body, status=503, headers={"Retry-After": "2"}))
        await _send(answer, send, head_only=scope["method"] == "HEAD")

    async def _answer(self, environ: Fields) -> Answer:
        if environ["PATH_INFO"] in self._static_paths:
            return await self._static.run(lambda: finish(*_respond(environ)))
        result = await self._pages.run(lambda: _page(environ))
        if isinstance(result, Answer):
            return result
        return await self._downloads.run(lambda: _download(*result))


def _respond(environ: Fields) -> tuple[HttpRequest, HttpResponseBase]:
    """As calling the WSGI application does, but an error page may yet need the request."""
    request_started.send(sender=type(application), environ=environ)
    request = application.request_class(environ)
    return request, application.get_response(request)


def _page(environ: Fields) -> Answer | tuple[HttpRequest, HttpResponseBase]:
    request, response = _respond(environ)
    return (request, response) if response.streaming else finish(request, response)


def _download(request: HttpRequest, response: HttpResponseBase) -> Answer:
    try:
        return finish(request, response)
    finally:
        connections.close_all()


def _environ(scope: Fields) -> Fields:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
    }
    for name, raw_value in scope["headers"]:
        # WSGI spells X_Forwarded_For, which a proxy may let through, as it does X-Forwarded-For.
        if b"_" in name:
            continue
        key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
        key, value = _UNPREFIXED.get(key, key), raw_value.decode("latin-1")
        if key in environ:
            value = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") + value
        environ[key] = value
    return environ


async def _read_body(environ: Fields, receive: Receive) -> bool:
    """False if the client has gone. Of a body that is too large, Django gets only the size."""
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    # Python reads no number of more than 4,300 digits, and leading zeros count.
    size = int(environ.get("CONTENT_LENGTH", "").lstrip("0") or 0)
    more = size > 0 or environ.pop("HTTP_TRANSFER_ENCODING", None) is not None
    body = io.BytesIO()
    while more and size <= most:
        message = await receive()
        if message["type"] == "http.disconnect":
            return False
        body.write(message["body"])
        more, size = message["more_body"], max(size, body.tell())
    body.seek(0)
    environ["wsgi.input"] = body if size <= most else io.BytesIO()
    environ["CONTENT_LENGTH"] = str(size)
    return True


async def _send(answer: Answer, send: Send, *, head_only: bool) -> None:
    status, headers, body = answer
    start = {"type": "http.response.start", "status": status, "headers": headers}
    if isinstance(body, bytes):
        await send(start)
        await send({"type": "http.response.body", "body": body})
        return
    with body:
        await send(start)
        # The last piece must end the answer, since the client may then ask again at once.
        piece = b"" if head_only else body.read(PIECE_BYTES)
        while piece and (following := body.read(PIECE_BYTES)):
            await send({"type": "http.response.body", "body": piece, "more_body": True})
            piece = following
        await send({"type": "http.response.body", "body": piece})
