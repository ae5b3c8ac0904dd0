import pytest
from django.core import mail
from django.test import Client

from accounts.tokens import issue_token
from tests.support.accounts import Form, log_in, logged_in, mailed_link, sign_up
from tests.support.site import PASSWORD

NEW = {"password1": "another long one", "password2": "another long one"}


def reset(client, **more):
    asked = client.post("/accounts/password/reset/", {"email": "ada@example.org", **more})
    assert asked.url == "/accounts/password/reset/done/"
    link = mailed_link()
    return link, client.post(client.get(link).url, NEW)


def test_a_reset_link_works_once_logs_in_and_leads_on(client, ada, with_mail):
    link, response = reset(phone := Client(), after_reset="/number-ten/daily/")
    assert response.url == "/number-ten/daily/"
    assert (logged_in(phone), logged_in(client)) == (True, False)
    assert "has been used already" in Client().get(link).text


def test_the_reset_page_carries_the_destination(client, db):
    page = client.get("/accounts/password/reset/", {"next": "/stats/"}).text
    assert 'name="after_reset" value="/stats/"' in page


def test_with_no_mail_server_the_page_says_where_the_link_went(client, db):
    assert "no mail server" in client.get("/accounts/password/reset/done/").text


def test_an_unknown_address_gets_the_same_page(client, db, with_mail):
    response = client.post("/accounts/password/reset/", {"email": "nobody@example.org"})
    assert response.url == "/accounts/password/reset/done/"
    assert mail.outbox[0].subject == "No Solitaire account has this address"


@pytest.mark.parametrize("confirmed", [False, True])
def test_a_reset_shuts_out_whoever_took_an_unconfirmed_address(
    client, with_mail, django_user_model, confirmed
):
    sign_up(Client())
    user = django_user_model.objects.get()
    user.emailaddress_set.update(verified=confirmed)
    user.socialaccount_set.create(provider="github", uid="1")
    issue_token(user, "bot")
    reset(client)
    assert user.socialaccount_set.exists() == user.tokens.exists() == confirmed


def test_changing_the_password_logs_out_other_devices(client, ada):
    log_in(phone := Client())
    response = client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert response.url == "/accounts/"
    assert (logged_in(client), logged_in(phone)) == (True, False)
    assert mail.outbox[-1].subject == "Your Solitaire password was changed"


def test_after_a_reset_tokens_are_said_to_work_and_can_be_revoked(ada, with_mail):
    issue_token(ada, "old bot")
    _, response = reset(phone := Client(), after_reset="/stats/")
    assert "API tokens still work" in mail.outbox[-1].body
    page = phone.get(response.url)
    assert "Your API tokens still work" in page.text
    assert "old bot" in page.text
    assert 'href="/stats/">Keep them' in page.text
    assert Form(page, "Revoke them all").send().redirect_chain == [("/stats/", 302)]
    assert not ada.tokens.exists()


def test_a_reset_confirms_the_address_and_says_what_it_removed(client, ada, with_mail):
    ada.emailaddress_set.update(verified=False)
    issue_token(ada, "bot")
    reset(phone := Client())
    assert logged_in(phone)
    assert "API tokens and its logins through other sites are removed" in phone.get("/").text
