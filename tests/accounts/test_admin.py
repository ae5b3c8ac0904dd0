import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command

from accounts.models import User
from tests.support.accounts import log_in
from tests.support.games import make_user
from tests.support.site import PASSWORD

pytestmark = pytest.mark.django_db
USERS = "/admin/accounts/user/"


def createsuperuser(email, name):
    call_command("createsuperuser", "--noinput", "--email", email, "--public_name", name)


@pytest.fixture
def moderator(client):
    user = make_user("Mod", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="change_user"))
    client.force_login(user)
    return user


@pytest.mark.parametrize("verification", ["none", "mandatory"])
@pytest.mark.slow
def test_the_first_admin_logs_in_through_the_sites_page(
    client, settings, monkeypatch, verification
):
    settings.ACCOUNT_EMAIL_VERIFICATION = verification
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    createsuperuser("Root@Example.org", "Root")
    assert client.get("/admin/", follow=True).request["PATH_INFO"] == "/accounts/login/"
    assert log_in(client, "root@example.org", next="/admin/").url == "/admin/"
    assert client.get(f"{USERS}{User.objects.get().pk}/change/").status_code == 200


@pytest.mark.slow
def test_createsuperuser_names_what_is_taken():
    make_user("Ada")
    with pytest.raises(CommandError, match="looks like it"):
        createsuperuser("root@example.org", "ADA")
    with pytest.raises(CommandError, match="email address is already taken"):
        createsuperuser("ADA@example.org", "Root")


def test_the_admins_own_login_takes_no_password(client):
    make_user("Root", is_staff=True)
    client.post("/admin/login/", {"username": "root@example.org", "password": PASSWORD})
    assert client.get("/admin/").status_code == 302


@pytest.mark.slow
def test_staff_find_a_name_and_hide_it(client, moderator):
    rude = make_user("Rude")
    for term in ("RUDE", "Rude@example.org"):
        assert list(client.get(USERS, {"q": term}).context["cl"].result_list) == [rude]
    client.post(USERS, {"action": "hide_names", "_selected_action": rude.pk})
    assert list(User.objects.filter(name_hidden=True)) == [rude]
    client.force_login(rude)
    assert "have hidden your name" in client.get("/accounts/").text


def test_staff_can_rename_but_not_promote(client, moderator):
    url = f"{USERS}{moderator.pk}/change/"
    assert "is taken" in client.post(url, {"public_name": make_user("Ada").public_name}).text
    client.post(url, {"public_name": "Boss", "is_superuser": "on"})
    moderator.refresh_from_db()
    assert (moderator.public_name, moderator.is_superuser) == ("Boss", False)
