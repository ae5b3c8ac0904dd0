"""The four kinds of process that make up the site, for `serve` and for production alike."""

import shutil
import sys
from argparse import ArgumentParser
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from django.conf import settings

from games.jobs.models import Queue
from games.jobs.pulses import BEAT

WEB = "web"
ROLES = (WEB, *Queue.values, BEAT)


def command(role: str, *, host: str, port: int, workers: int) -> list[str]:
    python = [sys.executable, "-P", str(Path(__file__).with_name("run_module.py"))]
    if role == WEB:
        return [*python, "solitaire.web", host, str(port), str(workers)]
    # Django's checks would load every view into each worker, and Celery ignores what they find.
    celery = [*python, "celery", "--quiet", "--skip-checks", "--app", "solitaire.celery"]
    if role == BEAT:
        return [*celery, "beat"]
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    return [*celery, "worker", "--queues", role, *quiet]


def web_environment(*, port: int, workers: int) -> dict[str, str]:
    """Processes behind one port pool their metrics in files, which start empty."""
    if workers == 1:
        return {}
    folder = settings.DATA_DIR / f"metrics-{port}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return {"PROMETHEUS_MULTIPROC_DIR": str(folder)}


def add_web_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=8000, help="the port to listen on")
    parser.add_argument(
        "--workers", type=int, choices=range(1, 65), default=1, metavar="N", help="web processes"
    )


def web_status(host: str, port: int) -> int | None:
    """What /healthz answers, or None if nothing does."""
    connection = HTTPConnection(host, port, timeout=5)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status
    except (OSError, HTTPException):
        return None
    finally:
        connection.close()
