"""The addresses at which a table is shown."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from games.guides.summaries import three_lines
from games.play import limits
from games.play.boards import board_html
from games.play.models import Game, Origin, Status
from games.rules import VARIANTS, deal, parse_move
from tests.support.games import fill_pool, make_game, make_user, run_jobs

POLL = {"HX-Request": "true"}


@pytest.mark.parametrize("slug", VARIANTS)
@pytest.mark.slow
def test_every_game_has_a_table_with_all_its_piles(client, db, slug):
    page = client.get(f"/{slug}/deal/1/").text
    for pile in deal(VARIANTS[slug], 1).piles:
        assert page.count(f'data-pile="{pile}"') == 1


def test_the_games_address_deals_from_the_pool_and_then_resumes(client, db):
    numbers = [each.number for each in fill_pool()]
    first, again = client.get("/number-ten/"), client.get("/number-ten/")
    assert first.status_code == 200
    assert "no-store" in first["Cache-Control"]
    assert first.context["game"] == again.context["game"] == Game.objects.get(deal__in=numbers)


@pytest.mark.parametrize("number", ["0", "2147483648", "-1", "<b>", "9" * 5000])
def test_a_bad_deal_number_is_explained(client, db, number):
    response = client.get(f"/freecell/deal/{number}/")
    assert response.status_code == 404
    assert "is not a deal number. Deals run from 1 to 2,147,483,647." in response.text
    assert "<b>" not in response.text
    assert not Game.objects.exists()


def test_the_challenge_link_deals_a_friend_the_same_cards(client, guest):
    game = make_game(guest, "klondike", number=77)
    link = "http://testserver/klondike/deal/77/"
    assert f'value="{link}"' in client.get(game.get_absolute_url()).text

    client.force_login(make_user())
    theirs = client.get(link).context["game"]
    assert theirs.player != game.player
    assert theirs.start == game.start


def test_a_strangers_game_is_not_found(client, guest):
    game = make_game(make_user().player)
    assert client.get(game.get_absolute_url()).status_code == 404
    for action in ("move", "undo", "hint", "pause", "away", "new-deal"):
        url = reverse(f"play:{action}", args=[game.pk])
        assert client.post(url, {"version": 0, "source": "s"}).status_code == 404


def test_only_a_first_time_player_gets_the_rules_in_three_lines(client, guest):
    lines = [escape(line) for line in three_lines(VARIANTS["freecell"])]
    make_game(guest, "klondike", started_at=timezone.now())
    page = client.get("/freecell/deal/1/").text
    assert all(line in page for line in lines)

    make_game(guest, "freecell", number=2, started_at=timezone.now())
    assert lines[0] not in client.get("/freecell/deal/1/").text


def test_a_given_up_game_is_shown_but_offers_no_move(client, guest):
    game = make_game(guest, status=Status.ABANDONED, started_at=timezone.now())
    page = client.get(game.get_absolute_url()).text
    assert "You gave this game up" in page
    assert "data-card" in page
    assert "data-targets" not in page


def test_a_ranked_attempt_has_no_pause_and_no_challenge_link(client, guest):
    closes = timezone.now() + timedelta(hours=1)
    game = make_game(guest, origin="daily", deal=None, ranked=True, closes_at=closes)
    page = client.get(game.get_absolute_url()).text
    assert re.search('data-command="pause"[^>]* hidden>', page)
    assert "Challenge" not in page


def test_new_deal_gives_up_the_old_game(client, guest):
    fill_pool()
    old = make_game(guest, started_at=timezone.now())
    response = client.post(reverse("play:new-deal", args=[old.pk]), follow=True)
    old.refresh_from_db()
    assert response.redirect_chain == [("/number-ten/", 302)]
    assert (old.status, response.context["game"].origin) == (Status.ABANDONED, Origin.POOL)


def test_a_bad_number_for_a_new_deal_keeps_the_old_game(client, guest):
    old = make_game(guest, started_at=timezone.now())
    response = client.post(reverse("play:new-deal", args=[old.pk]), {"number": ""})
    assert response.status_code == 400
    assert Game.objects.get().status == Status.PLAYING


def test_an_empty_pool_makes_the_page_wait_for_a_proof(client, workers):
    assert "is proving a winnable deal" in client.get("/number-ten/").text
    assert "is proving a winnable deal" in client.get("/number-ten/", headers=POLL).text
    assert not Game.objects.exists()
    run_jobs()
    assert client.get("/number-ten/", headers=POLL)["HX-Redirect"] == "/number-ten/"
    assert Game.objects.get().origin == Origin.POOL


def test_an_empty_pool_with_no_worker_says_so_and_keeps_the_old_game(client, guest):
    old = make_game(guest, started_at=timezone.now())
    page = client.post(reverse("play:new-deal", args=[old.pk])).text
    assert "no solver is running" in page
    assert "Play an unproved deal instead" in page
    assert Game.objects.get().status == Status.PLAYING


def test_too_many_new_games_are_refused_with_the_limit(client, guest, monkeypatch):
    monkeypatch.setitem(vars(limits.NEW_GAMES), "per_player", 1)
    client.get("/freecell/deal/1/")
    response = client.get("/freecell/deal/2/")
    assert response.status_code == 429
    assert "The limit of 1 new game an hour" in response.text


def test_a_bare_position_is_drawn_read_only_with_a_marked_move():
    html = board_html(deal(VARIANTS["freecell"], 1), marked=parse_move("t1-c2"))
    assert 'data-card="6S" role="img" aria-label="6 of spades" data-mark="source"' in html
    assert 'data-pile="c2" data-mark="target"' in html
    assert "button" not in html
    assert "data-targets" not in html
