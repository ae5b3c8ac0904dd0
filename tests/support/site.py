"""A real `solitaire serve`, on loopback, in a data folder of its own."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

import psutil
import psycopg
import requests

from games.rules import VARIANTS, shuffled

ROOT = Path(__file__).parents[2]
PASSWORD = "a long test password"


def free_port():
    """A port that the system gives to nobody else while its server starts.

    A connection is left in TIME_WAIT on it, which lasts a minute. A server can still bind it.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


def wait_for(check, what, seconds=90):
    """The first true result of `check`. The limit only keeps a broken test from hanging."""
    deadline, pause = time.monotonic() + seconds, 0.01
    while not (result := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
    return result


def borrowed_boards(*, but=()):
    """SQL that takes today's daily boards from the seeds, so that no worker searches for them."""
    now, rows = datetime.now(UTC), []
    for slug in VARIANTS.keys() - set(but):
        with (ROOT / f"seeds/{slug}.jsonl").open() as seeds:
            seed = json.loads(seeds.readline())
        cards = " ".join(map(str, shuffled(seed["deal"], VARIANTS[slug].decks)))
        rows.append((slug, f"{now:%F}", cards, seed["moves"], "medium", f"{now:%F %T}"))
    table = "daily_board (variant, day, cards, line, grade, created_at)"
    values = ", ".join(map(str, rows))
    return f"INSERT INTO {table} VALUES {values} ON CONFLICT DO NOTHING RETURNING id"


class Site:
    """It borrows today's daily boards, but for the variants in `own_boards`.

    Given SOLITAIRE_DAILY_DAYS_AHEAD, it makes all its boards itself.
    """

    def __init__(self, folder, *, workers=1, own_boards=(), **env):
        self.workers = workers
        self.own_boards = VARIANTS if "SOLITAIRE_DAILY_DAYS_AHEAD" in env else own_boards
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / "serve.log"
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
        }
        # A week of boards for every game would keep a core busy beside each test.
        own = {"SOLITAIRE_DATA": str(self.folder), "SOLITAIRE_DAILY_DAYS_AHEAD": "0"}
        self.env = inherited | own | env
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def command(self, *args):
        return [sys.executable, str(ROOT / "manage.py"), *args]

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command("serve", "--port", str(self.port), "--workers", str(self.workers)),
                env=self.env,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            wait_for(self.is_up, "the site")
            if VARIANTS.keys() - set(self.own_boards):
                self.sql(borrowed_boards(but=self.own_boards))
        except BaseException:
            self.stop()
            raise

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        except requests.RequestException:
            return False

    def children(self, word=""):
        """The processes that `serve` started, or those with this word in their command."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            try:
                if not word or word in child.cmdline():
                    found.append(child)
            except psutil.Error:
                continue
        return found

    def web_processes(self):
        """The web server, and its workers if it has more than one."""
        servers = self.children("solitaire.web")
        with suppress(psutil.Error):
            return servers + [worker for server in servers for worker in server.children()]
        return []

    def manage(self, *args, **env):
        done = subprocess.run(
            self.command(*args), env=self.env | env, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def shell(self, code):
        """Run Python beside the site, with the models imported, and return what it prints."""
        return self.manage("shell", "--verbosity", "0", "--command", code).strip()

    def sql(self, query):
        """Rows from the site's own database, of either kind."""
        if url := self.env.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            path = Path(self.env["SOLITAIRE_DATA"], "solitaire.sqlite3")
            connection = sqlite3.connect(path, timeout=20, isolation_level=None)
        with closing(connection):
            return connection.execute(query).fetchall()

    def wait_for_workers(self):
        roles = {("hints",), ("pools",)}
        wait_for(lambda: roles <= set(self.sql("SELECT role FROM jobs_pulse")), "the workers")
