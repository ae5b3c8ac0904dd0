"""The coach, from end to end, in the games that have a search and a fair player of their own."""

from random import Random

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.coach.analysis.subjects import OwnGame
from games.deals.seeds import read_seeds
from games.play.models import Status
from games.play.record import Record
from games.rules import VARIANTS, legal_moves, parse_line
from tests.games.coach.test_analysis import chances, send
from tests.support.analysis import lookalike
from tests.support.coach import given_up, play, reviewed
from tests.support.daily import make_board, press_start, win
from tests.support.games import make_game, make_user

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.slow,
    pytest.mark.parametrize("slug", ["klondike-three", "spider-two-suits", "pyramid", "tripeaks"]),
]


def first_seed(slug):
    seed = read_seeds(VARIANTS[slug])[0]
    return seed.number, parse_line(seed.line)


@pytest.mark.any_database
def test_a_game_that_was_given_up_is_reviewed_as_still_winnable(client, guest, workers, slug):
    number, line = first_seed(slug)
    game = given_up(guest, slug, line[:8], number=number)
    reviewed(game)
    review = client.post(f"/api/v1/games/{game.pk}/review/").json()
    assert (review["outcome"], review["moves"], review["rated"]) == ("still_winnable", 8, True)
    assert len(review["graph"]) > 1
    assert "Still winnable" in client.get(reverse("coach:review", args=[game.pk])).text


def test_the_analysis_board_shows_no_card_that_was_never_seen(client, guest, workers, slug):
    number, line = first_seed(slug)
    one = play(make_game(guest, slug, number=number, deal=None), line[:2])
    other, trail, rng = lookalike(one, line[:2]), OwnGame(one).trail(2), Random(5)
    while len(trail.moves) < 12:
        trail = trail.then((rng.choice(legal_moves(trail.position)),))
    place = {"move": 2, "line": " ".join(map(str, trail.moves))}
    answers = [
        (send(client, each, **place), chances(client, each, **place)) for each in (one, other)
    ]
    assert [answer.status_code for answer in answers[0]] == [200, 200]
    assert [answer.text for answer in answers[0]] == [answer.text for answer in answers[1]]


def test_a_daily_win_is_ranked_and_counted_and_outlasts_compacting(client, time, slug):
    client.force_login(make_user())
    board = make_board(slug)
    win(game := press_start(client, board))
    assert (game.status, game.ranked) == (Status.WON, True)
    assert "Ada" in client.get(board.get_absolute_url()).text
    assert VARIANTS[slug].name in client.get("/stats/").text

    score, moves = Record(game).score, game.move_count
    time.passes(days=3)
    call_command("compact")
    game.refresh_from_db()
    assert (game.actions.count(), Record(game).score) == (0, score)
    replay = client.get(reverse("coach:replay", args=[game.pk]))
    assert f'max="{moves}"' in replay.text
