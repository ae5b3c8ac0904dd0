"""The fair chance in the API."""

from dataclasses import replace

import pytest
from django.test import Client

from games.api import analysis
from games.jobs.models import Job
from games.play.models import Game
from games.rules import VARIANTS, deal, format_board, legal_moves, parse_line
from solver.search.chances import Analysis, RatedMove
from solver.search.result import Verdict
from tests.support.analysis import ON_THE_EDGE, SURE, lookalike
from tests.support.coach import PARKING, given_up, play
from tests.support.daily import make_board, press_start
from tests.support.games import make_game, make_user, run_jobs


def call(client, game=None, **body):
    path = f"games/{game.pk}/analysis" if isinstance(game, Game) else "analysis"
    body |= {"game": game} if isinstance(game, str) else {}
    return client.post(f"/api/v1/{path}/", body, "application/json")


def answered(client, game, **body):
    assert call(client, game, **body).status_code == 202
    run_jobs()
    return call(client, game, **body).json()


def test_every_move_is_rated_best_first_and_that_is_help(client, guest, workers):
    game = make_game(guest, "klondike", board=SURE)
    assert client.post(f"/api/v1/games/{game.pk}/analysis/").status_code == 202
    assert not Game.objects.get().helped
    found = answered(client, game)
    assert found["chance"] > 0.9
    assert (found["verdict"], found["redeals"] > 0) == ("unknown", True)
    assert {each["move"] for each in found["moves"]} == set(map(str, legal_moves(game.position)))
    chances = [each["chance"] for each in found["moves"]]
    assert (chances, found["moves"][0]["best"]) == (sorted(chances, reverse=True), True)
    assert Game.objects.get().helped


def test_the_same_view_has_one_answer_and_one_job(client, guest, workers):
    game = play(make_game(guest, "klondike"), "s-w")
    found = answered(client, game)
    board = format_board(deal(VARIANTS["klondike"], 1))
    assert call(client, lookalike(game, "s-w")).json() == found
    assert call(Client(), "klondike", deal=1, line="s-w").json() == found
    assert call(Client(), "klondike", board=board, line="s-w").json() == found
    assert call(client, play(game, "s-w s-w"), after_moves=1).json() == found
    assert Job.objects.count() == 1


def test_an_earlier_position_of_an_open_game_has_proofs(client, guest, workers):
    game = given_up(guest, "four-by-ten", " ".join(PARKING))
    found = answered(client, game, after_moves=len(ON_THE_EDGE))
    moves = {
        each["move"]: (each["chance"], each["verdict"], each["best"]) for each in found["moves"]
    }
    assert (found["chance"], found["verdict"], 0 <= found["ease"] <= 1) == (1, "won", True)
    assert moves["t1-c7"] == (0, "lost", False)
    assert moves[found["moves"][0]["move"]] == (1, "won", True)
    assert not Game.objects.get().helped


def test_only_an_easy_proved_win_is_marked_as_best(client, db, workers, monkeypatch):
    won, lost, unknown = Verdict.WON, Verdict.LOST, Verdict.UNKNOWN
    rated = [(1, won, 0.9), (1, won, 0.8), (1, won, 0.1), (1, unknown, 1), (0, lost, 0)]
    moves = tuple(
        RatedMove(chance=chance, verdict=verdict, ease=ease, move=move, line=(move,))
        for (chance, verdict, ease), move in zip(
            rated, parse_line("t1-c1 t2-c1 t3-c1 t4-c1 t5-c1"), strict=True
        )
    )
    found = Analysis(chance=1, verdict=won, ease=0.9, moves=moves)
    monkeypatch.setattr("solver.search.chances.analyse", lambda position, unseen: found)
    listed = answered(client, "freecell", deal=1)["moves"]
    assert [each["best"] for each in listed] == [True, True, False, False, False]


def test_a_daily_attempt_is_unranked_by_it_and_the_board_is_declined(client, time, workers):
    client.force_login(make_user())
    board = make_board("klondike")
    game = press_start(client, board)
    declined = call(client, "klondike", board=format_board(board.position))
    assert (declined.status_code, declined.json()["code"]) == (403, "not_allowed")
    assert Game.objects.get().ranked
    answered(client, game)
    game.refresh_from_db()
    assert (game.ranked, game.helped) == (False, True)


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({}, "malformed", "one of a deal and a board"),
        ({"deal": 1, "board": ": AS"}, "malformed", "one of a deal and a board"),
        ({"board": ": AS XX"}, "malformed", "board: "),
        ({"deal": 1, "line": "s-w nonsense"}, "malformed", "nonsense"),
        ({"deal": 1, "line": "s-w w-s"}, "illegal_move", "Move 2"),
        ({"deal": 1, "line": "s-w " * 1001}, "line_too_long", "1000"),
    ],
)
def test_a_bad_question_names_its_fault(client, db, body, code, cause):
    answer = call(client, "klondike", **body)
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert cause in answer.json()["detail"]


def test_the_other_refusals(client, guest, monkeypatch, time):
    monkeypatch.setattr(analysis, "ANALYSES", replace(analysis.ANALYSES, per_player=1))
    game = make_game(guest)
    assert call(Client(), game).status_code == 404
    assert call(client, game, after_moves=1).status_code == 400
    assert call(client, game).status_code == 503
    assert call(client, "number-ten", deal=2).status_code == 429
