"""A pytest plugin: how many processes run the tests, which tests stay together, and their order."""

import os
from pathlib import Path

import pytest

#: The tests that use one of these fixtures run in one process, so that it is started only once.
SHARED_SITES = ("full_site", "site", "club", "pooled")
DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}


def pytest_configure(config):
    config.addinivalue_line("markers", "any_database: left out of .ci/run's pass on PostgreSQL")


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """`-n auto` starts no workers for one file or `-k`, since that would only delay the answer."""
    one_file = len(config.args) == 1 and Path(config.args[0].partition("::")[0]).is_file()
    if one_file or config.option.keyword:
        return 0
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Tests of faults spend much of their time waiting, so with them one more process fits in.
    return cores if "not stack" in config.option.markexpr else cores + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if DATABASE_FIXTURES & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")
        if site := _shared_site(item):
            item.add_marker("stack")
            item.add_marker(pytest.mark.xdist_group(site))
    yield
    items.sort(key=_long_ones_first)


def _shared_site(item):
    either = item.callspec.params.get("either_site") if hasattr(item, "callspec") else None
    return next((site for site in SHARED_SITES if site in [*item.fixturenames, either]), None)


def _long_ones_first(item):
    """Then no process is left working alone at the end."""
    if site := _shared_site(item):
        return 0, SHARED_SITES.index(site)
    kinds = ("xdist_group", "stack", "browser", "slow")
    return 1, next((n for n, kind in enumerate(kinds) if item.get_closest_marker(kind)), len(kinds))
