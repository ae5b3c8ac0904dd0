"""A game's life: what goes home on dealing, Restart, and which game an address shows."""

import pytest
from django.test import Client

from games.coach.played import PlayedLine
from games.errors import RefusedError
from games.play import actions, hints
from games.play.models import Game, Status
from games.stats.figures import statistics
from tests.support.accounts import log_in
from tests.support.daily import make_board, press_start
from tests.support.games import fill_pool, make_game, make_user
from tests.support.play import cards, click, now

ACE_ON_TOP = "/four-by-ten/deal/1968293233/"


def shown(client, path):
    return client.get(path, follow=True).context["game"]


def at_home(game):
    return sum(game.position.foundations)


def test_an_ace_that_the_deal_uncovers_goes_home_and_begins_nothing(client, guest):
    shown(client, ACE_ON_TOP)
    game = shown(client, ACE_ON_TOP)
    assert game.move_count == at_home(game) > 0
    assert (game.started_at, game.clock_at, game.can_undo) == (None, None, False)
    assert statistics(guest).overall.played == 0
    assert all(each.automatic for each in PlayedLine(game).steps)


def test_the_api_and_other_settings_deal_the_board_untouched(client, guest):
    body = {"game": "four-by-ten", "deal": 1968293233}
    dealt = client.post("/api/v1/games/", body, content_type="application/json").json()
    assert (dealt["moves"], dealt["version"]) == (0, 0)
    guest.prefer(send_home={"four-by-ten": "safe"})
    assert at_home(shown(client, ACE_ON_TOP)) == 0


@pytest.mark.slow
def test_every_pool_deal_still_starts_on_its_stored_line(client, guest):
    opened = 0
    for deal in fill_pool("four-by-ten", size=40):
        game = shown(client, f"/four-by-ten/deal/{deal.number}/")
        opened += game.opening
        assert hints.ask(game).answer is hints.Answer.WON
    assert opened > 5


def test_cards_that_go_home_on_dealing_do_not_make_a_ranked_daily_count(client, db):
    user = make_user()
    user.player.prefer(send_home={"four-by-ten": "every"})
    client.force_login(user)
    game = press_start(client, make_board())
    game.start = game.board = make_game(user.player, "four-by-ten", number=1968293233).start
    game.save()
    game = shown(client, game.get_absolute_url())
    assert at_home(game)
    assert game.clock_at
    assert statistics(user.player).overall.played == 0


def test_undo_and_restart_stop_at_the_cards_that_went_home_on_dealing(client, guest):
    game = shown(client, ACE_ON_TOP)
    opened = game.board
    click(game, "t1")
    actions.undo(game, now(game))
    assert (game.board, game.can_undo) == (opened, False)
    actions.redo(game, now(game))
    actions.restart_at_table(game, now(game))
    assert game.board == opened

    actions.undo(game, now(game))
    game.player.prefer(send_home={"four-by-ten": "off"})
    actions.restart_at_table(game, now(game))
    assert game.board == game.start


def test_one_undo_takes_a_restart_back_and_counts_no_move(guest):
    game = make_game(guest)
    for _ in range(3):
        click(game, "s")
    before = game.board
    actions.restart_at_table(game, now(game))
    with pytest.raises(RefusedError):
        actions.restart_at_table(game, now(game))
    actions.undo(game, now(game))
    assert (game.board, game.move_count) == (before, 3)
    actions.undo(game, now(game))
    assert len(cards(game, "w").split()) == 2


def test_after_a_new_move_undo_stops_at_the_deal_again(guest):
    game = make_game(guest)
    click(game, "s")
    actions.restart_at_table(game, now(game))
    click(game, "s")
    actions.undo(game, now(game))
    assert not Game.objects.get().can_undo


def test_an_untouched_deal_does_not_displace_the_game_in_progress(client, guest):
    click(begun := make_game(guest), "s")
    assert shown(client, "/number-ten/deal/9/") != begun
    assert shown(client, "/number-ten/") == begun


def test_logging_in_from_an_untouched_table_leads_to_the_game_in_progress(client, db):
    fill_pool()
    click(begun := make_game(make_user().player), "s")
    untouched = shown(client, "/number-ten/")
    page = client.get(f"/number-ten/?game={untouched.pk}").text
    assert 'href="/accounts/login/?next=/number-ten/">Log in<' in page
    log_in(client)
    assert shown(client, "/number-ten/") == begun


def test_new_deal_shows_the_new_deal_though_another_game_is_in_progress(client, guest):
    fill_pool()
    click(make_game(guest), "s")
    old = make_game(guest, number=2)
    for fields in ({}, {"number": 1}):
        answer = client.post(f"{old.get_absolute_url()}new-deal/", fields, follow=True)
        assert answer.context["game"].started_at is None


def test_deal_again_never_resumes_and_a_repeat_deals_once(client, guest):
    won = make_game(guest, status=Status.WON)
    click(make_game(guest), "s")
    answers = [client.post(f"{won.get_absolute_url()}deal-again/", follow=True) for _ in range(2)]
    first, second = (answer.context["game"] for answer in answers)
    assert (first, first.deal, first.started_at) == (second, won.deal, None)


def test_an_address_that_names_a_game_means_it_only_to_its_player(client, guest):
    won = make_game(guest, status=Status.WON)
    address = f"/number-ten/deal/1/?game={won.pk}"
    assert shown(client, address) == won
    theirs = shown(Client(), address)
    assert (theirs.deal, theirs.status) == (1, Status.PLAYING)
    assert shown(client, "/number-ten/deal/1/?game=junk").status == Status.PLAYING


@pytest.mark.parametrize("path", ["/games/ID/", "/games/ID/review/", "/number-ten/?game=ID"])
def test_a_logged_out_device_is_told_so_and_comes_back_to_the_game(client, db, path):
    game = make_game(make_user().player)
    path = path.replace("ID", str(game.pk))
    page = client.get(path)
    assert page.status_code == 404
    assert "You are logged out" in page.text
    assert page.context["login_next"] == path
    assert log_in(client, next=path).url == path
    assert client.get(path).context["game"] == game


def test_a_logged_out_new_deal_comes_back_to_the_game_itself(client, db):
    game = make_game(make_user().player)
    page = client.post(f"{game.get_absolute_url()}new-deal/")
    assert page.context["login_next"] == game.get_absolute_url()


def test_a_game_that_is_gone_offers_no_login(client, db):
    game = make_game(make_user().player)
    address = game.get_absolute_url()
    game.player.user.delete()
    assert "That game is not here" in client.get(address).text
