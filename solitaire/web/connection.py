"""Limits on the time and memory that one client can take, which uvicorn does not set."""

import asyncio
import resource
import socket
import struct
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import ClassVar

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

#: How long a client may take to begin a request, to finish it, or to take a piece of an answer.
PATIENCE_SECONDS = 30
#: How long the answers under way may take once the server is told to stop.
STOPPING_SECONDS = 2
MOST_CONNECTIONS = 2000
MOST_HEADERS = 100
MOST_HEADER_BYTES = 64 * 1024
PIECE_BYTES = 64 * 1024

_OPEN_FILES = 8192
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class _HeadersTooLargeError(Exception):
    pass


class _PipelinedError(Exception):
    pass


class Connection(HttpToolsProtocol):
    #: The connections that wait for their client, the longest wait first, with their deadlines.
    _waiting: ClassVar[dict["Connection", asyncio.TimerHandle]] = {}

    _in_request = _in_body = _ignores_input = False
    #: What the parser has been given since it last ended a request or passed on some body.
    _held_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Any unsent byte starts the clock, and the kernel does not take megabytes in its stead.
        transport.set_write_buffer_limits(0)
        self._set_option(socket.SO_SNDBUF, PIECE_BYTES)
        self._restart_clock()
        if len(self.connections) > _most_connections():
            # Refusing the newcomer instead would let stalled clients keep everyone else out.
            next(iter(self._waiting))._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)
        self._unset_keepalive_if_required()

    def data_received(self, data: bytes) -> None:
        if self._ignores_input:
            return
        self._unset_keepalive_if_required()
        self._held_bytes += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._read_again_without_upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserError as error:
            if isinstance(error.__context__, _PipelinedError):
                # HTTP has the client send it again, so there is no queue of requests to hold.
                self._ignores_input, self.cycle.keep_alive = True, False
            elif isinstance(error.__context__, _HeadersTooLargeError):
                self._refuse_headers()
            else:
                self._refuse(HTTPStatus.BAD_REQUEST, "That is not a valid HTTP request.")
        else:
            if self._held_bytes > MOST_HEADER_BYTES:
                self._refuse_headers()

    def on_message_begin(self) -> None:
        if self._is_answering():
            raise _PipelinedError
        super().on_message_begin()
        self._in_request = True
        self._restart_clock()

    def on_header(self, name: bytes, value: bytes) -> None:
        # A trailer comes after the body, and must not pass for a header that a proxy has checked.
        if not self._in_body:
            if len(self.headers) == MOST_HEADERS:
                raise _HeadersTooLargeError
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        if self._held_bytes > MOST_HEADER_BYTES:
            size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
            if size > MOST_HEADER_BYTES:
                raise _HeadersTooLargeError
        super().on_headers_complete()
        self._in_body, self._held_bytes = True, 0

    def on_body(self, body: bytes) -> None:
        self._held_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._in_request = self._in_body = False
        self._held_bytes = 0
        self._restart_clock()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._restart_clock()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._restart_clock()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._restart_clock()

    def shutdown(self) -> None:
        super().shutdown()
        self.loop.call_later(STOPPING_SECONDS, self.transport.abort)

    def _should_upgrade(self) -> bool:
        """Has uvicorn leave alone every request that asks for another protocol."""
        return True

    def _read_again_without_upgrade(self, rest: bytes) -> None:
        """Some clients offer HTTP/2 with every request, and the parser then skips the body."""
        headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        if len(headers) == len(self.headers):
            self._refuse(HTTPStatus.BAD_REQUEST, "This server is not a proxy.")
            return
        version = self.parser.get_http_version().encode()
        first = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(b"\r\n".join([first, *headers, b"", rest]))

    def _is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _restart_clock(self) -> None:
        """The clock runs only while the next step is the client's."""
        self._stop_clock()
        if self._in_request or self.flow.write_paused or not self._is_answering():
            self._waiting[self] = self.loop.call_later(PATIENCE_SECONDS, self._time_out)

    def _stop_clock(self) -> None:
        if deadline := self._waiting.pop(self, None):
            deadline.cancel()

    def _time_out(self) -> None:
        if self._in_request:
            detail = f"A request must arrive within {PATIENCE_SECONDS} seconds."
            self._refuse(HTTPStatus.REQUEST_TIMEOUT, detail)
        self._drop()

    def _refuse_headers(self) -> None:
        detail = f"A request can have {MOST_HEADERS} headers, of {MOST_HEADER_BYTES // 1024} KB."
        self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, detail)

    def _refuse(self, status: HTTPStatus, detail: str) -> None:
        is_answered = self._in_body and self.cycle.response_started
        if not (is_answered or self.transport.is_closing()):
            self.transport.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\nconnection: close\r\n"
                f"content-type: text/plain\r\ncontent-length: {len(detail)}\r\n"
                f"\r\n{detail}".encode()
            )
        self._abandon_answer()
        self.transport.close()

    def _drop(self) -> None:
        self._stop_clock()
        self._abandon_answer()
        if self.transport.get_write_buffer_size():
            self._set_option(socket.SO_LINGER, _RESET_ON_CLOSE)
        self.connections.discard(self)
        self.transport.abort()

    def _abandon_answer(self) -> None:
        if self._is_answering():
            self.cycle.disconnected = True

    def _set_option(self, option: int, value: int | bytes) -> None:
        # macOS refuses options on a connection that the client has reset.
        with suppress(OSError):
            self.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, option, value)


@cache
def _most_connections() -> int:
    """Raises the limit on open files, which can be as low as 256, and keeps within it."""
    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 < files < _OPEN_FILES:
        files = min(ceiling, _OPEN_FILES) if ceiling > 0 else _OPEN_FILES
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
    # A download takes two, and the rest of the process needs some.
    return min(MOST_CONNECTIONS, files // 3) if files > 0 else MOST_CONNECTIONS
