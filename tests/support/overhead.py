"""A pytest plugin that cuts what Python and Django spend around the tests."""

import gc
import os
import sys

import pytest

# Images often set this. Each of the hundreds of processes would then compile the project anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Left alone, the garbage collector walks through every loaded module again and again.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_unconfigure():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _quick_flush():
    """After a test that commits, empty every table but those which Django would only refill."""
    from django.test import TransactionTestCase

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", _empty_the_tables)
        yield


def _empty_the_tables(case):
    from django.db import connection, transaction

    tables = connection.introspection.django_table_names(only_existing=True, include_views=False)
    with transaction.atomic(), connection.cursor() as cursor:
        for table in sorted(set(tables) - {"auth_permission", "django_content_type"}):
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
