import os
import re
import secrets
import subprocess
import sys
import tomllib

import pytest
from django.core.management import call_command

from tests.support.site import ROOT

PRODUCTION = {
    "SOLITAIRE_PRODUCTION": "on",
    "SOLITAIRE_SECRET_KEY": secrets.token_urlsafe(50),
    "SOLITAIRE_HOSTS": "solitaire.example.org",
    "SOLITAIRE_PROXIES": "1",
    "DATABASE_URL": "postgres://solitaire@127.0.0.1/never-connected",
    "REDIS_URL": "redis://127.0.0.1/0",
    "EMAIL_URL": "smtp+tls://user:password@127.0.0.1:587",
}


def manage(tmp_path, *args, **env):
    env = {"PATH": os.environ["PATH"], "SOLITAIRE_DATA": str(tmp_path), **env}
    command = [sys.executable, ROOT / "manage.py", *args]
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_the_deployment_check_is_clean(tmp_path):
    done = manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **PRODUCTION)
    assert (done.returncode, done.stderr) == (0, "")
    assert "no issues (0 silenced)" in done.stdout


@pytest.mark.parametrize("name", sorted(PRODUCTION.keys() - {"SOLITAIRE_PRODUCTION"}))
@pytest.mark.slow
def test_a_missing_setting_stops_production_with_its_name(tmp_path, name):
    done = manage(tmp_path, "bootstrap", **PRODUCTION | {name: ""})
    assert (done.returncode, done.stderr) == (1, f"{name} must be set in production.\n")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SOLITAIRE_SECRET_KEY", "hunter2"),
        ("DATABASE_URL", "mysql://root:hunter2@127.0.0.1/db"),
        ("DATABASE_URL", "postgres://me:hunter2#@127.0.0.1/db"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("SOLITAIRE_HOSTS", "localhost:8124"),
        ("SOLITAIRE_HOSTS", "example.org,https://example.org"),
        ("SOLITAIRE_HOSTS", ","),
        ("SOLITAIRE_RATE_LIMITS", "maybe"),
        ("SOLITAIRE_PROXIES", "-1"),
        ("SOLITAIRE_DAILY_ZONE", "Mars/Olympus"),
        ("SOLITAIRE_DATA", "/dev/null/data"),
    ],
)
@pytest.mark.slow
def test_a_malformed_setting_is_named_and_no_secret_is_quoted(tmp_path, name, value):
    done = manage(tmp_path, "bootstrap", **PRODUCTION | {name: value})
    assert done.returncode == 1
    assert done.stderr.startswith(f"{name} is malformed: ")
    assert done.stderr.count("\n") == 1
    assert "hunter2" not in done.stderr


@pytest.mark.slow
def test_by_default_debug_is_off_and_a_private_key_is_made_once(tmp_path):
    script = "from django.conf import settings as s; print(s.DEBUG, s.SECRET_KEY)"
    first, second = (manage(tmp_path, "shell", "-v0", "-c", script).stdout for _ in range(2))
    key = tmp_path / "secret-key"
    assert first == second == f"False {key.read_text()}\n"
    assert key.stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_createsuperuser_before_the_first_start_says_what_to_run(tmp_path):
    done = manage(tmp_path, "createsuperuser")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Run `solitaire bootstrap` first" in done.stderr


def test_the_version_is_the_projects(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert manage(tmp_path, "--version").stdout == f"Solitaire {project['version']}\n"


def test_the_docs_list_every_variable():
    sources = [*ROOT.glob("solitaire/settings/*.py"), ROOT / "solver/search/jit.py"]
    used = {
        name
        for source in sources
        for name in re.findall(r'"(SOLITAIRE_[A-Z_]+|[A-Z]+_URL)"', source.read_text())
    }
    documented = set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/settings.md").read_text()))
    assert "SOLITAIRE_DATA" in used
    assert used <= documented


@pytest.mark.django_db
def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
