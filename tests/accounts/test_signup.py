import pytest
from django.core import mail
from django.test import Client

from accounts.models import User
from tests.support.accounts import errors, log_in, logged_in, mail_down, mailed_link, sign_up
from tests.support.games import make_user

pytestmark = pytest.mark.django_db
DAILY = "/number-ten/daily/"


def test_with_no_mail_server_signing_up_logs_in_at_once(client):
    assert sign_up(client, email="Ada@Example.org", next=DAILY).url == DAILY
    assert logged_in(client)
    assert list(User.objects.values_list("email", "public_name")) == [("ada@example.org", "Ada")]
    assert not mail.outbox


def test_the_links_between_the_pages_keep_the_destination(client):
    page = client.get("/accounts/login/", {"next": DAILY}).text
    assert 'href="/accounts/signup/?next=%2Fnumber-ten%2Fdaily%2F"' in page
    assert f'name="next" value="{DAILY}"' in client.get("/accounts/signup/", {"next": DAILY}).text


def test_a_destination_on_another_site_is_ignored(client):
    assert sign_up(client, next="https://example.org/").url == "/"


def test_with_mail_the_link_logs_in_and_leads_on(client, with_mail):
    assert sign_up(client, next=DAILY).url == "/accounts/confirm-email/"
    assert not logged_in(client)
    assert client.post(mailed_link()).url == DAILY
    assert logged_in(client)


def test_in_another_browser_the_link_leads_on_through_login(client, with_mail):
    sign_up(client, next=DAILY)
    phone = Client()
    login_page = phone.post(mailed_link(), follow=True)
    assert not logged_in(phone)
    assert log_in(phone, next=login_page.context["redirect_field_value"]).url == DAILY


def test_an_unconfirmed_address_cannot_log_in(client, with_mail):
    sign_up(Client())
    log_in(client)
    assert not logged_in(client)


def test_with_mail_only_the_owner_learns_that_an_address_is_taken(client, with_mail):
    make_user("Ada")
    assert sign_up(client, name="Eve").url == "/accounts/confirm-email/"
    assert User.objects.count() == 1
    assert mail.outbox[0].subject == "You have a Solitaire account already"


@pytest.mark.parametrize(
    ("password", "reason"),
    [
        ("x7!k", "too short"),
        ("password1", "too common"),
        ("90817263544", "entirely numeric"),
        ("Lady Lovelace", "too similar to the public name"),
    ],
)
def test_a_weak_password_is_refused(client, password, reason):
    assert reason in errors(sign_up(client, name="Lady Lovelace", password=password))


def test_losing_a_race_for_a_name_is_explained(client, monkeypatch):
    make_user("Ada")
    monkeypatch.setattr(User, "rivals", lambda *args: User.objects.none())
    response = sign_up(client, email="other@example.org")
    assert "taken a moment ago" in client.get(response.url).text


def test_a_mail_server_that_is_down_is_named_and_the_account_kept(client, time, with_mail):
    with mail_down():
        assert "mail server did not take it" in client.get(sign_up(client).url).text
    time.passes(seconds=10)
    log_in(client)
    client.post(mailed_link())
    assert logged_in(client)
