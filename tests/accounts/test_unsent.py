"""Forms that are sent from a page older than the last login or logout."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.models import User
from accounts.tokens import issue_token
from games.feedback.models import Message
from games.play.models import Game
from tests.support.accounts import Form, logged_in
from tests.support.daily import make_board
from tests.support.games import make_game, make_user
from tests.support.site import PASSWORD

TEXT = "Line one <b>\nline two"


@pytest.fixture
def client():
    return Client(enforce_csrf_checks=True)


def log_in(page, email="ada@example.org"):
    return Form(page, "Log in").send(login=email, password=PASSWORD)


def log_out(client):
    Form(client.get("/accounts/"), "Log out").send()


def test_a_message_from_a_logged_out_device_is_sent_after_logging_in(client, ada):
    game = make_game(ada.player)
    form = Form(client.get(f"/contact/?game={game.pk}"), "Send")
    Session.objects.all().delete()
    page = form.send(text=TEXT)
    assert ("You are logged out" in page.text, Message.objects.count()) == (True, 0)
    kept = log_in(Form(page, "Log in first").send()).wsgi_request.get_full_path()
    page = Form(client.get(kept), "Send it now").send()
    assert client.get(kept).status_code == 302
    message = Message.objects.get()
    assert (message.text, message.user, message.game) == (TEXT, ada, game)
    assert f'href="{game.get_absolute_url()}">Back to my game' in page.text


def test_or_as_a_guest(client, ada):
    form = Form(client.get("/contact/"), "Send")
    ada.delete()
    Form(form.send(text=TEXT), "Send it as a guest").send()
    assert Message.objects.values_list("text", "user").get() == (TEXT, None)


def test_a_contact_page_from_the_release_is_held_back_too(client, ada):
    form = Form(client.get(f"/contact/?game={make_game(ada.player).pk}"), "Send")
    del form.fields["shown_to"], form.fields["form_key"]
    log_out(client)
    assert Form(form.send(text=TEXT), "Log in first").fields["text"] == TEXT


@pytest.mark.parametrize(
    ("path", "button", "typed"),
    [
        ("/accounts/", "Save name", {"public_name": "Countess"}),
        ("/accounts/", "Make a token", {"name": "My bot"}),
        ("/accounts/", "Revoke", {}),
        ("/accounts/email/", "Change email address", {"email": "countess@example.org"}),
        ("/accounts/password/change/", "Change password", {}),
        ("/accounts/delete/", "Delete my account for good", {}),
    ],
)
@pytest.mark.slow
def test_an_account_form_leads_through_login_back_to_what_was_typed(
    client, ada, path, button, typed
):
    issue_token(ada, "bot")
    form = Form(client.get(path), button)
    log_out(client)
    page = form.send(password=PASSWORD, **typed)
    assert "You are logged out, so that was not done" in page.text
    assert PASSWORD not in str(dict(client.session))
    page = log_in(page)
    assert page.request["PATH_INFO"] == path
    assert Form(page, button).fields.items() >= typed.items()
    assert (User.objects.get().public_name, ada.tokens.count()) == ("Ada", 1)


def test_the_daily_start_leads_through_login_back_to_its_board(client, ada):
    path = make_board().get_absolute_url()
    form = Form(client.get(path), "Start")
    log_out(client)
    page = form.send()
    assert "You are logged out" in page.text
    assert (log_in(page).request["PATH_INFO"], Game.objects.count()) == (path, 0)


def test_after_logging_in_on_another_tab_a_form_can_be_sent_again(client, db):
    form = Form(client.get("/contact/"), "Send")
    log_in(client.get("/accounts/login/"), make_user("Ada").email)
    page = form.send({"Origin": "http://testserver"}, text=TEXT)
    assert (page.status_code, "logged in as <strong>Ada" in page.text) == (403, True)
    assert not Message.objects.exists()
    Form(page, "Send it now").send()
    assert Message.objects.get().text == TEXT


def test_so_can_one_from_a_browser_that_lost_its_cookies(client, ada):
    form = Form(client.get("/accounts/"), "Save name")
    client.cookies.clear()
    page = form.send(public_name="Countess")
    assert "as a guest" not in page.text
    Form(log_in(Form(page, "Log in first").send()), "Save name").send()
    assert User.objects.get().public_name == "Countess"


def test_a_stale_form_names_what_it_does_and_to_whom_and_keeps_no_password(client, ada):
    form = Form(client.get("/accounts/delete/"), "Delete my account for good")
    log_out(client)
    log_in(client.get("/accounts/login/"), make_user("Grace").email)
    page = form.send(password=PASSWORD)
    assert "logged in as <strong>Grace" in page.text
    assert Form(page, "Delete my account for good").fields["password"] == ""
    assert User.objects.count() == 2


def test_a_second_login_page_just_leads_on(client, db):
    stale = client.get("/accounts/login/?next=/stats/")
    log_in(client.get("/accounts/login/"), make_user("Ada").email)
    page = log_in(stale)
    assert (page.request["PATH_INFO"], logged_in(client)) == ("/stats/", True)
    assert "logged in already" in page.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "null"},
        {"Origin": "http://testserver.example.org"},
        {"Referer": "http://example.org/http://testserver/"},
    ],
)
def test_another_sites_form_is_never_offered_for_sending(client, ada, headers):
    form = Form(client.get("/accounts/"), "Save name")
    page = form.send(headers, csrfmiddlewaretoken="a" * 64, public_name="Planted")
    assert (page.status_code, "Planted" in page.text) == (403, False)


def test_a_link_cannot_send_a_kept_form_elsewhere(client, ada):
    form = Form(client.get("/contact/"), "Send")
    log_out(client)
    Form(form.send(text=TEXT), "Log in first").send()
    for action in ("/accounts/delete/", "https://example.org/", ""):
        assert client.get("/accounts/unsent/", {"action": action, "back": "//x.org"}).url == "/"


@pytest.mark.parametrize(
    ("shown_to_ada", "now", "cause"),
    [(True, None, "loggedOut"), (True, "Bob", None), (False, None, None)],
)
@pytest.mark.slow
def test_the_table_is_told_if_its_account_was_logged_out(client, ada, shown_to_ada, now, cause):
    form = Form(client.get("/settings/"), "Save")
    log_out(client)
    if now:
        client.force_login(make_user(now))
    # Only a stale token holds back a form that was shown to a guest.
    fields = form.fields if shown_to_ada else {"shown_to": ""}
    answer = client.post("/settings/", fields, headers={"HX-Request": "true"})
    assert (answer.status_code, answer.get("Solitaire-Denied")) == (403, cause)
