"""A rediss:// server must show a trusted certificate for its own name."""

import subprocess

import pytest

from tests.support.programs import find_program
from tests.support.services import Redis
from tests.support.site import Site, free_port

pytestmark = pytest.mark.stack

SEND = "from games.jobs.asking import wake; print(wake('hints'))"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The TLS port of a Redis that certifies itself as 127.0.0.1, and its certificate."""
    folder, port = tmp_path_factory.mktemp("tls"), str(free_port())
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    openssl = find_program("openssl", advice="This test needs OpenSSL: `apt install openssl`.")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [openssl, *request.split(), "-keyout", key, "-out", certificate],
        capture_output=True,
        check=True,
    )
    files = ("--tls-key-file", key, "--tls-cert-file", certificate)
    with Redis("--tls-port", port, "--tls-auth-clients", "no", *files):
        yield port, certificate


@pytest.mark.parametrize(
    ("host", "trusted", "sent"),
    [("127.0.0.1", True, True), ("127.0.0.1", False, False), ("localhost", True, False)],
)
def test_the_broker_is_used_only_if_its_certificate_holds(tmp_path, server, host, trusted, sent):
    port, certificate = server
    trust = {"SSL_CERT_FILE": str(certificate)} if trusted else {}
    site = Site(tmp_path, REDIS_URL=f"rediss://{host}:{port}/0", **trust)
    assert site.shell(SEND) == str(sent)
