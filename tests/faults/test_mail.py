"""Mail from the released roles, while the mail server hangs, Redis is lost or a worker dies."""

import re
import signal
import subprocess
from contextlib import ExitStack

import pytest
import requests

from tests.support.services import Redis
from tests.support.site import Site, wait_for
from tests.support.smtp import MailServer

pytestmark = pytest.mark.stack


def reset(site, email):
    """Asks for a reset, and returns what reads the state that its page shows."""
    session, url = requests.Session(), f"{site.url}/accounts/password/reset/"
    session.get(url, timeout=60)
    fields = {"email": email, "csrfmiddlewaretoken": session.cookies["csrftoken"]}
    page = session.post(url, fields, timeout=60)
    assert page.status_code == 200
    return lambda: re.search(r'"shown" value="(\w+)"', session.get(page.url, timeout=60).text)[1]


def search_for_a_hint(site, deal):
    player, games = requests.Session(), f"{site.url}/api/v1/games/"
    player.get(site.url, timeout=60)
    player.headers["X-CSRFToken"] = player.cookies["csrftoken"]
    game = player.post(games, json={"game": "number-ten", "deal": deal}, timeout=60).json()
    hint = f"{games}{game['id']}/hint/"
    wait_for(lambda: player.post(hint, timeout=60).status_code == 200, "a hint", seconds=600)


def test_no_mail_is_lost_and_nothing_waits_for_it(tmp_path):
    with ExitStack() as stack:
        server, redis = stack.enter_context(MailServer(tmp_path)), stack.enter_context(Redis())
        site = Site(tmp_path, EMAIL_URL=f"smtp://127.0.0.1:{server.port}", REDIS_URL=redis.url)
        log = stack.enter_context(site.log.open("w"))

        def start(*role):
            command = site.command("service", *role)
            process = subprocess.Popen(command, env=site.env, stdout=log, stderr=log)
            stack.callback(process.wait)
            stack.callback(process.send_signal, signal.SIGTERM if "web" in role else signal.SIGKILL)
            return process

        site.manage("bootstrap")
        site.process, worker = start("web", "--port", str(site.port)), start("hints")
        wait_for(site.is_up, "the site")
        # The first hint may wait for the solver to compile.
        search_for_a_hint(site, 999_983)

        server.answer = None
        pages = [reset(site, f"{number}@example.org") for number in range(4)]
        wait_for(lambda: server.asked, "a worker to hang on the mail server")
        search_for_a_hint(site, 999_979)
        assert {page() for page in pages} <= {"waiting", "retrying"}

        worker.kill()
        worker.wait()
        redis.stop()
        server.answer = "250 OK"
        pages.append(reset(site, "4@example.org"))
        wait_for(lambda: pages[-1]() == "no_worker", "the page to miss the worker")
        start("pools")
        wait_for(lambda: all(page() == "sent" for page in pages), "every mail", seconds=400)
        assert sorted(each["To"][0] for each in server.taken) == list("01234")
        assert set(site.sql('SELECT "to", body FROM accounts_mail')) == {("", "")}
