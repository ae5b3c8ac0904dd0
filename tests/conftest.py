from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone
from hypothesis import settings

from games.jobs import pulses
from solver.search import warm_up
from tests.support.games import sit_down
from tests.support.pseudo import CODE, write_catalogue
from tests.support.services import Postgres, Redis
from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Tests play the daily Four by Ten, so a worker makes that board as it does in life.
SHARED = {"own_boards": ["four-by-ten"], "SOLITAIRE_RATE_LIMITS": "off"}


@pytest.fixture
def guest(client, db):
    """The player behind `client`."""
    return sit_down(client)


@pytest.fixture
def workers(db, monkeypatch):
    """Both queues show signs of life. `run_jobs()` then does their work."""
    monkeypatch.setattr(pulses, "SILENCE", timedelta(hours=1))
    pulses.record(["hints", "pools"])


@pytest.fixture(scope="session")
def kernels():
    """The solver is compiled, so that no page of a shared site has to wait for that."""
    warm_up()


@pytest.fixture(scope="session")
def site(tmp_path_factory, kernels):
    """One `solitaire serve` on SQLite, with its workers, shared by the tests that only play."""
    with Site(tmp_path_factory.mktemp("site"), **SHARED) as running:
        running.wait_for_workers()
        yield running


@pytest.fixture
def time(monkeypatch):
    """Stops the site's clock at noon, until the test lets time pass."""

    class Time:
        now = datetime(2020, 6, 15, 12, tzinfo=UTC)

        def passes(self, **length):
            self.now += timedelta(**length)

    stopped = Time()
    monkeypatch.setattr(
        timezone, "datetime", type("Stopped", (datetime,), {"now": lambda tz=None: stopped.now})
    )
    return stopped


@pytest.fixture(scope="session")
def full_site(tmp_path_factory, kernels):
    """The same on PostgreSQL and Redis. A test that stops a part must start it again."""
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with Site(tmp_path_factory.mktemp("full"), **SHARED, **urls) as running:
            running.postgres, running.redis = postgres, redis
            running.wait_for_workers()
            yield running


@pytest.fixture(scope="session")
def pseudo_catalogue(tmp_path_factory):
    write_catalogue(folder := tmp_path_factory.mktemp("locale"))
    return folder


@pytest.fixture
def pseudo_language(settings, pseudo_catalogue):
    """The site also offers a made-up language, with decimal commas. This is its code."""
    settings.LANGUAGES = [*settings.LANGUAGES, (CODE, "Þšéûðö")]
    settings.LOCALE_PATHS = [pseudo_catalogue]
    settings.FORMAT_MODULE_PATH = "tests.support.formats"
    return CODE
