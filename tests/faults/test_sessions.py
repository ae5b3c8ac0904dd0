"""A session that cannot be saved: only one that has been deleted is the visitor's doing."""

import sqlite3

import pytest
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.core.handlers.exception import convert_exception_to_response
from django.db import OperationalError, connection
from django.http import HttpResponse

from accounts.sessions import SessionStore

pytestmark = pytest.mark.django_db


@pytest.fixture
def change_session(rf, settings):
    """Answers a request that changes its stored session, and does something else meanwhile."""
    session = SessionStore()
    session.create()
    rf.cookies[settings.SESSION_COOKIE_NAME] = session.session_key

    def answer(meanwhile=lambda: None):
        def view(request):
            request.session["changed"] = True
            meanwhile()
            return HttpResponse()

        return convert_exception_to_response(SessionMiddleware(view))(rf.get("/"))

    return answer


@pytest.mark.parametrize(
    ("code", "sentence"),
    [(sqlite3.SQLITE_FULL, "disk is full"), (sqlite3.SQLITE_BUSY, "database is out of reach")],
)
def test_a_failing_database_is_named(change_session, code, sentence):
    def fail_updates(execute, statement, *args):
        if statement.startswith("UPDATE"):
            cause = sqlite3.OperationalError()
            cause.sqlite_errorcode = code
            raise OperationalError from cause
        return execute(statement, *args)

    with connection.execute_wrapper(fail_updates):
        answer = change_session()
    assert (answer.status_code, sentence in answer.text) == (503, True)


def test_a_session_deleted_meanwhile_is_not_brought_back(change_session):
    assert change_session(Session.objects.all().delete).status_code == 400
    assert not Session.objects.exists()
