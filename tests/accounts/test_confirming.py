"""A sign-up that waits for its link: failed mail, a mistyped address, and expiry."""

from dataclasses import replace

import pytest
from django.core import mail
from django.test import Client

from accounts import confirming
from accounts.models import User
from accounts.tokens import issue_token
from solitaire.tasks import clear_out
from tests.support.accounts import Form, errors, log_in, logged_in, mail_down, mailed_link, sign_up
from tests.support.games import make_game
from tests.support.play import click
from tests.support.site import PASSWORD

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("with_mail")]
PAGE, TYPO, RIGHT = "/accounts/confirm-email/", "ada@exmaple.org", "ada@example.org"


@pytest.fixture
def veteran(settings, with_mail):
    """An account that was made and used while mail was off, with a mistyped address."""
    settings.SENDS_MAIL, settings.ACCOUNT_EMAIL_VERIFICATION = False, "none"
    sign_up(Client(), "Veteran", "old@exmaple.org")
    settings.SENDS_MAIL, settings.ACCOUNT_EMAIL_VERIFICATION = True, "mandatory"
    return User.objects.get(public_name="Veteran")


@pytest.mark.slow
def test_after_a_failed_mail_logging_in_claims_none_and_tries_it_again(client, time):
    with mail_down():
        for answer in (sign_up(client), log_in(client)):
            page = client.get(answer.url).text
            assert ("has not gone yet" in page, "We have sent" in page) == (True, False)
        time.passes(seconds=10)
        assert "We have sent" not in client.get(PAGE).text
    time.passes(seconds=11)
    assert "We have sent" in client.get(log_in(client).url).text
    assert len(mail.outbox) == 1


def test_the_page_of_a_failed_mail_can_try_again_and_leads_on(client, time):
    with mail_down():
        page = client.get(sign_up(client, next="/stats/").url)
    time.passes(seconds=11)
    assert "We have sent" in Form(page, "Send it again").send().text
    assert client.post(mailed_link()).url == "/stats/"


def test_a_link_that_is_not_sent_again_so_soon_is_not_claimed(client, time):
    again = Form(client.get(sign_up(client).url), "Send it again")
    assert "No new mail was sent" in client.get(log_in(client).url).text
    assert ("No new mail was sent" in again.send().text, len(mail.outbox)) == (True, 1)
    time.passes(minutes=3)
    assert ("No new mail was sent" in again.send().text, len(mail.outbox)) == (False, 2)


def test_the_page_claims_no_mail_to_a_browser_that_asked_for_none(client):
    assert "We have sent" not in client.get(PAGE).text
    assert "no mail was sent" in client.post(PAGE, {"action_send": ""}).text


def test_a_taken_address_gets_the_very_same_page(client, veteran):
    pages = []
    for name, email in [("Eve", veteran.email), ("Mallory", "new@exmaple.org")]:
        visitor = Client()
        visitor.cookies["csrftoken"] = "a" * 32
        page = visitor.get(sign_up(visitor, name, email).url)
        token = Form(page, "Send it again").fields["csrfmiddlewaretoken"]
        pages.append(page.text.replace(token, "").replace(email, ""))
    assert pages[0] == pages[1]


def test_a_mistyped_address_is_corrected_under_the_same_name(client, guest):
    game = make_game(guest)
    assert "Correct the address" in client.get(sign_up(client, email=TYPO).url).text
    strangers_link = mailed_link()
    form = Form(client.get("/accounts/signup/"), "Sign up")
    assert (form.fields["email"], form.fields["public_name"]) == (TYPO, "Ada")
    form.send(email=RIGHT, password1="a different password")
    assert "was cancelled" in Client().post(strangers_link).text
    client.post(mailed_link())
    user = User.objects.get()
    assert (user.email, user.public_name, user.player.games.get()) == (RIGHT, "Ada", game)


def test_in_another_browser_the_name_is_had_back_only_with_the_password(client):
    sign_up(Client(), email=TYPO)
    assert "is taken" in errors(sign_up(client, password="a stranger's password"))
    sign_up(client)
    assert User.objects.get().email == RIGHT


def test_logging_in_offers_the_correction_even_if_the_mail_is_refused(client):
    sign_up(Client(), email=TYPO)
    User.objects.get().emailaddress_set.all().delete()
    with mail_down():
        page = client.get(log_in(client, TYPO).url)
    assert RIGHT in Form(page, "Correct the address").send(email="Ada@Example.org").text
    client.post(mailed_link())
    assert (logged_in(client), User.objects.get().email) == (True, RIGHT)


def test_an_account_in_use_keeps_its_address_until_the_correction_is_confirmed(client, veteran):
    page = client.get(log_in(client, veteran.email).url)
    assert "is removed" not in page.text
    Form(page, "Correct the address").send(email=RIGHT)
    assert User.objects.get().email == veteran.email
    client.post(mailed_link())
    assert (logged_in(client), User.objects.get().email) == (True, RIGHT)


def test_a_correction_cannot_take_another_accounts_address(client, veteran):
    sign_up(Client(), email=TYPO)
    Form(client.get(log_in(client, TYPO).url), "Correct the address").send(email=veteran.email)
    assert "Another account" in client.post(mailed_link(), follow=True).text
    assert set(User.objects.values_list("email", flat=True)) == {TYPO, veteran.email}


def test_a_page_left_open_cannot_change_an_address_that_is_confirmed_by_now(client):
    sign_up(Client())
    form = Form(client.get(log_in(client).url), "Correct the address")
    Client().post(mailed_link())
    assert "is confirmed" in form.send(email=TYPO).text
    assert User.objects.get().emailaddress_set.get().email == RIGHT


def test_the_owner_of_a_mistyped_address_gets_an_account_of_their_own(client):
    sign_up(Client(), "Stranger", password="a stranger's password")
    sign_up(client)
    client.post(mailed_link())
    user = User.objects.get()
    assert logged_in(client)
    assert (user.public_name, user.check_password(PASSWORD)) == ("Ada", True)


def test_signing_up_twice_keeps_the_first_link(client):
    sign_up(client)
    link = mailed_link()
    assert sign_up(client).url == PAGE
    client.post(link)
    assert (logged_in(client), len(mail.outbox)) == (True, 1)


def test_an_unconfirmed_sign_up_expires_and_its_guest_keeps_their_games(client, time, guest):
    click(game := make_game(guest), "s")
    sign_up(client, email=TYPO)
    time.passes(days=6)
    log_in(client, TYPO)
    time.passes(days=6)
    clear_out()
    assert User.objects.exists(), "the link of day six must have its three days"
    time.passes(days=2)
    clear_out()
    assert not User.objects.exists()
    sign_up(client)
    client.post(mailed_link())
    assert User.objects.get().player.games.get() == game


@pytest.mark.slow
def test_no_account_that_was_used_confirmed_or_made_by_staff_expires(time, veteran):
    for name in ("Confirmed", "Suspended", "Staff", "Bot"):
        sign_up(Client(), name, f"{name}@example.org")
        if name == "Confirmed":
            Client().post(mailed_link())
    User.objects.filter(public_name="Suspended").update(is_active=False)
    User.objects.filter(public_name="Staff").update(is_staff=True)
    issue_token(User.objects.get(public_name="Bot"), "bot")
    User.objects.create_user("shell@example.org", public_name="Shell")
    time.passes(days=400)
    clear_out()
    assert User.objects.count() == 6
    assert "is taken" in errors(sign_up(Client(), "Veteran", RIGHT))


def test_correcting_back_to_the_old_address_kills_the_link_of_the_slip(client, veteran):
    page = client.get(log_in(client, veteran.email).url)
    page = Form(page, "Correct the address").send(email="stranger@example.org")
    strangers_link = mailed_link()
    Form(page, "Correct the address").send(email=veteran.email)
    Client().post(strangers_link)
    assert User.objects.get().email == veteran.email


@pytest.mark.parametrize("button", ["Correct the address", "Send it again"])
@pytest.mark.slow
def test_an_older_page_does_not_act_on_the_account_of_a_later_login(client, time, veteran, button):
    form = Form(client.get(log_in(client, veteran.email).url), button)
    sign_up(Client(), email=TYPO)
    log_in(client, TYPO)
    time.passes(minutes=3)
    mail.outbox.clear()
    page = form.send(email="veteran@example.org")
    assert ("no mail was sent" in page.text, mail.outbox) == (True, [])
    assert User.objects.get(public_name="Ada").email == TYPO


def test_a_correction_that_is_sent_twice_keeps_its_link(client):
    sign_up(Client(), email=TYPO)
    form = Form(client.get(log_in(client, TYPO).url), "Correct the address")
    form.send(email=RIGHT)
    link = mailed_link()
    assert "its link still works" in form.send(email=RIGHT).text
    client.post(link)
    assert logged_in(client)


def test_corrections_cannot_mail_any_number_of_strangers(client, time, veteran, monkeypatch):
    monkeypatch.setattr(confirming, "CORRECTIONS", replace(confirming.CORRECTIONS, per_address=2))
    page = client.get(log_in(client, veteran.email).url)
    mail.outbox.clear()
    for number in range(3):
        page = Form(page, "Correct the address").send(email=f"to{number}@example.org")
    assert (page.status_code, len(mail.outbox)) == (429, 2)
    assert "limit of 2 corrections an hour" in page.text
    assert Form(page, "Correct the address").fields["email"] == "to2@example.org"
