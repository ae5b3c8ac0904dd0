"""Exporting and deleting an account with many games, in bounded steps."""

import itertools
import json
from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import Permission
from django.core.exceptions import PermissionDenied
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import batches, hooks
from accounts.deleting import close_account, delete_account, deleted_players, erase_some
from accounts.models import Player, User
from accounts.tokens import issue_token, user_for_token
from games.coach.models import Review, Share
from games.daily.leaderboards import leaderboard
from games.daily.models import Attempt
from games.deals.models import Drawn
from games.feedback.models import Message
from games.play.models import Action, Game
from solitaire import tasks
from solitaire.celery import app
from tests.support.accounts import log_in, logged_in, sign_up
from tests.support.daily import make_board, press_start, win
from tests.support.games import fill_pool, make_user
from tests.support.histories import give_games
from tests.support.site import PASSWORD

pytestmark = pytest.mark.django_db
STEP = 50


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(hooks, "ROWS_A_STEP", STEP)
    monkeypatch.setattr("accounts.deleting._PAUSE_SECONDS", 0)
    # A task that would go to the back of its queue does so after every step, and runs at once.
    monkeypatch.setattr(tasks, "_TURN_SECONDS", 0)
    for task in (tasks.erase_deleted, tasks.clear_out):
        monkeypatch.setattr(task, "delay", task.run)


def most_rows_written(work):
    """The most rows that any one statement of this work changed."""
    counts = [0]

    def count(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if not sql.startswith("SELECT"):
            counts.append(context["cursor"].rowcount)
        return result

    with connection.execute_wrapper(count):
        work()
    return max(counts)


@pytest.mark.slow
def test_an_export_takes_no_query_a_game_and_writes_what_django_would(client, ada):
    games = give_games(ada.player, 450, 3)
    for number, microsecond in enumerate([0, 999, 999_999], 1):
        at = datetime(2024, 2, 29, 23, 59, 59, microsecond, UTC)
        games[0].actions.filter(number=number).update(created_at=at)
    with CaptureQueriesContext(connection) as queries:
        exported = json.loads(client.get("/accounts/export/").getvalue())["games"]
    assert len(queries) < 40
    games.sort(key=lambda game: (game.created_at, game.pk))
    assert [each["id"] for each in exported] == [str(game.pk) for game in games]
    fields = ["number", "parent", "moves", "clock_ms", "helped", "created_at"]
    for game, each in zip(games, exported, strict=True):
        expected = list(game.actions.order_by("number").values(*fields))
        assert json.dumps(each["actions"]) == json.dumps(expected, cls=DjangoJSONEncoder)
    assert dict(next(hooks.exporters["games"](ada.player)))["actions"] == exported[0]["actions"]


def test_every_section_is_whole_across_batches(client, ada, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 2)
    board = make_board()
    for game in give_games(ada.player, 6, 1):
        Review.objects.create(game=game, findings={"moves": 1})
        Share.objects.create(game=game, subject="played")
        Attempt.objects.create(board=board, player=ada.player, game=game, on_the_day=False)
        Message.objects.create(text="Odd", player=ada.player, user=ada, game=game)
    data = json.loads(client.get("/accounts/export/").getvalue())
    ids = sorted(each["id"] for each in data["games"])
    assert len(set(ids)) == 6
    for section in ("reviews", "shared_replays", "daily_attempts", "feedback"):
        assert sorted(each.get("game_id") or each["game"] for each in data[section]) == ids


def test_an_export_that_a_deletion_overtakes_does_not_look_whole(client, ada):
    pieces = iter(client.get("/accounts/export/"))
    next(pieces)
    delete_account(ada)
    with pytest.raises(PermissionDenied):
        list(pieces)


@pytest.mark.parametrize("who", ["player", "staff", "staff's list"])
@pytest.mark.slow
def test_a_deleted_account_is_gone_for_everyone_before_its_games_are(client, ada, who):
    games, board = give_games(ada.player, 20, 30), make_board()
    win(press_start(client, board))
    links = [Share.objects.create(game=game, subject="played") for game in games]
    Message.objects.create(text="Odd", player=ada.player, user=ada)
    token, phone, staff = issue_token(ada, "bot"), Client(), Client()
    log_in(phone)
    staff.force_login(root := make_user("Root", is_staff=True, is_superuser=True))
    give_games(root.player, 2, 5)
    assert leaderboard(board, "time", None).total == 1

    def delete():
        chosen = {"action": "delete_selected", "_selected_action": ada.pk, "post": "yes"}
        if who == "player":
            page = client.post("/accounts/delete/", {"password": PASSWORD}, follow=True)
            assert "wait to be erased" in page.text
        else:
            path = "" if who == "staff's list" else f"{ada.pk}/delete/"
            staff.post(f"/admin/accounts/user/{path}", chosen)

    assert most_rows_written(delete) <= STEP
    left = Game.objects.exclude(player=root.player)
    assert left.count() > 10
    assert not any([logged_in(client), logged_in(phone), user_for_token(token)])
    assert (leaderboard(board, "time", None).total, Message.objects.count()) == (0, 0)
    assert {Client().get(link.get_absolute_url()).status_code for link in links} == {404}
    sign_up(heir := Client())
    assert logged_in(heir)
    for device in (client, phone, heir):
        assert device.get(left[0].get_absolute_url()).status_code == 404

    assert "solitaire.tasks.erase_deleted" in app.conf.beat_schedule
    assert most_rows_written(tasks.erase_deleted) <= STEP
    assert (left.count(), Action.objects.count(), Player.objects.count()) == (0, 10, 2)


def test_a_small_account_is_said_to_be_erased_whole(client, ada):
    give_games(ada.player, 2, 5)
    page = client.post("/accounts/delete/", {"password": PASSWORD}, follow=True)
    assert ("with all its games" in page.text, Game.objects.count()) == (True, 0)


def test_staff_are_shown_counts_and_need_the_right_to_delete_messages(client):
    user, staff = make_user("Ada"), make_user("Staff", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="delete_user"))
    client.force_login(staff)
    give_games(user.player, 30, 3)
    path = f"/admin/accounts/user/{user.pk}/delete/"
    with CaptureQueriesContext(connection) as queries:
        assert "Games: 30" in client.get(path).text
    assert "play_action" not in str(queries.captured_queries)
    Message.objects.create(text="Odd", user=user)
    assert client.post(path, {"post": "yes"}).status_code == 403


def test_guests_are_cleared_in_steps_however_long_their_games(time, guest):
    give_games(guest, 3, 2 * STEP + 1)
    Drawn.objects.bulk_create(Drawn(player=guest, deal=each) for each in fill_pool(size=STEP + 9))
    time.passes(days=367)
    assert most_rows_written(tasks.clear_out) <= STEP
    assert not Player.objects.exists()


class KilledError(Exception):
    pass


@pytest.mark.slow
def test_a_deletion_that_dies_at_any_statement_is_all_or_nothing_and_is_finished():
    for fatal in itertools.count():
        user, statements = make_user(f"Ada{'x' * (fatal % 10)}"), itertools.count()
        Share.objects.create(game=give_games(user.player, 3, 20)[0], subject="played")

        def die(execute, sql, *rest, statements=statements, fatal=fatal):
            if "SAVEPOINT" not in sql and next(statements) == fatal:
                raise KilledError
            return execute(sql, *rest)

        try:
            with connection.execute_wrapper(die):
                delete_account(user)
                erase_some(deleted_players())
        except KilledError:
            if User.objects.exists():
                assert (Action.objects.count(), Share.objects.count()) == (60, 1), fatal
                assert not deleted_players().exists(), fatal
                close_account(user)
            tasks.erase_deleted()
            assert not Player.objects.exists(), fatal
        else:
            break
    assert fatal > 30
