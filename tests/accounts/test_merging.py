import pytest
from django.test import Client

from accounts import hooks
from accounts.models import Player, User
from tests.support.accounts import log_in, logged_in, mailed_link, sign_up
from tests.support.games import make_game, make_user, sit_down


def can_open(client, game):
    return client.get(f"/api/v1/games/{game.pk}/").status_code == 200


def test_signing_up_keeps_games_and_settings(client, guest):
    game = make_game(guest)
    guest.prefer(felt="wine")
    sign_up(client)
    player = Player.objects.get()
    assert (player.user, player.preferences.felt) == (User.objects.get(), "wine")
    assert can_open(client, game)


def test_a_guest_plays_on_until_the_link_is_followed(client, guest, with_mail):
    game = make_game(guest)
    sign_up(client)
    link = mailed_link()
    assert can_open(client, game)
    client.post(link)
    assert User.objects.get().player.games.get() == game


def test_logging_in_adds_the_games_but_keeps_the_accounts_settings(client, guest):
    player = make_user("Ada").player
    player.prefer(felt="blue")
    guest.prefer(felt="wine", sounds=True)
    games = {make_game(player), make_game(guest)}
    log_in(client)
    player.refresh_from_db()
    assert set(player.games.all()) == games
    assert player.stored_preferences == {"felt": "blue"}


def test_games_follow_the_account_to_another_device(client, guest):
    game, phone = make_game(guest), Client()
    sign_up(client)
    log_in(phone)
    assert can_open(phone, game)


def test_neither_logging_out_nor_an_old_cookie_leaves_access(client, guest):
    game, copied = make_game(guest), Client()
    copied.cookies["sessionid"] = client.cookies["sessionid"].value
    assert can_open(copied, game)
    sign_up(client)
    client.post("/accounts/logout/")
    assert not can_open(client, game)
    assert not can_open(copied, game)


def test_a_merge_that_fails_leaves_the_guest_everything(client, guest, monkeypatch):
    make_user("Ada")
    game = make_game(guest)
    monkeypatch.setattr(hooks, "mergers", [*hooks.mergers, lambda guest, player: 1 / 0])
    with pytest.raises(ZeroDivisionError):
        log_in(client)
    assert not logged_in(client)
    assert can_open(client, game)


@pytest.mark.parametrize("mail", [False, True])
@pytest.mark.parametrize("end", ["deleted", "suspended", "new password"])
@pytest.mark.slow
def test_a_device_whose_login_ended_elsewhere_keeps_its_guest(client, ada, request, end, mail):
    if mail:
        request.getfixturevalue("with_mail")
    if end == "deleted":
        ada.delete()
    else:
        User.objects.update(**{"is_active": False} if end == "suspended" else {"password": "!"})
    client.get("/number-ten/deal/1/")
    guest = Player.objects.get(user=None)
    guest.prefer(felt="wine")
    game = guest.games.get()
    sign_up(client, "Grace", "grace@example.org")
    if mail:
        client.post(mailed_link())
    player = Player.objects.get(user__public_name="Grace")
    assert (player.games.get(), player.preferences.felt) == (game, "wine")


def test_so_does_a_session_that_the_release_left_with_both(client, ada):
    game = make_game(sit_down(client))
    ada.delete()
    log_in(client, make_user("Grace").email)
    assert can_open(client, game)


def test_a_guest_who_logs_out_from_an_old_page_keeps_their_games(client, guest):
    game = make_game(guest)
    client.post("/accounts/logout/")
    assert can_open(client, game)
