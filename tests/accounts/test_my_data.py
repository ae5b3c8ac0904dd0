import json

import pytest
from django.test import Client

from accounts import hooks
from accounts.models import Player, User
from accounts.tokens import issue_token, user_for_token
from games.play.models import Action, Game
from tests.support.accounts import errors, log_in, logged_in
from tests.support.games import make_game, make_user
from tests.support.play import click
from tests.support.site import PASSWORD


@pytest.mark.parametrize("path", ["", "export/", "delete/", "tokens/"])
def test_a_guest_is_sent_to_log_in(client, guest, path):
    assert client.get(f"/accounts/{path}").url == f"/accounts/login/?next=/accounts/{path}"


def test_the_export_holds_my_data_and_no_secret(client, ada):
    games = [make_game(ada.player), make_game(ada.player)]
    click(games[0], "s")
    make_game(make_user("Grace").player)
    issue_token(ada, 'the "bot"')
    response = client.get("/accounts/export/")
    text = response.getvalue().decode()
    data = json.loads(text)
    assert response["Content-Disposition"].startswith("attachment")
    assert set(data) == {"exported_at", "account", "settings", *hooks.exporters}
    assert data["account"]["tokens"][0]["name"] == 'the "bot"'
    assert [game["id"] for game in data["games"]] == [str(game.pk) for game in games]
    assert data["games"][0]["actions"][0]["moves"] == "s-w"
    assert ada.password not in text
    assert ada.tokens.get().digest not in text


def test_deleting_removes_everything_and_logs_out_everywhere(client, ada):
    click(make_game(ada.player), "s")
    token = issue_token(ada, "bot")
    log_in(phone := Client())
    assert client.post("/accounts/delete/", {"password": PASSWORD}).url == "/"
    assert not any(model.objects.exists() for model in (User, Player, Game, Action))
    assert not any([logged_in(client), logged_in(phone), user_for_token(token)])


def test_deleting_needs_the_password(client, ada):
    assert "not your password" in errors(client.post("/accounts/delete/", {"password": "a guess"}))
    assert User.objects.exists()


def test_with_no_password_deleting_needs_the_name(client, db):
    client.force_login(User.objects.create_user("ada@example.org", public_name="Ada"))
    assert "not your public name" in errors(client.post("/accounts/delete/", {"name": "Eve"}))
    client.post("/accounts/delete/", {"name": "Ada"})
    assert not User.objects.exists()
