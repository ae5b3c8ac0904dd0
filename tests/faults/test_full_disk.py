"""A full disk: a small file system in memory, or a limit on the size of files."""

import contextlib
import logging
import os
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest
import requests
from django.db import connection
from kombu import Connection

from solitaire import file_queue
from tests.support.games import make_game
from tests.support.player import ApiPlayer
from tests.support.site import PASSWORD, Site

TOKEN = {"SOLITAIRE_OPERATOR_TOKEN": "open-sesame"}
CAUSE = "disk is full"


class SmallDisk:
    def __init__(self, folder):
        self.folder = folder

    @contextlib.contextmanager
    def full(self):
        filler = self.folder / "filler"
        with filler.open("wb", buffering=0) as file, pytest.raises(OSError, match="No space"):  # noqa: PT012
            while True:
                file.write(bytes(1 << 20))
        try:
            yield
        finally:
            filler.unlink()


@pytest.fixture
def small_disk():
    # Not in pytest's own folder, which PostgreSQL's user cannot enter.
    with tempfile.TemporaryDirectory(prefix="solitaire-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, check=False).returncode:
            pytest.skip("This test mounts a tmpfs: run it on Linux, as a root who may mount.")
        try:
            yield SmallDisk(Path(folder))
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def probe(site, path):
    return requests.get(
        site.url + path, headers={"Authorization": "Bearer open-sesame"}, timeout=30
    )


def check_the_cause_is_named(site, full):
    """Plays until `full` lets no more be saved, and goes on when there is room."""
    player = ApiPlayer(site.url)
    game = player.start("klondike", deal=1)
    with full():
        # The database may have some room left inside its files.
        for _ in range(3000):
            body = {"version": game["version"], "move": "s-w" if game["piles"]["s"] else "w-s"}
            answer = player.post(f"games/{game['id']}/moves/", body)
            if not answer.ok:
                break
            game = answer.json()
        assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
        page = player.submit(f"/games/{game['id']}/move/", version=game["version"], source="s")
        for each in (answer, page, probe(site, "/healthz")):
            assert (each.status_code, CAUSE in each.text) == (503, True)
        ready = probe(site, "/readyz")
        assert ready.status_code == 503
        assert [name for name, is_well in ready.json().items() if not is_well] == ["disk has room"]

    assert probe(site, "/healthz").ok
    assert probe(site, "/readyz").json()["disk has room"]
    assert player.read(game)["version"] == game["version"]
    player.move(game, body["move"])
    assert player.hint(player.start(deal=7001))["verdict"] == "won"


@pytest.mark.stack
def test_a_full_disk_under_sqlite_and_the_file_queue(small_disk, tmp_path):
    with Site(tmp_path, SOLITAIRE_DATA=str(small_disk.folder), **TOKEN) as site:
        check_the_cause_is_named(site, small_disk.full)


@pytest.mark.stack
def test_a_full_disk_under_postgresql(small_disk, full_site, tmp_path):
    postgres, space = full_site.postgres, small_disk.folder / "space"
    space.mkdir()
    os.chown(space, postgres.folder.stat().st_uid, -1)
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute(f"CREATE TABLESPACE small LOCATION '{space}'")
        admin.execute("CREATE DATABASE cramped TABLESPACE small")
        try:
            with Site(tmp_path, DATABASE_URL=postgres.url("cramped"), **TOKEN) as site:
                check_the_cause_is_named(site, small_disk.full)
        finally:
            admin.execute("DROP DATABASE cramped WITH (FORCE)")
            admin.execute("DROP TABLESPACE small")


@pytest.fixture
def queue(tmp_path):
    folder = tmp_path / "queue"
    folder.mkdir()
    options = {"data_folder_in": str(folder), "data_folder_out": str(folder)}
    with Connection(transport=file_queue.Transport, transport_options=options) as broker:
        yield broker.channel(), folder


@contextlib.contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_message_that_does_not_fit_leaves_no_draft(queue):
    channel, folder = queue
    with pytest.raises(OSError, match="too large"), files_limited_to(4):
        channel._put("hints", {"body": "long enough"})
    assert list(folder.iterdir()) == []


def test_old_drafts_and_empty_messages_are_cleared_and_a_draft_in_hand_is_not(queue):
    channel, folder = queue
    for name in ("old.draft", "new.draft", "0.hints.msg"):
        (folder / name).touch()
    os.utime(folder / "old.draft", (time.time() - 2 * file_queue.LEFTOVER_SECONDS,) * 2)
    channel._put("hints", {"body": "whole"})
    assert channel._get("hints") == {"body": "whole"}
    assert [file.name for file in folder.iterdir()] == ["new.draft"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.skipif(connection.vendor != "sqlite", reason="The limit is this process's own.")
def test_a_database_that_may_not_grow_is_named_by_logins_and_moves_too(client, guest, monkeypatch):
    game = make_game(guest)
    # pytest keeps what is logged in a file, which the limit would hit too.
    monkeypatch.setattr(logging.getLogger("django.request"), "disabled", True)
    client.raise_request_exception = False
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with files_limited_to(0):
        move = client.post(f"/games/{game.pk}/move/", {"version": 0, "source": "s"})
        login = client.post("/accounts/login/", {"login": "ada@example.org", "password": PASSWORD})
        health = client.get("/healthz")
    for answer in (move, login, health):
        assert (answer.status_code, CAUSE in answer.text) == (503, True)
    assert client.post(f"/games/{game.pk}/move/", {"version": 0, "source": "s"}).status_code == 200
