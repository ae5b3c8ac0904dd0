import pytest
from django.core import mail
from django.test import Client

from accounts.sending import send_due
from tests.support.accounts import (
    Form,
    change_email,
    errors,
    log_in,
    logged_in,
    mail_down,
    mailed_link,
    sign_up,
)
from tests.support.games import make_user
from tests.support.site import PASSWORD

NEW = "countess@example.org"


def works(email):
    log_in(client := Client(), email)
    return logged_in(client)


def test_with_no_mail_server_the_address_changes_at_once(client, ada):
    change_email(client, NEW)
    assert (works(NEW), works("ada@example.org")) == (True, False)


def test_with_mail_it_changes_by_link_and_the_old_address_is_told(client, ada, with_mail):
    change_email(client, NEW)
    link = mailed_link()
    assert (works(NEW), works("ada@example.org")) == (False, True)
    assert client.post(link).url == "/accounts/"
    assert (works(NEW), works("ada@example.org")) == (True, False)
    assert mail.outbox[-1].to == ["ada@example.org"]
    assert f"from ada@example.org to {NEW}" in mail.outbox[-1].body


def test_a_cancelled_change_kills_its_link(client, ada, with_mail):
    change_email(client, NEW)
    link = mailed_link()
    client.post("/accounts/email/", {"action_remove": "", "email": NEW})
    assert "has been used already" in client.get(link).text


def test_it_needs_the_password(client, ada):
    assert errors(change_email(client, NEW, password="a guess")) == "That is not your password."


def test_another_accounts_address_is_refused(client, ada):
    assert "Another account" in errors(change_email(client, make_user("Grace").email))


def test_another_accounts_address_is_refused_at_the_link_too(client, ada, with_mail):
    change_email(client, make_user("Grace").email)
    assert "Another account" in client.post(mailed_link(), follow=True).text
    ada.refresh_from_db()
    assert ada.email == "ada@example.org"


@pytest.mark.parametrize("confirmed", [True, False], ids=["confirmed", "made while mail was off"])
def test_an_unconfirmed_change_opens_nothing(client, ada, with_mail, confirmed):
    ada.emailaddress_set.update(verified=confirmed)
    change_email(client, NEW)
    client.post("/accounts/email/", {"action_primary": "", "email": NEW})
    Client().post("/accounts/password/reset/", {"email": NEW})
    assert mail.outbox[-1].subject == "No Solitaire account has this address"
    assert "address or the password is wrong" in errors(log_in(Client(), NEW))
    assert ada.emailaddress_set.get(primary=True).email == "ada@example.org"


def test_an_unconfirmed_change_does_not_keep_the_owner_from_signing_up(client, ada, with_mail):
    change_email(client, NEW)
    adas_link = mailed_link()
    sign_up(Client(), "Countess", NEW)
    log_in(owner := Client(), NEW)
    owner.post(mailed_link())
    assert "<h1>Countess</h1>" in owner.get("/accounts/").text
    assert "Another account" in client.get(adas_link).text


def test_nor_when_mail_has_been_switched_off_since(client, ada):
    ada.emailaddress_set.create(email=NEW)
    sign_up(owner := Client(), "Countess", NEW)
    assert logged_in(owner)


def test_a_strangers_unconfirmed_sign_up_does_not_block_a_change(client, ada, with_mail):
    sign_up(Client(), "Squatter", NEW)
    change_email(client, NEW)
    client.post(mailed_link())
    ada.refresh_from_db()
    assert ada.email == NEW


@pytest.mark.parametrize("way", ["reset", "change", "command"])
@pytest.mark.slow
def test_a_new_password_cancels_the_change(client, ada, with_mail, way):
    change_email(client, NEW)
    link, new = mailed_link(), {"password1": "another long one", "password2": "another long one"}
    if way == "command":
        ada.set_password("another long one")
        ada.save()
    else:
        client.post("/accounts/password/reset/", {"email": ada.email})
        path = client.get(mailed_link()).url if way == "reset" else "/accounts/password/change/"
        page = client.post(path, {"oldpassword": PASSWORD, **new}, follow=True)
        assert f"to {NEW} is cancelled" in page.text
    assert "was cancelled" in Client().post(link).text
    assert ada.emailaddress_set.get().email == "ada@example.org"


def test_a_change_whose_mail_fails_says_so_on_every_device_until_it_goes(
    client, time, ada, with_mail
):
    log_in(phone := Client())
    with mail_down():
        change_email(client, NEW)
    for device in (client, phone):
        page = device.get("/accounts/email/").text
        assert ("did not take it" in page, "We have sent" in page) == (True, False)
    time.passes(seconds=10)
    send_due()
    assert "We have sent" in phone.get("/accounts/email/").text
    assert ada.waiting_changes().get().email == mail.outbox[-1].to[0] == NEW


@pytest.mark.slow
def test_send_it_again_always_says_what_it_did(client, time, ada, with_mail):
    with mail_down():
        change_email(client, NEW)
        again = Form(client.get("/accounts/email/"), "Send it again")
        assert "No second mail was made" in again.send().text
    time.passes(seconds=10)
    send_due()
    assert "No new mail was sent" in again.send().text
    time.passes(seconds=170)
    for count in (2, 3, 4, 5):
        assert ("We have sent" in again.send().text, len(mail.outbox)) == (True, count)
        time.passes(minutes=3)
    assert "gets 5 an hour. Try again in 45 minutes" in again.send().text
    assert len(mail.outbox) == 5
    client.post("/accounts/email/", {"action_remove": "", "email": NEW})
    assert "no longer waiting" in again.send().text


def test_a_change_that_is_cancelled_and_made_again_gets_a_working_link(client, ada, with_mail):
    change_email(client, NEW)
    client.post("/accounts/email/", {"action_remove": "", "email": NEW})
    change_email(client, NEW)
    client.post(mailed_link())
    assert works(NEW)
