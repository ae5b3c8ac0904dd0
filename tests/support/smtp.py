"""A real mail server on loopback, which can refuse a mail or hang."""

import asyncio
import email
import email.policy
import re
import ssl

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.site import free_port

LOGIN = "post:p%40ss"


class MailServer:
    """`tls` is "starttls", "tls" or None. With either kind, it takes mail only after a login."""

    def __init__(self, folder, tls=None):
        self.port, self.authority = free_port(), folder / "authority.pem"
        #: The answer to RCPT, or None to give none until this is changed.
        self.answer = "250 OK"
        self.asked, self.taken = 0, []
        issuer, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        issuer.cert_pem.write_to_path(self.authority)
        issuer.issue_cert("127.0.0.1").configure_cert(context)
        options = {
            "starttls": {"tls_context": context, "require_starttls": True},
            "tls": {"ssl_context": context, "auth_require_tls": False},
        }.get(tls, {})
        self._needs_login = bool(tls)
        self._controller = Controller(
            self, "127.0.0.1", self.port, ready_timeout=60, authenticator=_check_login, **options
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *exception):
        self._controller.stop()

    def link(self):
        return re.search(r"http\S+/accounts/\S+", self.taken[-1].get_content())[0]

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.asked += 1
        while self.answer is None:
            await asyncio.sleep(0.05)
        if self._needs_login and not session.authenticated:
            return "530 Log in first"
        envelope.rcpt_tos.append(address)
        return self.answer

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.taken.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


def _check_login(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"post", b"p@ss"), handled=False)
