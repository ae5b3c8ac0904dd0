"""A network link to a server on loopback, which a test can cut."""

import contextlib
import socket
import threading
from urllib.parse import urlsplit


class Link:
    def __init__(self, url):
        target = urlsplit(url)
        self._target = (target.hostname, target.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.mend()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        _close(self._listener)

    def cut(self):
        self.passes_requests = self.passes_answers = False

    def lose_answers(self):
        """Requests still arrive, but the browser cannot know that."""
        self.passes_requests, self.passes_answers = True, False

    def mend(self):
        self.passes_requests = self.passes_answers = True

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser = self._listener.accept()[0]
                server = socket.create_connection(self._target)
                for way in [
                    (browser, server, "passes_requests"),
                    (server, browser, "passes_answers"),
                ]:
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, target, passes):
        with contextlib.suppress(OSError):
            while (data := source.recv(65536)) and getattr(self, passes):
                target.sendall(data)
        _close(source)
        _close(target)


def _close(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
