"""A move's cost in queries, which is the same however long the game is."""

from uuid import uuid4

import pytest

from games.play.models import Game
from games.play.statements import select_game
from tests.support.games import make_game, make_user
from tests.support.play import click


@pytest.mark.parametrize("earlier", [0, 60])
@pytest.mark.parametrize(("logged_in", "reads"), [(False, 2), (True, 3)])
def test_a_move_reads_the_session_and_the_game_and_writes_two_rows(
    client, guest, django_assert_num_queries, earlier, logged_in, reads
):
    if logged_in:
        client.force_login(user := make_user())
    game = make_game(user.player if logged_in else guest, "klondike")
    for _ in range(earlier):
        click(game, "s")

    # The other two open and close the transaction.
    with django_assert_num_queries(reads + 2 + 2):
        answer = client.post(f"/games/{game.pk}/move/", {"version": earlier, "source": "s"})
    assert answer.status_code == 200


def test_the_written_out_select_reads_what_the_orm_does(guest):
    guest.prefer(theme="dark", send_home={"klondike": "off"})
    click(played := make_game(guest, "klondike"), "s")

    def values(row):
        return [getattr(row, field.attname) for field in row._meta.concrete_fields]

    game, expected = select_game(played.pk), Game.objects.get(pk=played.pk)
    assert (values(game), values(game.player)) == (values(expected), values(expected.player))
    assert select_game(uuid4()) is None
