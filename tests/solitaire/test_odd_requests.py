"""Requests that no browser sends. They go to `solitaire.wsgi`, as from any WSGI server."""

import json
from io import BytesIO
from urllib.parse import urlencode

import pytest
from django.core.signals import request_started
from django.db import close_old_connections
from django.test import RequestFactory

from solitaire.wsgi import application

FORM, JSON = "application/x-www-form-urlencoded", "application/json"
MULTIPART = "multipart/form-data; boundary=b"
TOKEN = "a" * 32
NEW_GAME = json.dumps({"game": "klondike", "deal": 1})
PATHS = ["/accounts/login/", "/contact/", "/solver/", "/admin/login/", "/api/v1/games/"]


@pytest.fixture
def ask(db):
    def ask(method, path, body=b"", content_type="", **environ):
        csrf = {"HTTP_COOKIE": f"csrftoken={TOKEN}", "HTTP_X_CSRFTOKEN": TOKEN}
        request = RequestFactory().generic(method, path, body, "text/plain", **csrf)
        environ = request.environ | {"CONTENT_TYPE": content_type} | environ
        return application(environ, lambda *_: None)

    # As Django's test client does, so that the test's transaction lasts.
    request_started.disconnect(close_old_connections)
    yield ask
    request_started.connect(close_old_connections)


@pytest.mark.parametrize("onward", ["http://[", "//[", "//a\u2100b", "/a\0b"])
def test_a_next_that_is_no_address_is_refused(ask, onward):
    fields = urlencode({"next": onward})
    for page in ("login", "signup", "logout", "password/reset"):
        assert ask("GET", f"/accounts/{page}/?{fields}").status_code == 400
        assert ask("POST", f"/accounts/{page}/", fields, FORM).status_code == 400
    assert ask("GET", "/accounts/login/?next=/freecell/").status_code == 200


@pytest.mark.parametrize(
    "content_type",
    [
        f"{FORM}; charset=latin-1",
        "text/plain; charset*=nope''%ff",
        "text/plain; charset*=utf-8''%00",
        "text/plain; a*0=x; a*=y",
        *(f"{JSON}; charset={name}" for name in ("hex", "rot13", "idna", "undefined", "utf-7")),
        "multipart/form-data",
    ],
)
def test_an_unreadable_content_type_is_refused(ask, content_type):
    for path in PATHS:
        answer = ask("POST", f"{path}?a=%ff", "a=1", content_type)
        assert answer.status_code == 400, path
    assert json.loads(answer.content)["code"] == "malformed"


@pytest.mark.parametrize("charset", ["utf8", "UTF-8", "ISO-8859-1", "utf-16"])
def test_json_may_come_in_any_real_charset(ask, charset):
    answer = ask("POST", "/api/v1/games/", NEW_GAME.encode(charset), f"{JSON}; charset={charset}")
    assert answer.status_code == 201


@pytest.mark.parametrize("path", PATHS)
def test_other_odd_parts_are_refused(ask, path):
    part = '--b\r\nContent-Disposition: form-data; name="a"; a*0=x; a*=y\r\n\r\nx\r\n--b--\r\n'
    answers = [
        ask("POST", path, part, MULTIPART),
        ask("GET", path, HTTP_ACCEPT="text/html; a*0=x; a*=y"),
        ask("GET", f"{path}?q=a%00b"),
        ask("GET", f"{path}%00/"),
        ask("GET", f"{path}?{'a=1&' * 1001}", content_type="text/plain; charset=utf-8"),
    ]
    assert [answer.status_code for answer in answers] == [400] * 5


def test_a_form_sent_to_the_api_is_still_told_to_be_json(ask):
    part = '--b\r\nContent-Disposition: form-data; name="a"\r\n\r\nx\r\n--b--\r\n'
    assert ask("POST", "/api/v1/games/", part, MULTIPART).status_code == 415


def test_a_session_cookie_with_a_nul_is_refused_and_removed(ask):
    answer = ask("GET", "/number-ten/", HTTP_COOKIE=r'sessionid="aaaaaaaa\000a"')
    assert answer.status_code == 400
    assert answer.cookies["sessionid"]["max-age"] == 0


@pytest.mark.parametrize(("padding", "status"), [(0, 201), (128 * 1024, 413)])
def test_a_body_with_no_length_is_read_up_to_the_limit(ask, padding, status):
    chunked = {
        "wsgi.input": BytesIO(NEW_GAME.encode() + b" " * padding),
        "wsgi.input_terminated": True,
    }
    assert ask("POST", "/api/v1/games/", content_type=JSON, **chunked).status_code == status
