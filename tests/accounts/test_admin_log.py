import json
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.utils import timezone

from accounts.models import User
from games.daily.models import Attempt
from games.feedback.models import Message
from tests.support.daily import make_board
from tests.support.games import make_game, make_user

USERS, MESSAGES = "/admin/accounts/user/", "/admin/feedback/message/"


@pytest.fixture
def root(client, db):
    client.force_login(user := make_user("Root", is_staff=True, is_superuser=True))
    return user


@pytest.fixture
def rows(db):
    """A user, their result and their message."""
    user = make_user("Lovelace")
    result = Attempt.objects.create(
        board=make_board(),
        player=user.player,
        game=make_game(user.player),
        on_the_day=True,
        won_at=timezone.now(),
    )
    return user, result, Message.objects.create(text="Lovelace's secret", user=user)


def logged():
    return str(list(LogEntry.objects.values())).lower()


@pytest.mark.parametrize("from_list", [False, True])
@pytest.mark.slow
def test_nothing_that_staff_do_logs_a_name_an_address_or_a_message(client, root, rows, from_list):
    user, result, message = rows
    address = user.emailaddress_set.create(email=user.email, primary=True)
    inline = {"TOTAL_FORMS": 1, "INITIAL_FORMS": 1, "0-id": address.pk, "0-verified": "on"}
    fields = {f"emailaddress_set-{name}": value for name, value in inline.items()}
    client.post(f"{USERS}{user.pk}/change/", {"public_name": "Lovelace 2", **fields})
    for action in ("hide", "hide_names"):
        client.post("/admin/daily/attempt/", {"action": action, "_selected_action": result.pk})
    client.post(f"{MESSAGES}{message.pk}/change/", {"handled": "on"})
    for page, row in [(MESSAGES, message), (USERS, user)]:
        chosen = {"action": "delete_selected", "_selected_action": row.pk, "post": "yes"}
        client.post(page if from_list else f"{page}{row.pk}/delete/", chosen)
    assert (User.objects.get(), LogEntry.objects.count()) == (root, 6)
    assert "lovelace" not in logged()
    assert "Verified" in LogEntry.objects.earliest("pk").get_change_message()
    assert f"Message {message.pk}" in client.get("/admin/").text


def test_the_entries_that_the_release_left_are_cleaned(root, rows):
    quoting = {"name": "email address", "object": "lovelace@example.org", "fields": ["Verified"]}
    board = rows[1].board
    for row in [*rows, board]:
        message = json.dumps([{"changed": quoting}]) if row is rows[0] else "Hidden."
        LogEntry.objects.log_actions(root.pk, [row], CHANGE, message)
    rows[0].delete()
    import_module("accounts.migrations.0002_nameless_admin_log").number_the_entries(apps, None)
    assert "lovelace" not in logged()
    entries = list(LogEntry.objects.order_by("pk"))
    assert [each.get_change_message() for each in entries[:2]] == ["Changed Verified.", "Hidden."]
    assert entries[-1].object_repr == str(board)
