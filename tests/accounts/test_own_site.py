"""For whoever runs a site for a family: its name, invitations, and adding a member."""

import re

import pytest
from django.contrib.admin.models import LogEntry
from django.core import mail
from django.test import Client
from django.urls import reverse

from accounts.models import Invitation, User
from tests.support.accounts import logged_in, sign_up
from tests.support.games import make_game, make_user, sit_down
from tests.support.site import PASSWORD

CHOSEN = {"password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def staff(db):
    client = Client()
    client.force_login(make_user("Staff", is_staff=True, is_superuser=True))
    return client


def link_in(page):
    return re.search(r"http://testserver(/accounts/[^\s<]+)", page.text)[1]


def add_member(staff, email="Gran@Example.org", name="Gran"):
    form = {"email": email, "public_name": name}
    return staff.post(reverse("admin:accounts_user_add"), form, follow=True)


def test_the_sites_name_stays_text_on_pages_and_in_mail(client, staff, settings):
    settings.SITE_NAME = "O'Neil <&> Sons"
    for page in (client.get("/"), client.get("/nowhere/"), staff.get("/admin/")):
        assert re.search(r"<title>.*O&#x27;Neil &lt;&amp;&gt; Sons", page.text)
    assert client.get(reverse("guides:manifest")).json()["name"] == settings.SITE_NAME
    client.post(reverse("account_reset_password"), {"email": "staff@example.org"})
    assert mail.outbox[0].subject == "Reset your O'Neil <&> Sons password"
    assert "\nO'Neil <&> Sons\n" in mail.outbox[0].body


def test_an_invitation_lets_in_as_many_as_it_has_places_until_it_runs_out(staff, settings, time):
    settings.INVITATION_ONLY = True
    form = {"note": "Cousins", "places": 2, "expires_at_0": "2020-06-20", "expires_at_1": "12:00"}
    link = link_in(staff.post(reverse("admin:accounts_invitation_add"), form, follow=True))
    visitors = {name: Client() for name in ("Bob", "Cat", "Dan", "Eve")}
    assert "By invitation only" in sign_up(visitors["Bob"]).text
    for name in ("Bob", "Cat", "Dan"):
        assert "Public name" in visitors[name].get(link, follow=True).text
    for name in ("Bob", "Cat", "Dan"):
        sign_up(visitors[name], name, f"{name}@example.org")
    assert set(User.objects.values_list("public_name", flat=True)) == {"Staff", "Bob", "Cat"}
    Invitation.objects.update(places=3)
    time.passes(days=6)
    assert "By invitation only" in visitors["Eve"].get(link).text


def test_an_added_member_sets_a_password_once_and_keeps_their_guest_games(client, staff, settings):
    settings.INVITATION_ONLY = True
    game = make_game(sit_down(client))
    link = link_in(add_member(staff))
    assert "gran@example.org" in client.get(link).text
    assert "too short" in client.post(link, {"password1": "a", "password2": "a"}).text
    client.post(link, CHOSEN)
    assert logged_in(client)
    assert User.objects.get(email="gran@example.org").player.games.get() == game
    assert Client().post(link, CHOSEN).status_code == 404
    assert "Gran" not in LogEntry.objects.get().object_repr
    assert "Another account has" in add_member(staff, name="Other").text
    assert "is taken" in add_member(staff, email="other@example.org").text


def test_a_new_link_ends_the_old_and_none_opens_an_account_in_use(client, staff):
    old = link_in(add_member(staff))
    make_user("Used")
    chosen = {"action": "make_links", "_selected_action": User.objects.values_list("pk", flat=True)}
    page = staff.post(reverse("admin:accounts_user_changelist"), chosen, follow=True)
    assert page.text.count("/accounts/welcome/") == 1
    assert (client.get(old).status_code, client.get(link_in(page)).status_code) == (404, 200)


def test_the_link_logs_in_at_once_where_addresses_must_be_confirmed(client, staff, with_mail):
    client.post(link_in(add_member(staff)), CHOSEN)
    assert logged_in(client)
