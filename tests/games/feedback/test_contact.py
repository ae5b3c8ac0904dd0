import json
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from accounts.models import Player
from games.feedback.models import Message
from games.play.models import Status
from games.rules import format_board
from tests.support.accounts import Form, errors
from tests.support.daily import make_board, press_start
from tests.support.games import make_game, make_user
from tests.support.play import click
from tests.support.site import PASSWORD


def send(client, text="The stock is odd.", game="", **fields):
    return client.post(f"/contact/?game={game}", {"text": text, "attach": "on"} | fields)


def test_a_visitor_with_no_game_can_write_and_gets_no_session(client, db):
    assert send(client, reply_to="ada@example.org").status_code == 302
    message = Message.objects.get()
    assert (message.reply_to, message.game, message.player) == ("ada@example.org", None, None)
    assert "sessionid" not in client.cookies


def test_the_named_game_is_attached_as_it_stood(client, guest):
    game = make_game(guest)
    click(game, "s")
    make_game(guest, "freecell")
    board = format_board(game.position)
    send(client, game=game.pk)
    click(game, "s")
    message = Message.objects.get()
    assert (message.game, message.deal, message.version, message.board) == (game, 1, 1, board)


@pytest.mark.parametrize("named", ["", "nonsense", "a stranger's"])
def test_otherwise_the_game_played_last_is(client, guest, named):
    latest = make_game(guest)
    make_game(guest, updated_at=timezone.now() - timedelta(days=1))
    make_game(guest, status=Status.ABANDONED)
    strangers = make_game(Player.objects.create())
    send(client, game=strangers.pk if named == "a stranger's" else named)
    assert Message.objects.get().game == latest


def test_the_game_can_be_left_out(client, guest):
    make_game(guest)
    send(client, attach="")
    assert Message.objects.get().board == ""


def test_the_length_is_counted_as_the_browser_counts_it(client, db):
    assert send(client, "a\r\n" * 1999 + "ab").status_code == 302
    assert "at most 4000" in errors(send(client, "a" * 4001))


def test_at_the_limit_the_message_comes_back_unsent(client, time, guest):
    for _ in range(5):
        send(client)
    response = send(client, "My long idea")
    assert (response.status_code, Message.objects.count()) == (429, 5)
    assert "limit of 5 messages an hour" in response.text
    assert "My long idea" in response.text


def test_messages_follow_the_account_but_never_show_it_the_board(client, guest):
    game = make_game(guest, deal=None)
    send(client)
    client.force_login(make_user("Ada"))
    (exported,) = json.loads(client.get("/accounts/export/").getvalue())["feedback"]
    assert (exported["text"], exported["game"]) == ("The stock is odd.", str(game.pk))
    assert "Talon" not in str(exported) + client.get("/contact/").text
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Message.objects.exists()


def test_a_message_outlives_a_guest_who_is_cleared_away(client, guest):
    make_game(guest)
    send(client)
    guest.delete()
    assert "Talon" in Message.objects.get().board


def test_staff_read_the_message_and_its_board_as_text(client, guest):
    make_game(guest)
    send(client, "<script>odd</script>")
    message, inbox = Message.objects.get(), "/admin/feedback/message/"
    client.force_login(make_user("Root", is_staff=True, is_superuser=True))
    assert "&lt;script&gt;odd" in client.get(inbox).text
    page = client.get(f"{inbox}{message.pk}/change/").text
    assert "<pre>Foundations:" in page
    assert "<script>odd" not in page
    client.post(inbox, {"action": "mark_handled", "_selected_action": message.pk})
    assert Message.objects.get().handled


def test_a_form_that_is_sent_again_stores_and_counts_one_message(client, time, guest):
    form = Form(client.get("/contact/"), "Send")
    for _ in range(7):
        assert "has reached us" in form.send(text="Once").text
    assert "has reached us" in form.send(text="And after Back, more").text
    assert Message.objects.count() == 2


def test_after_sending_the_way_back_leads_to_the_same_game(client, guest):
    game = make_game(guest)
    make_game(guest, "freecell")
    page = Form(client.get(f"/contact/?game={game.pk}"), "Send").send(text="Odd", attach="")
    assert f'href="{game.get_absolute_url()}">Back to my game' in page.text


def test_a_game_that_has_gone_is_not_swapped_for_another(client, guest):
    game = make_game(guest)
    make_game(guest, "freecell")
    form = Form(client.get(f"/contact/?game={game.pk}"), "Send")
    game.delete()
    page = form.send(text="My long idea")
    assert ("can no longer open" in page.text, Message.objects.count()) == (True, 0)
    Form(page, "Send").send()
    assert Message.objects.get().text == "My long idea"


def test_a_message_from_a_daily_names_its_board(client, time, db):
    client.force_login(make_user("Root", is_staff=True, is_superuser=True))
    board = make_board()
    game = press_start(client, board)
    assert "the daily board of 15 June 2020" in client.get(f"/contact/?game={game.pk}").text
    send(client, game=game.pk)
    page = client.get(f"/admin/feedback/message/{Message.objects.get().pk}/change/").text
    assert "Daily board of" in page
    assert Message.objects.get().day == board.day

    Message.objects.update(day=None)
    send(client, game=make_game(game.player).pk)
    migration = import_module("games.feedback.migrations.0003_days_of_earlier_messages")
    migration.fill_days(apps, None)
    assert [message.day for message in Message.objects.order_by("pk")] == [board.day, None]
