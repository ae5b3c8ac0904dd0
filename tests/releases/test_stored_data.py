"""What users stored with a release opens whole, on either database."""

import gzip
import json
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.releases.checkouts import HERE, RELEASES, run, run_script
from tests.support.services import Postgres
from tests.support.site import ROOT

pytestmark = pytest.mark.stack


def as_far_as(old, new):
    """`new` without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def recorded(release, kind):
    return json.loads(gzip.decompress((HERE / release / f"{kind}.json.gz").read_bytes()))


def check_upgrade(stored, **place):
    run(ROOT, "manage.py", "bootstrap", **place)
    # The schedule does this soon after an upgrade.
    assert "compacted: 0." not in run(ROOT, "manage.py", "compact", **place)
    read = run_script(ROOT, "read_database", given=stored["keys"], **place)
    assert as_far_as(stored["read"], read) == stored["read"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_sqlite_database_opens_whole(release, tmp_path):
    stored = recorded(release, "sqlite")
    with closing(sqlite3.connect(tmp_path / "solitaire.sqlite3")) as database:
        database.executescript(stored["sql"])
    check_upgrade(stored, data=tmp_path)


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_postgres_database_opens_whole(release, tmp_path):
    stored = recorded(release, "postgres")
    with Postgres() as postgres:
        url = postgres.new_database()
        with psycopg.connect(url) as database:
            database.execute(stored["sql"])
        check_upgrade(stored, data=tmp_path, database=url)
