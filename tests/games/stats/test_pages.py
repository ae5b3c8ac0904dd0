import pytest
from django.urls import reverse

from accounts.models import Player
from games.play.models import Origin, Status
from tests.support.games import make_game


@pytest.mark.parametrize("path", ["/", "/stats/", "/history/"])
def test_looking_makes_no_session(client, db, path):
    assert client.get(path).status_code == 200
    assert "sessionid" not in client.cookies
    assert not Player.objects.exists()


@pytest.mark.parametrize(("path", "count"), [("/stats/", 6), ("/history/", 4)])
def test_the_queries_are_fixed_and_load_no_board(
    client, played, django_assert_num_queries, path, count
):
    played("wlu" * 10)
    client.get(path)
    with django_assert_num_queries(count) as queries:
        client.get(path)
    for sql in [query["sql"] for query in queries][2:]:
        assert '"play_game"."player_id" = ' in sql
        assert '"board"' not in sql
        assert '"start"' not in sql


def test_one_games_page_shows_its_records(client, played):
    played("wl", "freecell", clock_ms=3_725_000, move_count=88)
    played("w")
    page = client.get("/stats/?game=freecell").text
    assert all(text in page for text in ["<dd>50%", "<dd>1:02:05", "<dd>88", "Won: 1. Given up: 1"])
    assert client.get("/stats/?game=snap").status_code == 404


def test_the_history_is_paged_and_filtered(client, guest, played):
    games = played("w" * 26)
    played("l", "freecell")
    make_game(guest, status=Status.ABANDONED)
    make_game(Player.objects.create())
    first, last = (client.get("/history/", {"game": "number-ten", "page": n}) for n in ("x", 9))
    assert [*first.context["page"], *last.context["page"]] == games[::-1]
    assert 'href="?game=number-ten&amp;page=2"' in first.text


def test_the_history_resumes_and_deals_again(client, played):
    (unfinished,) = played("u", number=5)
    (won,) = played("w", number=6)
    page = client.get("/history/").text
    assert f'href="{unfinished.get_absolute_url()}"' in page
    assert f'action="{won.get_absolute_url()}deal-again/"' in page


def test_a_deal_that_was_not_begun_is_not_said_to_be_played_with_help(client, guest):
    make_game(guest, helped=True)
    page = client.get("/history/").text
    assert "Not begun" in page
    assert "with help" not in page


def test_only_a_game_that_was_begun_can_be_reviewed(client, guest, played):
    (won,), untouched = played("w"), make_game(guest)
    page = client.get("/history/").text
    assert reverse("coach:review", args=[won.pk]) in page
    assert reverse("coach:review", args=[untouched.pk]) not in page


def test_the_home_page_lists_games_begun_and_unfinished(client, guest, played):
    games = [*played("uw"), *played("u", origin=Origin.PRACTICE), make_game(guest)]
    page = client.get("/").text
    assert [game.get_absolute_url() in page for game in games] == [True, False, True, False]
