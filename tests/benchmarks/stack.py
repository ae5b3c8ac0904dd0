"""A running site for the benchmarks that go over HTTP."""

import tempfile
from contextlib import ExitStack, contextmanager

import psutil

from solver.search.jit import cache_root
from tests.support.services import Postgres, Redis
from tests.support.site import ROOT, Site, wait_for


@contextmanager
def running_site(*, sqlite=False, **env):
    """`serve` with its start-up work done, on PostgreSQL (with fsync) and Redis unless told."""
    with ExitStack() as stack:
        postgres = None
        if not sqlite:
            postgres = stack.enter_context(Postgres(durable=True))
            env["DATABASE_URL"] = postgres.new_database()
            env["REDIS_URL"] = stack.enter_context(Redis()).url
        env |= {"SOLITAIRE_KERNELS": str(cache_root()), "PYTHONPATH": str(ROOT)}
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        site = stack.enter_context(Site(folder, SOLITAIRE_RATE_LIMITS="off", **env))
        site.postgres = postgres
        busy = "SELECT id FROM jobs_job WHERE state IN ('queued', 'running')"
        wait_for(lambda: not site.sql(busy), "the daily boards", seconds=600)
        yield site


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def database_cpu_seconds(postgres):
    postmaster = psutil.Process(
        int((postgres.folder / "data/postmaster.pid").read_text().split()[0])
    )
    # A backend that has ended is counted in its parent's figures for children.
    return sum(postmaster.cpu_times()[:4]) + cpu_seconds(postmaster.children())
