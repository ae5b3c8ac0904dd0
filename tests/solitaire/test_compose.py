"""No Docker engine is needed: the file is validated, and its very commands run as processes."""

import json
import os
import secrets
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest
import requests
import yaml

from solitaire.services import web_status
from tests.support.programs import find_program
from tests.support.services import Postgres, Redis
from tests.support.site import ROOT, borrowed_boards, free_port, wait_for

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
OURS = ["web", "hints", "pools", "beat"]


def example_env():
    lines = (ROOT / ".env.example").read_text().splitlines()
    pairs = (line.split("=", 1) for line in lines if line and not line.startswith("#"))
    return {name: value or secrets.token_urlsafe(50) for name, value in pairs}


@pytest.mark.slow
def test_compose_accepts_the_file(tmp_path):
    compose = find_program("docker-compose", advice="This test needs `apt install docker-compose`.")
    shutil.copy(ROOT / "docker-compose.yml", tmp_path)
    (tmp_path / ".env").write_text("".join(f"{k}={v}\n" for k, v in example_env().items()))

    done = subprocess.run([compose, "config"], cwd=tmp_path, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    resolved = yaml.safe_load(done.stdout)["services"]
    assert resolved.keys() == {*OURS, "bootstrap", "postgres", "redis"}
    assert all("healthcheck" in resolved[name] for name in resolved.keys() - {"bootstrap"})


@pytest.mark.stack
def test_its_commands_run_the_product_under_production_settings(tmp_path):
    port, log = free_port(), tmp_path / "log"

    def local(command):
        """The command as written, but on loopback and on a free port."""
        words = ["127.0.0.1" if word == "0.0.0.0" else word for word in command if word != "CMD"]
        return [*words, "--port", str(port)] if "web" in words else words

    def healthy(name):
        check = local(SERVICES[name]["healthcheck"]["test"])
        return subprocess.run(check, env=env, capture_output=True).returncode == 0

    with ExitStack() as stack:
        env = example_env() | SERVICES["web"]["environment"]
        env |= {
            "DATABASE_URL": stack.enter_context(Postgres()).new_database(),
            "REDIS_URL": stack.enter_context(Redis()).url,
            "EMAIL_URL": "consolemail://",
            "PATH": str(Path(sys.executable).parent),
            "SOLITAIRE_DATA": str(tmp_path),
            "SOLITAIRE_KERNELS": os.environ["SOLITAIRE_KERNELS"],
            "SOLITAIRE_DAILY_DAYS_AHEAD": "0",
        }
        subprocess.run(SERVICES["bootstrap"]["command"], env=env, check=True, capture_output=True)
        with psycopg.connect(env["DATABASE_URL"]) as database:
            database.execute(borrowed_boards(but=["freecell"]))
        assert not healthy("web")
        assert not healthy("hints")
        output = stack.enter_context(log.open("w"))
        for name in OURS:
            command = local(SERVICES[name]["command"])
            process = subprocess.Popen(command, env=env, cwd=tmp_path, stdout=output, stderr=output)
            stack.callback(process.wait, 60)
            stack.callback(process.terminate)

        def get(path, **headers):
            url = f"http://127.0.0.1:{port}{path}"
            return requests.get(url, headers=headers, allow_redirects=False, timeout=30)

        operator = {"Authorization": f"Bearer {env['SOLITAIRE_OPERATOR_TOKEN']}"}
        wait_for(lambda: web_status("127.0.0.1", port), "the web process")
        wait_for(lambda: get("/readyz", **operator).ok, "every part to be ready", seconds=240)
        for name in OURS:
            wait_for(lambda name=name: healthy(name), f"{name} to be healthy")
        assert 'solitaire_pool_size{game="freecell"} 500.0' in get("/metrics", **operator).text
        host = {"Host": env["SOLITAIRE_HOSTS"]}
        assert get("/", **host).headers["Location"] == "https://solitaire.example.org/"
        table = get("/number-ten/", **host, **{"X-Forwarded-Proto": "https"})
        assert "data-card" in table.text
        assert all(cookie.secure for cookie in table.cookies)
        assert get("/", Host="elsewhere.example.org").status_code == 400

    entries = [json.loads(line) for line in log.read_text().splitlines() if line.startswith("{")]
    assert any(entry["message"] == "GET /<game:rules>/" for entry in entries)
    assert any(entry["message"] == "Finished a daily job." for entry in entries)
    assert env["SOLITAIRE_OPERATOR_TOKEN"] not in log.read_text()
