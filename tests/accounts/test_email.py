from django.core import mail
from django.test import Client

from tests.support.accounts import errors, log_in, logged_in, mailed_link
from tests.support.games import make_user
from tests.support.site import PASSWORD

NEW = "countess@example.org"


def change_email(client, email=NEW, password=PASSWORD):
    return client.post("/accounts/email/", {"action_add": "", "email": email, "password": password})


def works(email):
    log_in(client := Client(), email)
    return logged_in(client)


def test_with_no_mail_server_the_address_changes_at_once(client, ada):
    change_email(client)
    assert (works(NEW), works("ada@example.org")) == (True, False)


def test_with_mail_it_changes_by_link_and_the_old_address_is_told(client, ada, with_mail):
    change_email(client)
    link = mailed_link()
    assert (works(NEW), works("ada@example.org")) == (False, True)
    assert client.post(link).url == "/accounts/"
    assert (works(NEW), works("ada@example.org")) == (True, False)
    assert mail.outbox[-1].to == ["ada@example.org"]
    assert f"from ada@example.org to {NEW}" in mail.outbox[-1].body


def test_a_cancelled_change_kills_its_link(client, ada, with_mail):
    change_email(client)
    link = mailed_link()
    client.post("/accounts/email/", {"action_remove": "", "email": NEW})
    assert "has been used already" in client.get(link).text


def test_it_needs_the_password(client, ada):
    assert errors(change_email(client, password="a guess")) == "That is not your password."


def test_another_accounts_address_is_refused(client, ada):
    assert "Another account" in errors(change_email(client, make_user("Grace").email))


def test_another_accounts_address_is_refused_at_the_link_too(client, ada, with_mail):
    change_email(client, make_user("Grace").email)
    assert "Another account" in client.post(mailed_link(), follow=True).text
    ada.refresh_from_db()
    assert ada.email == "ada@example.org"
