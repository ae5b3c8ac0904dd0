import json

import pytest

from games.daily.models import Attempt
from games.errors import RefusedError
from games.play import actions, clock, hints
from games.play.errors import ConsentNeededError
from games.play.models import Game, Status
from games.play.ownership import export_games
from games.rules import format_board, parse_line
from tests.support.daily import make_board, press_start, win
from tests.support.games import fill_pool
from tests.support.play import now

PAGE = "/four-by-ten/daily/"


def play_first_move(game):
    actions.play_move(game, now(game), parse_line(game.attempt.board.line)[0])


def test_a_guest_is_invited_to_log_in_and_come_back(client, board):
    assert f"/accounts/login/?next={PAGE}" in client.get(PAGE).text
    refused = client.post(f"{board.get_absolute_url()}start/")
    assert refused.url == f"/accounts/login/?next={board.get_absolute_url()}"
    assert not Game.objects.exists()


def test_the_cards_stay_unsent_until_start(client, ada, board):
    assert "data-card" not in client.get(PAGE).text
    press_start(client, board)
    assert client.get(PAGE, follow=True).text.count("data-card=") >= 52


def test_there_is_one_attempt_however_often_start_is_pressed(client, ada, board):
    game = press_start(client, board)
    assert press_start(client, board) == game
    win(game)
    assert press_start(client, board) == game


def test_the_clock_runs_from_start_whatever_the_player_does(client, ada, board, time):
    game = press_start(client, board)
    time.passes(minutes=10)
    play_first_move(game)
    with pytest.raises(RefusedError):
        clock.pause(game)
    clock.away(game)
    time.passes(hours=1)
    actions.undo(game, now(game))
    actions.restart(game, now(game))
    win(game)

    result = Attempt.objects.get()
    assert (result.clock_ms, result.assisted) == (70 * 60_000, False)
    assert result.moves == len(board.line.split()) + 1


def test_a_hint_asks_first_and_then_marks_the_result(client, ada, board):
    game = press_start(client, board)
    with pytest.raises(ConsentNeededError):
        hints.ask(game)
    assert not Game.objects.get().helped

    assert str(hints.ask(game, agreed=True).move) == board.line.split()[0]
    win(game)
    assert Attempt.objects.get().assisted


@pytest.mark.parametrize(("minutes_after", "ranked"), [(119, True), (121, False)])
def test_a_game_begun_in_time_has_two_more_hours(client, ada, board, time, minutes_after, ranked):
    game = press_start(client, board)
    time.passes(hours=12, minutes=minutes_after)
    win(game)
    assert game.status == Status.WON
    assert (Attempt.objects.get().won_at is not None) == ranked
    assert board.is_closed != ranked


def test_start_pressed_after_the_boundary_leads_to_the_new_board(client, ada, board, time):
    time.passes(hours=12, minutes=1)
    assert client.post(f"{board.get_absolute_url()}start/", {"ranked": "1"}).url == PAGE
    assert not Game.objects.exists()


def test_a_past_board_is_played_unranked_as_often_as_wanted(client, ada, time):
    past = make_board(days_ahead=-3)
    first = press_start(client, past)
    win(first)
    assert press_start(client, past) != first
    assert not Attempt.objects.exclude(won_at=None).exists()
    assert "won unranked" in client.get(past.get_absolute_url()).text


def test_a_move_through_the_api_unranks_the_attempt_but_a_refused_one_does_not(client, ada, board):
    game = press_start(client, board)

    def send(move):
        body = json.dumps({"version": 0, "move": move})
        return client.post(f"/api/v1/games/{game.pk}/moves/", body, "application/json")

    assert send("s-w").status_code == 400
    assert Game.objects.get().ranked
    assert send(board.line.split()[0]).json()["deal"] is None
    win(Game.objects.get(), start=1)
    assert Attempt.objects.get().won_at is None


def test_the_ordinary_table_leaves_the_attempt_alone(client, ada, board):
    fill_pool("four-by-ten")
    game = press_start(client, board)
    assert str(game.pk) not in client.get("/four-by-ten/").text


def test_an_export_holds_no_cards_until_ranking_closes(client, ada, board, time):
    press_start(client, board)
    assert next(export_games(ada.player))["start"] is None
    time.passes(days=1)
    assert "Freecells" in next(export_games(ada.player))["start"]


def test_the_result_to_share_gives_nothing_away(client, ada, board, time):
    game = press_start(client, board)
    time.passes(seconds=192)
    win(game)
    moves = len(board.line.split())
    shared = (
        f"Four by Ten daily, 15 June 2020\nWon in 3:12 and {moves} moves\nhttp://testserver{PAGE}"
    )
    assert shared in client.get(PAGE).text


def test_the_solver_page_declines_the_board_with_its_suits_swapped(client, board):
    text = format_board(board.position).split("\n", 2)[2].translate(str.maketrans("CSDH", "SCHD"))
    assert (
        "still being ranked" in client.post("/solver/", {"game": "four-by-ten", "board": text}).text
    )


def test_new_deal_gives_up_a_daily_only_once_its_ranking_has_closed(client, ada, board, time):
    game = press_start(client, board)
    for hours, status in ((0, Status.PLAYING), (24, Status.ABANDONED)):
        time.passes(hours=hours)
        client.post(f"{game.get_absolute_url()}new-deal/", {"number": 1})
        assert Game.objects.get(pk=game.pk).status == status


@pytest.mark.slow
def test_a_ranked_game_stays_on_the_daily_pages_until_its_ranking_closes(client, ada, board, time):
    def pages_that_lead_to(game):
        paths = ["/", "/daily/", PAGE, board.get_absolute_url(), "/klondike/daily/"]
        link = f'href="{game.get_absolute_url()}">Go on playing'
        return [path for path in paths if link in client.get(path).text]

    game = press_start(client, board)
    assert all("Under way" in client.get(path).text for path in ("/", "/daily/"))
    time.passes(hours=13, minutes=59)
    everywhere = ["/", "/daily/", PAGE, board.get_absolute_url()]
    assert pages_that_lead_to(game) == everywhere, "while the new board is awaited"
    make_board()
    assert pages_that_lead_to(game) == everywhere
    assert "One ranked attempt" in client.get(PAGE).text
    time.passes(minutes=1)
    assert pages_that_lead_to(game) == [board.get_absolute_url()]
    assert "It is not ranked" in client.get(board.get_absolute_url()).text


def test_start_pressed_again_after_the_boundary_leads_to_the_game(client, ada, board, time):
    game = press_start(client, board)
    time.passes(hours=13)
    again = client.post(f"{board.get_absolute_url()}start/", {"ranked": "1"})
    assert again.url == game.get_absolute_url()
