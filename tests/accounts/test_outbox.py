"""Stored mail: a real mail server takes it, refuses it or hangs, and the page says which."""

import re
import runpy
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core import mail
from django.db import connection
from django.test import Client

from accounts import sending
from accounts.models import Mail
from accounts.sending import send_due
from solitaire.tasks import clear_out
from tests.support.accounts import Form, change_email, sign_up
from tests.support.games import make_user
from tests.support.site import PASSWORD
from tests.support.smtp import LOGIN, MailServer

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.usefixtures("stored_mail"),
    pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:.*found in sys.modules"),
]
DONE = "/accounts/password/reset/done/"


@pytest.fixture
def use_url(settings, monkeypatch):
    """Takes the mail settings that this EMAIL_URL gives."""

    def use(url):
        monkeypatch.setenv("EMAIL_URL", url)
        for name, value in runpy.run_module("solitaire.settings.accounts").items():
            if name.startswith(("EMAIL_", "MAIL_")):
                setattr(settings, name, value)

    return use


@pytest.fixture
def server(tmp_path, use_url):
    with MailServer(tmp_path) as running:
        use_url(f"smtp://127.0.0.1:{running.port}")
        yield running


def reset(client, email="ada@example.org"):
    assert client.post("/accounts/password/reset/", {"email": email}).url == DONE


def shown(client, path=DONE):
    return re.search(r'name="shown" value="(\w+)"', client.get(path).text)[1]


def stored():
    return str(list(Mail.objects.values()))


@pytest.mark.parametrize(
    ("scheme", "tls"),
    [("smtp+tls", "starttls"), ("smtp+ssl", "tls"), ("smtps", "tls"), ("smtps", "starttls")],
)
@pytest.mark.slow
def test_each_kind_of_tls_checks_the_certificate(
    client, time, tmp_path, use_url, monkeypatch, scheme, tls
):
    with MailServer(tmp_path, tls) as server:
        use_url(f"{scheme}://{LOGIN}@127.0.0.1:{server.port}")
        sign_up(client)
        send_due()
        assert (server.asked, Mail.objects.get().failures) == (0, 1)
        monkeypatch.setenv("SSL_CERT_FILE", str(server.authority))
        time.passes(seconds=10)
        send_due()
        assert [each["To"] for each in server.taken] == ["ada@example.org"]
        assert client.post(server.link()).url == "/"


def test_smtps_never_falls_back_to_plain_text(client, server, use_url):
    use_url(f"smtps://127.0.0.1:{server.port}")
    reset(client)
    send_due()
    assert (server.asked, shown(client)) == (0, "retrying")


@pytest.mark.parametrize(
    ("url", "port", "from_the_start"),
    [
        ("smtps://127.0.0.1:465", 465, True),
        ("smtp+tls://127.0.0.1:465", 465, True),
        ("smtp+ssl://127.0.0.1", 465, True),
        ("smtps://127.0.0.1:587", 587, False),
        ("smtps://127.0.0.1", 587, False),
    ],
)
def test_the_usual_ports_get_their_kind_of_tls(settings, use_url, url, port, from_the_start):
    use_url(url)
    found = settings.EMAIL_PORT, settings.EMAIL_USE_SSL, settings.EMAIL_USE_TLS
    assert found == (port, from_the_start, not from_the_start)


@pytest.mark.parametrize("has_account", [True, False])
@pytest.mark.slow
def test_the_page_follows_the_mail_alike_for_any_address(client, time, server, has_account):
    if has_account:
        make_user("Ada")
    reset(client)
    assert (shown(client), server.asked) == ("waiting", 0)
    time.passes(seconds=11)
    assert shown(client) == "no_worker"
    server.answer = "451 Try later"
    for pause in (10, 30, 60, 120, 300, 300):
        send_due()
        time.passes(seconds=pause - 1)
        send_due()
        assert shown(client) == "retrying"
        time.passes(seconds=1)
    assert server.asked == 6
    server.answer = "250 OK"
    send_due()
    time.passes(minutes=10)
    send_due()
    assert (shown(client), len(server.taken)) == ("sent", 1)
    assert not re.search("ada@|/accounts/", stored())
    assert Mail.objects.get().user is None


@pytest.mark.parametrize("has_account", [True, False])
def test_a_mail_is_given_up_and_cleared_when_its_link_expires(client, time, server, has_account):
    if has_account:
        make_user("Ada")
    reset(client)
    time.passes(hours=3)
    assert shown(client) == "failed"
    send_due()
    assert (shown(client), server.asked, "/accounts/" in stored()) == ("failed", 0, False)
    time.passes(seconds=1)
    clear_out()
    assert (shown(client), Mail.objects.count()) == ("unknown", 0)


def test_a_refused_address_is_not_tried_again_or_logged(client, time, server, caplog):
    server.answer = "550 There is no ada@example.org"
    page = client.get(sign_up(client).url)
    send_due()
    time.passes(minutes=1)
    send_due()
    assert (shown(client, "/accounts/confirm-email/"), server.asked) == ("failed", 1)
    assert "SMTPRecipientsRefused 550" in caplog.text
    assert "ada@" not in caplog.text + stored()
    server.answer = "250 OK"
    Form(page, "Send it again").send()
    send_due()
    assert (shown(client, "/accounts/confirm-email/"), len(server.taken)) == ("sent", 1)


def test_a_wrong_mail_password_loses_no_mail(client, tmp_path, use_url, monkeypatch):
    with MailServer(tmp_path, "tls") as server:
        monkeypatch.setenv("SSL_CERT_FILE", str(server.authority))
        use_url(f"smtp+ssl://post:wrong@127.0.0.1:{server.port}")
        reset(client)
        send_due()
    assert shown(client) == "retrying"


def test_a_try_that_never_ends_is_cut_short(client, server, monkeypatch):
    monkeypatch.setattr(sending, "LONGEST_TRY_SECONDS", 0)
    monkeypatch.setattr(sending, "_RENEW_SECONDS", 0)
    server.answer = None
    reset(client)
    send_due()
    assert shown(client) == "retrying"


def test_a_mail_behind_others_is_not_blamed_on_a_missing_worker(client, time):
    reset(client)
    time.passes(minutes=1)
    reset(Client(), "other@example.org")
    Mail.objects.filter(to="other@example.org").update(tried_at=time.now)
    assert shown(client) == "waiting"


def test_polling_is_quiet_until_the_state_changes_and_then_stops(client):
    reset(client)
    path = re.search(r'hx-get="(.+?)"', client.get(DONE).text)[1]
    assert client.get(path, {"shown": "waiting"}).status_code == 204
    send_due()
    answer = client.get(path, {"shown": "waiting"})
    assert (answer.status_code, "We have sent" in answer.text) == (286, True)
    assert "hx-get" not in client.get(DONE).text


def test_a_browser_that_asked_for_no_reset_is_told_of_no_mail(client):
    assert shown(client) == "unknown"


def test_waiting_mail_goes_with_its_change_or_its_account(client, ada):
    change_email(client, "typo@example.org")
    change_email(client, "right@example.org")
    assert Mail.objects.get().to == "right@example.org"
    reset(Client())
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Mail.objects.exists()


def test_with_no_mail_server_the_link_is_printed_at_once(client, settings, capsys):
    settings.SENDS_MAIL = False
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    make_user("Ada")
    reset(client)
    assert "/accounts/password/reset/key/" in capsys.readouterr().out
    assert not Mail.objects.exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_racing_workers_send_each_mail_once(settings):
    settings.ACCOUNT_RATE_LIMITS = False
    addresses = [f"{number:02}@example.org" for number in range(20)]
    for address in addresses:
        reset(Client(), address)

    def work(_):
        try:
            send_due()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert sorted(each.to[0] for each in mail.outbox) == addresses
