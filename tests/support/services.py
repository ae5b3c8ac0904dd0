"""Throwaway PostgreSQL and Redis servers on loopback.

`python -m tests.support.services COMMAND…` runs a command with a pair of its own.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import redis

from tests.support.programs import find_program
from tests.support.site import free_port, wait_for


def postgres_program(name):
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True)
    advice = "These tests need PostgreSQL's programs: `apt install postgresql`."
    return find_program(*map(str, debians), name, advice=advice)


@contextmanager
def stopped(pid):
    """A server and all its children, stopped with SIGSTOP. The parent first, so it adds none."""
    parent = psutil.Process(pid)
    parent.suspend()
    family = [parent, *parent.children(recursive=True)]
    try:
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.resume()


class Postgres:
    def __init__(self, *, durable=False):
        self.port = free_port()
        self.durable = durable
        self._databases = 0

    def __enter__(self):
        initdb = postgres_program("initdb")
        self.folder = Path(tempfile.mkdtemp(prefix="solitaire-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(initdb, "-D", "data", "-U", "solitaire", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *exception):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c max_connections=200"
        options += "" if self.durable else " -c fsync=off"
        self._run(postgres_program("pg_ctl"), "-D", "data", "-l", "log", "-o", options, "start")

    def stop(self, mode="fast"):
        self._run(postgres_program("pg_ctl"), "-D", "data", "-m", mode, "stop")

    def hung(self):
        return stopped(int((self.folder / "data/postmaster.pid").read_text().split()[0]))

    def url(self, name="postgres"):
        return f"postgres://solitaire@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template1"):
        self._databases += 1
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE site{self._databases} TEMPLATE {template}")
        return self.url(f"site{self._databases}")

    def _run(self, *command):
        subprocess.run(
            command, cwd=self.folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )


class Redis:
    def __init__(self, *options):
        self.options = options
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        """Start with nothing stored, also after a `stop`."""
        program = find_program(
            "redis-server", advice="These tests need Redis: `apt install redis-server`."
        )
        options = ["--port", str(self.port), "--bind", "127.0.0.1", "--save", "", *self.options]
        self.process = subprocess.Popen([program, *options], stdout=subprocess.DEVNULL)
        wait_for(self._answers, "Redis")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def hung(self):
        return stopped(self.process.pid)

    def _answers(self):
        try:
            with redis.Redis(host="127.0.0.1", port=self.port, retry=None) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as broker:
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": broker.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
