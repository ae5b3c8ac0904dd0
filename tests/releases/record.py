"""`python -m tests.releases.record COMMIT` records a release, by running that commit's own code."""

import gzip
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.releases.checkouts import HERE, run_script, unpack
from tests.support.services import Postgres, postgres_program


def dump_sqlite(data, _):
    with closing(sqlite3.connect(data / "solitaire.sqlite3")) as database:
        return "\n".join(database.iterdump())


def dump_postgres(_, url):
    command = [postgres_program("pg_dump"), "--inserts", "--no-owner", url]
    # Lines that start with a backslash are for psql alone.
    return re.sub(r"(?m)^\\.*", "", subprocess.check_output(command, text=True))


def record(commit, scratch, postgres):
    checkout, folder = unpack(commit, scratch / "code"), HERE / commit
    folder.mkdir()
    # Compiled once for both databases.
    os.environ["SOLITAIRE_KERNELS"] = str(scratch / "kernels")
    interface = run_script(checkout, "describe_interface", data=scratch / "described")
    (folder / "interface.json").write_text(json.dumps(interface, indent=1) + "\n")
    kinds = {"sqlite": (dump_sqlite, None), "postgres": (dump_postgres, postgres.new_database())}
    for kind, (dump, url) in kinds.items():
        place = {"data": scratch / kind, "database": url}
        keys = run_script(checkout, "fill_database", **place)
        stored = {"sql": dump(*place.values()), "keys": keys}
        stored["read"] = run_script(checkout, "read_database", given=keys, **place)
        (folder / f"{kind}.json.gz").write_bytes(gzip.compress(json.dumps(stored).encode()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        record(sys.argv[1], Path(scratch), postgres)
