"""PostgreSQL and Redis stopped with SIGSTOP: they take connections, and never answer."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
import requests

from tests.support.player import ApiPlayer
from tests.support.pooler import pooled_database
from tests.support.services import Redis
from tests.support.site import PASSWORD, Site, wait_for

pytestmark = pytest.mark.stack

OPERATOR = {"Authorization": "Bearer open-sesame"}


@pytest.mark.parametrize(
    "either_site", ["full_site", "pooled"], ids=["direct", "pgbouncer"], indirect=True
)
def test_a_hung_postgresql_gives_503s_and_then_all_goes_on(either_site):
    site = either_site
    player = ApiPlayer(site.url)
    game = player.move(player.start(deal=7011), "s-w")
    player.hint(game)
    ours, logged = site.children(), len(site.log.read_text())

    def get(path):
        # If each request had to wait for the server, the last of them would run out of time.
        return requests.get(site.url + path, cookies=player.session.cookies, timeout=30)

    with site.postgres.hung():
        paths = ["/number-ten/", f"/api/v1/games/{game['id']}/", "/healthz"] * 20
        with ThreadPoolExecutor(len(paths)) as visitors:
            answers = list(visitors.map(get, paths))
        assert {answer.status_code for answer in answers} == {503}
        assert "The database is out of reach" in answers[0].text
        move = player.post(f"games/{game['id']}/moves/", {"version": 1, "move": "s-w"})
        assert (move.status_code, move.json()["code"]) == (503, "unavailable")
        assert get("/static/css/site.css").ok
        wait_for(lambda: "A pulse did not reach" in site.log.read_text()[logged:], "a worker")

    wait_for(site.is_up, "the site")
    assert player.read(game)["piles"] == game["piles"]
    assert player.hint(player.start(deal=7012))["verdict"] in ("won", "unknown")
    assert site.children() == ours


SLOW_STATEMENT = """
from django.core.signals import request_started
from django.db import connection
from solitaire.postgresql import base
base.SILENCE_SECONDS = {silence}
if {serving}:
    request_started.send(None)
with connection.cursor() as cursor:
    print(cursor.execute("SELECT 'done' FROM pg_sleep(1.5)").fetchone()[0])
"""


def test_a_long_statement_is_not_cut_off_while_the_server_answers(full_site):
    code = SLOW_STATEMENT.format(serving=True, silence=1)
    assert full_site.shell(code) == "done"


def test_a_command_is_not_cut_off_even_if_it_holds_a_poolers_only_connection(full_site, tmp_path):
    with pooled_database(full_site.postgres, pool_size=1) as url:
        code = SLOW_STATEMENT.format(serving=False, silence=0.2)
        assert Site(tmp_path, DATABASE_URL=url).shell(code) == "done"


def test_a_hung_redis_is_left_alone_and_refuses_no_login(tmp_path):
    with (
        Redis() as broker,
        Site(tmp_path, REDIS_URL=broker.url, SOLITAIRE_OPERATOR_TOKEN="open-sesame") as site,
        redis.Redis.from_url(broker.url) as client,
    ):

        def log_in():
            form = {"login": "patient@example.org", "password": PASSWORD}
            answer = ApiPlayer(site.url).submit("/accounts/login/", **form)
            return answer.status_code, "Patient" in answer.text

        def broker_is_ready():
            return requests.get(f"{site.url}/readyz", headers=OPERATOR, timeout=30).json()["broker"]

        site.wait_for_workers()
        ApiPlayer(site.url).sign_up("Patient")
        player = ApiPlayer(site.url)
        game = player.start(deal=7013)
        before = client.info()["total_connections_received"]
        with broker.hung():
            assert log_in() == (200, True)
            for _ in range(20):
                assert (
                    "not running" in player.session.get(f"{site.url}/solver/freecell/?deal=1").text
                )
                assert not broker_is_ready()
                game = player.move(game, "s-w")
            assert log_in() == (200, True)
        assert log_in() == (200, True)
        # A client connects afresh after each timeout, so this counts the times that any waited.
        assert client.info()["total_connections_received"] - before < 20

        wait_for(broker_is_ready, "Redis to be used again")
        assert log_in() == (200, True)
        assert player.hint(player.start(deal=7001))["verdict"] == "won"


def test_a_message_that_redis_does_not_take_spares_the_cache_too(tmp_path):
    code = """
from django.core.cache import cache
from django.core.management import call_command
from redis.connection import AbstractConnection
from unittest.mock import patch
from games.jobs.asking import wake
call_command("createcachetable")
with patch.object(AbstractConnection, "read_response", autospec=True,
                  side_effect=AbstractConnection.read_response) as waits:
    print(wake("hints"), wake("hints"), cache.add("a", 1), cache.get("a"))
print([call.args[0].socket_timeout for call in waits.call_args_list])
"""
    with Redis() as broker, broker.hung():
        printed = Site(tmp_path, REDIS_URL=broker.url).shell(code)
    assert printed.splitlines() == ["False False True 1", "[0.5]"]
