import pytest

from solitaire.outages import redis_outage
from tests.support.accounts import errors, log_in, logged_in, sign_up
from tests.support.games import make_user
from tests.support.services import Redis
from tests.support.site import wait_for

pytestmark = pytest.mark.django_db


def test_five_wrong_passwords_lock_the_account_for_a_while(client):
    make_user("Ada")
    for _ in range(5):
        assert "is wrong" in errors(log_in(client, password="a guess"))
    assert "Too many wrong passwords" in errors(log_in(client))
    assert not logged_in(client)


@pytest.mark.slow
def test_sign_ups_are_limited(client):
    statuses = [sign_up(client, password="short").status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]


def test_behind_a_proxy_each_visitor_has_their_own_limit(client, settings):
    settings.PROXY_COUNT = 1
    make_user("Ada")
    for attempt in range(10):
        claimed = {"X-Forwarded-For": f"198.51.100.{attempt}, 192.0.2.1"}
        log_in(client, f"nobody{attempt}@example.org", headers=claimed)
    assert "Too many" in errors(log_in(client, headers={"X-Forwarded-For": "192.0.2.1"}))
    log_in(client, headers={"X-Forwarded-For": "192.0.2.2"})
    assert logged_in(client)


@pytest.mark.stack
def test_with_redis_down_login_and_its_limit_go_on(client, settings):
    redis = Redis()
    settings.REDIS_URL = redis.url
    down = {"BACKEND": "solitaire.cache.FallbackCache", "LOCATION": redis.url}
    settings.CACHES = settings.CACHES | {"default": down}
    make_user("Ada")
    for _ in range(5):
        log_in(client, "grace@example.org")
    assert "Too many" in errors(log_in(client, "grace@example.org"))
    log_in(client)
    assert logged_in(client)

    assert redis_outage.ongoing
    with redis:
        wait_for(lambda: not redis_outage.ongoing, "Redis to be used again")
