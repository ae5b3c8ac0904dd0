"""Django's responses, made whole so that sending one needs no thread and little memory."""

import io
import os
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, closing
from typing import IO, Any, NamedTuple

from django.conf import settings
from django.core.handlers.exception import response_for_exception
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from .connection import PIECE_BYTES

_WITHOUT_BODY = (204, 304)


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes | IO[bytes]


def finish(request: HttpRequest, response: HttpResponseBase) -> Answer:
    """A download that fails halfway becomes an error page, not a file that is cut short."""
    with closing(response):
        try:
            return _answer(response, *_body(response))
        except Exception as error:
            return whole(response_for_exception(request, error))


def whole(response: HttpResponse) -> Answer:
    return _answer(response, response.content, len(response.content))


def _body(response: Any) -> tuple[bytes | IO[bytes], int]:
    if not response.streaming:
        content = response.content
        return (content, len(content)) if len(content) <= 2 * PIECE_BYTES else _stored([content])
    file = getattr(response, "file_to_stream", None)
    if isinstance(file, io.BufferedReader) and file.tell() == 0:
        # A static file needs no copy, so it is served from a full disk too.
        return os.fdopen(os.dup(file.fileno()), "rb", 0), os.fstat(file.fileno()).st_size
    return _stored(response)


def _stored(parts: Iterable[bytes]) -> tuple[IO[bytes], int]:
    with ExitStack() as on_failure:
        # The system's temporary folder may itself be in memory.
        file = on_failure.enter_context(
            tempfile.SpooledTemporaryFile(PIECE_BYTES, dir=str(settings.DATA_DIR))
        )
        size = sum(map(file.write, parts))
        file.seek(0)
        on_failure.pop_all()
    return file, size


def _answer(response: HttpResponseBase, body: bytes | IO[bytes], size: int) -> Answer:
    if response.status_code not in _WITHOUT_BODY:
        response.setdefault("Content-Length", str(size))
    cookies = (("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values())
    headers = [
        (name.encode("ascii"), value.encode("latin-1"))
        for name, value in (*response.items(), *cookies)
    ]
    return Answer(response.status_code, headers, body)
