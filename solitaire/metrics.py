"""Prometheus metrics, and the line that each request leaves in the log."""

import logging
import os
import time
from collections.abc import Iterator, Mapping

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from games.daily.boards import days_ready
from games.deals.overview import pool_sizes, signs_of_life
from games.jobs.models import Job, Queue, State
from games.rules import VARIANTS

from .errors import View
from .logs import route_of

logger = logging.getLogger("solitaire.requests")

_MOVE_ROUTES = {"play:move", "api-move"}
_this_process = CollectorRegistry()
_move_seconds = Histogram(
    "solitaire_move_seconds",
    "Time to answer a move, from the table or the API.",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5),
    registry=_this_process,
)


def timing_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - started
        if request.resolver_match and request.resolver_match.view_name in _MOVE_ROUTES:
            _move_seconds.observe(seconds)
        if logger.isEnabledFor(logging.INFO):
            facts = {"status": response.status_code, "ms": round(seconds * 1000, 1)}
            logger.info("%s %s", request.method, route_of(request), extra=facts)
        return response

    return middleware


class SiteCollector(Collector):
    """Figures from the database, so every web process reports the same ones."""

    def collect(self) -> Iterator[Metric]:
        waiting = Job.objects.filter(state=State.QUEUED).values_list("queue").annotate(Count("pk"))
        depths = dict.fromkeys(Queue.values, 0) | dict(waiting)
        sizes = dict.fromkeys(VARIANTS, 0) | pool_sizes()
        yield _gauge("queue_depth", "Jobs that wait for a worker.", "queue", depths)
        yield _gauge("pool_size", "Proved deals in service.", "game", sizes)
        yield _gauge("daily_boards_ready", "Days with a board, from today.", "game", days_ready())
        yield _gauge("processes_alive", "Workers and beat, by role.", "role", signs_of_life())


def exposition() -> bytes:
    registry = CollectorRegistry()
    registry.register(SiteCollector())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)
    else:
        registry.register(_move_seconds)
    return generate_latest(registry)


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, int]) -> Metric:
    family = GaugeMetricFamily(f"solitaire_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
