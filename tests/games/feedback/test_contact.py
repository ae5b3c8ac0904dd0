import json
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player
from games.feedback.models import Message
from games.play.models import Status
from games.rules import format_board
from tests.support.accounts import errors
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
