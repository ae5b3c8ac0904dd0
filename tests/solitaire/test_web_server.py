"""No slow client holds a thread, and what a client can hold is limited."""

import json
import select
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import psutil
import pytest
import requests

from tests.support.player import ApiPlayer
from tests.support.site import wait_for
from tests.support.web_server import DOWNLOAD_PART, DOWNLOAD_PARTS, web_server

pytestmark = pytest.mark.stack

TOKEN = "a" * 32


def head(line, *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


FORM = (f"Cookie: csrftoken={TOKEN}", "Content-Type: application/x-www-form-urlencoded")
UNFINISHED_UPLOAD = head("POST /contact/", *FORM, "Content-Length: 300") + b"text=hello"
CHUNKED = head("POST /test/echo/", "Transfer-Encoding: chunked")
DOWNLOAD = head("GET /test/download/")


@pytest.fixture(scope="module")
def server(site):
    with web_server(site, PATIENCE_SECONDS=600) as running:
        yield running
        assert "solitaire/web/connection.py" not in running.log.read_text()
        assert "ASGI" not in running.log.read_text()


@pytest.fixture
def send():
    """Opens a connection and sends some bytes on it."""
    with ExitStack() as stack:

        def send(server, data):
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
            client.settimeout(60)
            client.connect(("127.0.0.1", server.port))
            with suppress(ConnectionError):
                client.sendall(data)
            return client

        yield send


def read(client):
    answer = HTTPResponse(client)
    answer.begin()
    return answer.status, answer.read()


def has_input(client):
    poll = select.poll()
    poll.register(client, select.POLLIN)
    return bool(poll.poll(0))


def held(server, clients):
    """Those of the clients for which the server still has a socket."""
    sockets = psutil.Process(server.process.pid).net_connections()
    ports = {each.raddr.port for each in sockets if each.raddr}
    return [client for client in clients if client.getsockname()[1] in ports]


def hang_both_threads(server, send, folder):
    flags = [folder / "one", folder / "two"]
    clients = [send(server, head(f"GET /test/hang/?while={flag}")) for flag in flags]
    wait_for(lambda: all(flag.exists() for flag in flags), "both threads to hang")
    return flags, clients


def test_moves_are_answered_beside_stalled_clients_who_hold_little_memory(server, send):
    player, process = ApiPlayer(server.url), psutil.Process(server.process.pid)
    game, before = player.start("klondike", deal=1), process.memory_info().rss
    uploads = [send(server, UNFINISHED_UPLOAD) for _ in range(200)]
    downloads = [send(server, DOWNLOAD) for _ in range(20)]
    downloads += [send(server, head("GET /test/download/?page")) for _ in range(20)]
    wait_for(lambda: all(map(has_input, downloads)), "the downloads to begin")

    for _ in range(10):
        game = player.move(game, "s-w")

    assert len(held(server, uploads + downloads)) == 240
    # The answers that wait come to 320 MB.
    assert process.memory_info().rss - before < 100 * 2**20
    for client in (downloads[0], downloads[-1]):
        assert read(client) == (200, DOWNLOAD_PART * DOWNLOAD_PARTS)
    uploads[0].sendall(f"&csrfmiddlewaretoken={TOKEN}&more=".encode().ljust(290, b"x"))
    assert read(uploads[0])[0] == 302


def test_every_kind_of_stalled_client_is_dropped_but_not_one_who_waits_for_us(site, send, tmp_path):
    with web_server(site, PATIENCE_SECONDS=2) as server:
        flag = tmp_path / "flag"
        patient = send(server, head(f"GET /test/hang/?while={flag}"))
        wait_for(flag.exists, "a thread to hang")
        upload = send(server, UNFINISHED_UPLOAD)
        beginnings = (b"", b"GET / HTTP/1.1\r\nHo", head("GET /healthz"), CHUNKED, DOWNLOAD)
        stalled = [upload, *(send(server, data) for data in beginnings)]
        trickles = {
            send(server, b""): b"\r\n",
            send(server, b"GET / HTTP/1.1\r\nName: "): b"x",
            send(server, head("POST /contact/", "Content-Length: 99999")): b"x",
            send(server, head("POST /contact/", "Content-Length: 99999999")): b"x",
            send(server, CHUNKED): b"1\r\nx\r\n",
        }
        sipper = send(server, DOWNLOAD)
        wait_for(lambda: has_input(sipper), "the download to begin")

        def all_dropped():
            for client, data in trickles.items():
                with suppress(ConnectionError):
                    client.sendall(data)
            with suppress(ConnectionError):
                sipper.recv(10)
            return not held(server, [*stalled, *trickles, sipper])

        wait_for(all_dropped, "the stalled clients to be dropped")
        assert read(upload) == (408, b"A request must arrive within 2 seconds.")
        flag.unlink()
        assert read(patient) == (200, b"done")
        process = psutil.Process(server.process.pid)
        wait_for(lambda: not any("/#" in f.path for f in process.open_files()), "files to close")
        assert server.log.read_text() == ""


def test_a_full_server_drops_the_longest_stalled_and_a_full_queue_says_so(site, send, tmp_path):
    with web_server(site, MOST_CONNECTIONS=20, MOST_WAITING=3, PATIENCE_SECONDS=600) as server:
        stalled = [send(server, b"") for _ in range(50)]
        assert read(send(server, head("GET /healthz")))[0] == 200
        assert held(server, stalled) == stalled[-19:]

        hang_both_threads(server, send, tmp_path)
        queued = [send(server, head("GET /healthz")) for _ in range(4)]
        (refused,) = wait_for(lambda: list(filter(has_input, queued)), "a refusal")
        assert read(refused)[0] == 503

        send(server, UNFINISHED_UPLOAD)
        server.process.terminate()
        assert server.process.wait(60) == 0


def test_static_files_are_served_while_every_thread_hangs(server, send, tmp_path):
    page = requests.get(server.url).text
    sheet = next(part for part in page.split('"') if part.startswith("/static/css/site."))
    flags, _ = hang_both_threads(server, send, tmp_path)
    # The page for a missing file needs the database, so it must wait with the others.
    missing = send(server, head("GET /static/missing.css"))

    with requests.Session() as session:
        whole = session.get(server.url + sheet, timeout=60)
        assert whole.headers["X-Content-Type-Options"] == "nosniff"
        assert session.head(server.url + sheet).headers["ETag"] == whole.headers["ETag"]
        known = {"If-None-Match": whole.headers["ETag"]}
        assert session.get(server.url + sheet, headers=known).status_code == 304
        for start in (0, 5):
            part = {"Range": f"bytes={start}-9", "Accept-Encoding": "identity"}
            assert session.get(server.url + sheet, headers=part).content == whole.content[start:10]

    assert not has_input(missing)
    for flag in flags:
        flag.unlink()
    assert read(missing)[0] == 404


def test_downloads_that_are_slow_to_make_hold_up_no_move(server, send, tmp_path):
    flag, player = tmp_path / "flag", ApiPlayer(server.url)
    slow = send(server, head(f"GET /test/download/?while={flag}"))
    wait_for(flag.exists, "the download to hang")
    other = tmp_path / "other"
    send(server, head(f"GET /test/hang/?while={other}"))
    wait_for(other.exists, "a thread to hang")
    player.move(player.start(deal=1), "s-w")
    flag.unlink()
    other.unlink()
    assert read(slow)[0] == 200


def test_a_download_that_fails_halfway_is_an_error_and_not_a_short_file(server):
    assert requests.get(f"{server.url}/test/download/?fail=database").status_code == 503
    assert requests.get(f"{server.url}/test/download/?fail=access").status_code == 403


def test_a_request_is_handled_though_its_client_leaves_at_once(server, send, tmp_path):
    flag = tmp_path / "flag"
    send(server, head(f"GET /test/hang/?while={flag}", "Content-Length: 1") + b"x").close()
    wait_for(flag.exists, "the request to be handled")
    flag.unlink()


def test_a_chunked_body_is_read_up_to_the_limit(server):
    def post(size):
        return requests.post(f"{server.url}/test/echo/", data=iter([b"x" * 1024] * 127 + [size]))

    assert post(b"y" * 1024).json()["body"] == "x" * 127 * 1024 + "y" * 1024
    refused = post(b"y" * 1025)
    assert refused.status_code == 413
    assert "128 KB" in refused.text


def test_a_large_body_is_refused_before_it_is_sent(server, send):
    assert read(send(server, head("POST /contact/", "Content-Length: 999999999")))[0] == 413


def test_a_client_that_asks_first_is_told_to_go_on(server, send):
    client = send(server, head("POST /test/echo/", "Content-Length: 2", "Expect: 100-continue"))
    assert client.recv(99).startswith(b"HTTP/1.1 100")
    client.sendall(b"hi")
    assert json.loads(read(client)[1])["body"] == "hi"


def test_an_offer_of_another_protocol_is_ignored(server, send):
    offer = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "Content-Length: 2")
    client = send(server, head("POST /test/echo/", *offer) + b"hi")
    assert json.loads(read(client)[1])["body"] == "hi"


def test_requests_sent_ahead_are_not_queued(server, send):
    answers = send(server, head("GET /healthz") * 100).makefile("rb").read()
    assert answers.count(b"200 OK") == 1
    assert b"connection: close" in answers


def test_no_header_is_forged_with_underscores_or_as_a_trailer(server, send):
    headers = ("X-Forwarded-For: 192.0.2.1", "X_Forwarded_For: 192.0.2.2", "HX_Request: true")
    request = head("POST /test/echo/", *headers, "Transfer-Encoding: chunked")
    client = send(server, request + b"0\r\nX-Forwarded-For: 192.0.2.3\r\n\r\n")
    seen = json.loads(read(client)[1])
    assert seen["headers"]["X-Forwarded-For"] == "192.0.2.1"
    assert "Hx-Request" not in seen["headers"]
    assert seen["address"] == "127.0.0.1"


BROKEN = {
    "not HTTP": (b"\x16\x03\x01 hello\r\n\r\n", 400),
    "a tunnel": (head("CONNECT localhost:1"), 400),
    "a negative length": (head("POST /", "Content-Length: -1"), 400),
    "two lengths": (head("POST /", "Content-Length: 1", "Transfer-Encoding: chunked"), 400),
    "a padded length": (head("GET /healthz", "Content-Length: " + "0" * 5000), 200),
    "a bad chunk": (CHUNKED + b"zz\r\n", 400),
    "a NUL in a header": (head("GET /", "Name: a\0b"), 400),
    "a path that is no text": (head("GET /%ff%fe/"), 404),
    "many headers": (head("GET /", *["a: b"] * 100), 431),
    "a large header": (head("GET /", "a: " + "b" * 66_000), 431),
    "an endless header": (b"GET / HTTP/1.1\r\na: " + b"b" * 66_000, 431),
    "an endless trailer": (CHUNKED + b"0\r\na: " + b"b" * 400_000, 431),
}


@pytest.mark.parametrize("name", BROKEN)
def test_broken_http_is_answered(server, send, name):
    data, status = BROKEN[name]
    assert read(send(server, data))[0] == status
