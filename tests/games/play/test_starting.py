import pytest

from accounts.models import Player, Tally
from games.deals.models import Deal
from games.play import starting
from games.play.errors import PoolEmptyError
from games.play.limits import NEW_GAMES
from games.play.models import Game, Origin, Status
from games.rules import VARIANTS
from tests.support.daily import make_board
from tests.support.games import fill_pool, make_game, make_user
from tests.support.play import click

RULES = VARIANTS["number-ten"]
JSON = "application/json"


def test_the_unfinished_game_is_resumed(guest):
    fill_pool()
    game = starting.start_preferred(guest, RULES)
    assert game.origin == Origin.POOL
    assert starting.resumable(guest, RULES) == game


def test_new_deal_counts_a_begun_game_as_a_loss_and_an_untouched_one_as_nothing(guest):
    fill_pool()
    untouched = starting.start_preferred(guest, RULES)
    begun = starting.new_deal(untouched)
    click(begun, "s")
    starting.new_deal(begun)

    assert (untouched.status, untouched.started_at) == (Status.ABANDONED, None)
    assert begun.status == Status.ABANDONED
    assert begun.started_at is not None


def test_no_pool_deal_is_repeated_until_the_player_has_had_them_all(guest):
    pool = {deal.number for deal in fill_pool(size=6)}
    had = [starting.start_fresh(guest, RULES, winnable=True).deal for _ in range(12)]
    assert set(had[:6]) == set(had[6:]) == pool
    assert had[5] != had[6]


def test_a_grade_can_be_chosen(guest):
    hard = fill_pool()[2]
    Deal.objects.update(grade="easy")
    Deal.objects.filter(number=hard.number).update(grade="hard")
    for _ in range(3):
        game = starting.start_fresh(guest, RULES, winnable=True, grade="hard")
        assert (game.deal, game.grade) == (hard.number, "hard")


def test_with_winnable_off_any_number_is_dealt(guest):
    guest.prefer(winnable=False)
    assert starting.start_preferred(guest, RULES).origin == Origin.NUMBER


def test_an_empty_pool_keeps_the_old_game_and_passes_off_nothing(guest):
    game = starting.start_numbered(guest, RULES, 7)
    with pytest.raises(PoolEmptyError):
        starting.new_deal(game)
    assert game.player.games.get().status == Status.PLAYING


@pytest.mark.parametrize(
    "begin",
    [
        lambda client, game: client.get("/freecell/"),
        lambda client, game: client.get("/freecell/deal/5/"),
        lambda client, game: client.post(f"/games/{game.pk}/new-deal/"),
        lambda client, game: client.post(f"/games/{game.pk}/deal-again/"),
        lambda client, game: client.post("/api/v1/games/", {"game": "freecell"}, JSON),
        lambda client, game: client.post("/api/v1/games/", {"game": "freecell", "deal": 5}, JSON),
        lambda client, game: client.post("/solver/freecell/?deal=1", {"after": 0}),
        lambda client, game: client.post(f"{make_board().get_absolute_url()}start/"),
        lambda client, game: client.post(f"/api/v1/daily/four-by-ten/{make_board().day}/start/"),
    ],
)
@pytest.mark.slow
def test_each_way_to_begin_a_game_is_charged_once(client, db, time, begin):
    client.force_login(user := make_user())
    fill_pool(size=1), fill_pool("freecell", size=1)
    click(game := make_game(user.player), "s")
    assert begin(client, game).status_code < 400
    assert (Game.objects.count(), charged()) == (2, [1, 1])


def test_a_visitor_who_must_wait_or_is_refused_is_not_made_a_guest(client, db, time, monkeypatch):
    assert client.get("/freecell/").status_code == 200
    assert client.post("/api/v1/games/", {"game": "freecell"}, JSON).status_code == 503
    assert charged() == []

    monkeypatch.setitem(vars(NEW_GAMES), "per_address", 0)
    assert "limit of 0 new games an hour" in client.get("/freecell/deal/1/").text
    assert client.post("/solver/freecell/?deal=1", {"after": 0}).status_code == 429
    assert not Player.objects.exists()


def charged():
    return [tally.count for tally in Tally.objects.filter(key__startswith="games ")]


def test_new_deal_in_a_stale_tab_leaves_the_game_that_another_tab_played_on(guest):
    game = starting.start_numbered(guest, RULES, 1)
    click(game, "s")
    starting.new_deal(game, number=2, version=0)
    assert game.status == Status.PLAYING
