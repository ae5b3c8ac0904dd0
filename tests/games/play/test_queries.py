"""A move's cost in queries, which is the same however long the game is."""

import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client

from accounts.sessions import SessionStore
from games.play.models import Game
from games.play.statements import select_game
from tests.support.games import fill_pool, make_game, make_user, sit_down
from tests.support.play import click


@pytest.mark.parametrize("earlier", [0, 60])
@pytest.mark.parametrize(("logged_in", "reads"), [(False, 1), (True, 2)])
def test_a_move_reads_the_session_and_the_game_and_writes_two_rows(
    client, guest, django_assert_num_queries, earlier, logged_in, reads
):
    if logged_in:
        client.force_login(user := make_user())
    game = make_game(user.player if logged_in else guest, "klondike")
    for _ in range(earlier):
        click(game, "s")

    # SQLite takes a statement for each row, and two that open and close the transaction.
    with django_assert_num_queries(reads + (1 if connection.vendor == "postgresql" else 4)):
        answer = client.post(f"/games/{game.pk}/move/", {"version": earlier, "source": "s"})
    assert answer.status_code == 200


def test_the_written_out_select_reads_what_the_orm_does(guest):
    guest.prefer(theme="dark", send_home={"klondike": "off"})
    click(played := make_game(guest, "klondike"), "s")

    def values(row):
        return [getattr(row, field.attname) for field in row._meta.concrete_fields]

    game, expected = select_game(played.pk, SessionStore()), Game.objects.get(pk=played.pk)
    assert (values(game), values(game.player)) == (values(expected), values(expected.player))
    assert select_game(uuid4(), SessionStore()) is None


def test_a_game_that_is_written_out_is_stored_as_the_orm_would(client, guest):
    fill_pool()
    dealt = client.get("/number-ten/").context["game"]
    stored = Game.objects.get()
    assert not dealt._state.adding
    for field in Game._meta.concrete_fields:
        assert getattr(stored, field.attname) == getattr(dealt, field.attname), field


def test_a_cached_part_of_the_table_never_shows_another_players_game_or_settings(client, guest):
    first = make_game(guest, "klondike")
    guest.prefer(sounds=True, grade="hard")
    page = client.get(first.get_absolute_url()).text
    other = Client()
    second = make_game(sit_down(other), "klondike")
    their_page = other.get(second.get_absolute_url()).text
    assert str(first.pk) not in their_page
    for chosen in ('id="id_sounds" checked', 'value="hard"[^>]* checked'):
        assert re.search(chosen, page)
        assert not re.search(chosen, their_page)
