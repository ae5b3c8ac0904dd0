"""The block in docs/deployment.md, in a real nginx, on a port other than 443."""

import re
import secrets
import socket
import subprocess
from contextlib import ExitStack

import pytest
import requests

from tests.support.programs import find_program
from tests.support.site import ROOT, free_port, wait_for
from tests.support.web_server import web_server

pytestmark = pytest.mark.stack

AROUND_THE_BLOCK = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    # Some proxies pass these on, though nginx by default does not.
    underscores_in_headers on;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        {block}
    }}
}}
"""


@pytest.fixture
def proxy(full_site, tmp_path):
    """The address of nginx, with the site behind it under production settings."""
    nginx = find_program("nginx", "/usr/sbin/nginx", advice="This needs `apt install nginx-light`.")
    openssl = find_program("openssl", advice="This test needs OpenSSL: `apt install openssl`.")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = "-keyout key.pem -out certificate.pem"
    command = [openssl, *request.split(), *files.split()]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    production = {
        "SOLITAIRE_PRODUCTION": "on",
        "SOLITAIRE_SECRET_KEY": secrets.token_urlsafe(50),
        "SOLITAIRE_HOSTS": "127.0.0.1",
        "SOLITAIRE_PROXIES": "1",
        "EMAIL_URL": "consolemail://",
    }
    (block,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.S)

    def is_listening():
        assert process.poll() is None
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    with ExitStack() as stack:
        web, port = stack.enter_context(web_server(full_site, env=production)), free_port()
        block = block.replace("http://127.0.0.1:8000", web.url)
        (tmp_path / "nginx.conf").write_text(AROUND_THE_BLOCK.format(port=port, block=block))
        process = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        stack.callback(process.wait)
        stack.callback(process.terminate)
        wait_for(is_listening, "nginx")
        yield f"https://127.0.0.1:{port}"


def test_the_documented_block_serves_the_site(proxy, tmp_path):
    session = requests.Session()
    session.trust_env, session.verify = False, str(tmp_path / "certificate.pem")
    assert "data-card" in session.get(f"{proxy}/number-ten/").text

    session.headers.update({"Origin": proxy, "X-CSRFToken": session.cookies["csrftoken"]})
    started = session.post(f"{proxy}/api/v1/games/", json={"game": "klondike", "deal": 1})
    assert started.status_code == 201, started.text
    assert f"{proxy}/number-ten/" in session.get(f"{proxy}/sitemap.xml").text

    forged = dict.fromkeys(("X-Forwarded-For", "X_Forwarded_For"), "192.0.2.1")
    forged |= dict.fromkeys(("X-Forwarded-Proto", "X_Forwarded_Proto"), "http")
    seen = session.get(f"{proxy}/test/echo/", headers=forged).json()
    assert (seen["address"], seen["secure"]) == ("127.0.0.1", True)

    assert "128 KB" in session.post(f"{proxy}/contact/", data="x" * 200_000).text
    for path in ("/metrics", "/readyz", "/%6Detrics"):
        assert session.get(proxy + path).status_code == 404
