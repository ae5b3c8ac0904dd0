import pytest
from django.contrib.sessions.backends import db as django_sessions

from accounts.sessions import SessionStore

pytestmark = pytest.mark.django_db


def stored_by_django(**data):
    session = django_sessions.SessionStore()
    session.update(data)
    session.set_expiry(3600)
    session.save()
    return session.session_key


def test_a_session_is_read_in_one_query(django_assert_num_queries):
    key = stored_by_django(guest=7)
    with django_assert_num_queries(1):
        assert SessionStore(key)["guest"] == 7


def test_a_session_ends_on_time(time):
    key = stored_by_django(guest=7)
    time.passes(minutes=59)
    assert "guest" in SessionStore(key)
    time.passes(minutes=1)
    assert "guest" not in SessionStore(key)


def test_a_key_that_the_visitor_chose_is_not_taken_up():
    session = SessionStore("a" * 32)
    session["guest"] = 7
    session.save()
    assert session.session_key != "a" * 32


def test_a_session_that_comes_with_another_row_is_the_same_and_ends_on_time(
    time, django_assert_num_queries
):
    key = stored_by_django(guest=7)
    with django_assert_num_queries(1):
        session = SessionStore(key)
        assert (session.first_row_and_load("SELECT 2 + %s", [3]), session["guest"]) == ((5,), 7)
    time.passes(hours=1)
    session = SessionStore(key)
    assert session.first_row_and_load("SELECT 5", []) == (5,)
    assert ("guest" in session, session.session_key) == (False, None)
