"""The whole site behind a real PgBouncer in transaction mode, with nothing set but its address."""

import pytest
import requests

from tests.support.site import PASSWORD, wait_for

pytestmark = pytest.mark.stack

PREPARES = (
    "from django.db import connection as c; c.connect(); print(c.connection.prepare_threshold)"
)
# Beside the site, since its own worker may first have daily boards to make.
ERASE = """
from accounts.deleting import deleted_players, erase_some
while not erase_some(deleted_players()):
    pass
"""
VETERAN = """
from tests.support.games import make_user
from tests.support.histories import give_games
user = make_user(is_staff=True, is_superuser=True)
user.emailaddress_set.create(email=user.email, primary=True, verified=True)
give_games(user.player, 2100, 2)
"""


def test_an_account_plays_gets_mail_is_exported_and_is_deleted(pooled):
    of_others = set(pooled.sql("SELECT id FROM play_game"))
    pooled.shell(VETERAN)
    session, logged = requests.Session(), len(pooled.log.read_text())

    def call(method, path, **body):
        session.headers["X-CSRFToken"] = session.cookies.get("csrftoken", "")
        answer = session.request(method, pooled.url + path, timeout=120, **body)
        assert answer.ok, pooled.log.read_text()
        return answer

    call("GET", "/accounts/login/")
    call("POST", "/accounts/password/reset/", data={"email": "ada@example.org"})
    call("POST", "/accounts/login/", data={"login": "ada@example.org", "password": PASSWORD})
    game = call("POST", "/api/v1/games/", json={"game": "number-ten", "deal": 999_979}).json()
    path = f"/api/v1/games/{game['id']}/"
    wait_for(lambda: call("POST", f"{path}hint/").status_code == 200, "a hint", seconds=600)
    # Enough for psycopg to want to prepare each statement of a move.
    for version in range(20):
        call("POST", f"{path}moves/", json={"version": version, "move": "s-w"})
    games = call("GET", "/accounts/export/").json()["games"]
    assert [len(each["actions"]) for each in games] == [2] * 2100 + [20]
    for page in ("/stats/", "/history/", "/admin/accounts/user/1/change/"):
        call("GET", page)
    wait_for(lambda: pooled.sql("SELECT 1 FROM accounts_mail WHERE sent"), "the mail")

    assert "is deleted" in call("POST", "/accounts/delete/", data={"password": PASSWORD}).text
    pooled.shell(ERASE)
    assert set(pooled.sql("SELECT id FROM play_game")) == of_others
    assert "Traceback" not in pooled.log.read_text()[logged:]


def test_statements_are_still_prepared_without_a_pooler_or_when_asked_for(pooled):
    for url in (pooled.postgres.url(), f"{pooled.env['DATABASE_URL']}?prepare_threshold=5"):
        found = pooled.manage("shell", "-v", "0", "-c", PREPARES, DATABASE_URL=url)
        assert found.strip() == "5"
