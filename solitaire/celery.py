"""The Celery app: its broker, queues and schedule."""

import os
import ssl
from typing import Any

from celery import Celery, signals
from celery.schedules import crontab
from django.conf import settings
from django.db import close_old_connections
from kombu.exceptions import OperationalError
from redis import RedisError

from .outages import REDIS_TIMEOUTS, redis_failed, redis_outage

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings")


def _broker() -> dict[str, Any]:
    if settings.REDIS_URL:
        is_tls = settings.REDIS_URL.startswith("rediss:")
        return {
            "broker_url": settings.REDIS_URL,
            # Left alone, Celery would accept any certificate.
            "broker_use_ssl": {"ssl_cert_reqs": ssl.CERT_REQUIRED} if is_tls else False,
            "broker_transport_options": {
                "socket_connect_timeout": 1,
                "socket_timeout": 2,
                "max_retries": 0,
            },
        }
    folder = settings.DATA_DIR / "queue"
    (folder / "control").mkdir(parents=True, exist_ok=True)
    return {
        "broker_url": "filesystem://localhost",
        "broker_transport": "solitaire.file_queue:Transport",
        "broker_transport_options": {
            "data_folder_in": str(folder),
            "data_folder_out": str(folder),
            "control_folder": str(folder / "control"),
            "polling_interval": 0.02,
        },
    }


def _every(schedule: float | crontab, task: str, *, expires: float) -> dict[str, Any]:
    return {task: {"task": task, "schedule": schedule, "options": {"expires": expires}}}


class App(Celery):
    """Sends to Redis with short timeouts, and not at all after a failure, since pages send."""

    def connection_for_write(self, url: str | None = None, **kwargs: Any) -> Any:
        if settings.REDIS_URL:
            kwargs["transport_options"] = REDIS_TIMEOUTS | (kwargs.get("transport_options") or {})
        return super().connection_for_write(url, **kwargs)

    def send_task(self, *args: Any, **kwargs: Any) -> Any:
        if redis_outage.ongoing:
            raise OperationalError("Redis has stopped answering.")
        try:
            return super().send_task(*args, **kwargs)
        except (OperationalError, RedisError) as error:
            if settings.REDIS_URL:
                redis_failed(error)
            raise OperationalError(str(error)) from error


app = App("solitaire")
app.conf.update(
    **_broker(),
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    task_default_queue="pools",
    task_ignore_result=True,
    task_publish_retry=False,
    worker_enable_remote_control=False,
    # One search at a time in the worker's own process; more workers are more processes.
    worker_pool="solo",
    worker_prefetch_multiplier=1,
    # Left alone, Celery would connect to the database afresh for every task.
    CELERY_DB_REUSE_MAX=1000,
    # Every periodic task catches up by itself, so beat keeps no file of past runs.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        **_every(10, "games.jobs.tasks.sweep", expires=10),
        **_every(10, "games.puzzles.tasks.finish_checks", expires=10),
        **_every(30, "games.puzzles.tasks.top_up_puzzles", expires=30),
        **_every(30, "games.deals.tasks.top_up_pools", expires=30),
        **_every(60, "games.daily.tasks.prepare_boards", expires=60),
        **_every(60, "games.play.tasks.compact_finished", expires=60),
        **_every(60, "solitaire.tasks.erase_deleted", expires=60),
        **_every(crontab(minute=17), "solitaire.tasks.clear_out", expires=3600),
    },
)
app.set_default()
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_djangos_logging(**_: Any) -> None:
    """Celery leaves logging alone if anything listens to this signal."""


@signals.task_prerun.connect
def check_connections(**_: Any) -> None:
    """As Django does before a request, so that a connection which has died is replaced."""
    close_old_connections()
