"""Running the scripts of scripts/ in this checkout, or in that of a release."""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.support.site import ROOT

HERE = Path(__file__).parent
#: Each folder that holds a release's record is named after its commit.
RELEASES = sorted(path.parent.name for path in HERE.glob("*/interface.json"))


def unpack(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This needs the full git history.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def run(checkout, *arguments, data, database=None, given=None):
    """What Python prints in a checkout, given a data folder and perhaps PostgreSQL's address."""
    unwanted = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
    env = {name: value for name, value in os.environ.items() if name not in unwanted} | {
        "PYTHONPATH": str(checkout),
        "SOLITAIRE_DATA": str(data),
        "SOLITAIRE_SECRET_KEY": "the key that signs the recorded sessions",
        "SOLITAIRE_DAILY_DAYS_AHEAD": "0",
        "DATABASE_URL": database or "",
    }
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=checkout,
        env=env,
        input=json.dumps(given),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_script(checkout, name, **options):
    return json.loads(run(checkout, HERE / "scripts" / f"{name}.py", **options))
