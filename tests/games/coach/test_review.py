from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from accounts import hooks
from games.coach import reviews
from games.coach.luck import Judgement, Redeals
from games.coach.models import Mistake, Review
from games.coach.played import PlayedLine
from games.coach.reports import Outcome
from games.jobs.models import Job
from games.jobs.searches import Answer
from games.play import actions, hints
from games.play.models import Game, Origin, Status
from games.rules import apply, parse_line, visible
from solver import reviewing
from solver.jobs import review as review_job
from solver.search import Result, Verdict, solve
from solver.tasks import work
from tests.support.coach import PARKING, given_up, play, reviewed
from tests.support.daily import win
from tests.support.games import fill_pool, make_game
from tests.support.play import now


def url(name, game, *more):
    return reverse(f"coach:{name}", args=[game.pk, *more])


@pytest.mark.slow
def test_finds_the_move_that_lost_and_one_that_wins(client, lost):
    report = reviewed(lost)
    assert report.outcome is Outcome.LOST_BY_A_MOVE
    assert report.timeline == [("won", 0, 6), ("lost", 7, 10)]
    fork = report.fork
    assert (fork.move_number, str(fork.played)) == (7, PARKING[6])
    assert solve(apply(fork.position, fork.better)).verdict == "won"
    assert fork.redeals.judgement is Judgement.MISTAKE
    assert "Move 7 lost the game" in client.get(url("review", lost)).text


def test_a_move_that_wins_however_else_the_cards_lie_was_bad_luck(client, guest, workers):
    game = given_up(guest, "klondike", "t1-t6", number=93)
    redeals = reviewed(game).fork.redeals
    assert (redeals.unseen, len(redeals.verdicts)) == (21 + 24, 20)
    assert redeals.judgement is Judgement.BAD_LUCK
    # Play-outs may grade the move, and the page would then give the grade instead.
    Mistake.objects.all().delete()
    assert "Bad luck" in client.get(url("review", game)).text


@pytest.mark.slow
def test_no_move_is_blamed_without_proof(client, lost, monkeypatch):
    fork = PlayedLine(lost).positions[7]

    def short_sighted(position, **options):
        return Result(Verdict.UNKNOWN, 0) if position == fork else solve(position, **options)

    monkeypatch.setattr(reviewing, "solve", short_sighted)
    report = reviewed(lost)
    assert report.timeline == [("won", 0, 6), ("unknown", 7, 7), ("lost", 8, 10)]
    assert (report.outcome, report.fork.redeals) == (Outcome.SLIPPED, None)
    assert "lost the game" not in client.get(url("review", lost)).text


@pytest.mark.parametrize(
    ("slug", "number", "line", "outcome", "words"),
    [
        ("number-ten", 1, "s-w", Outcome.STILL_WINNABLE, "You could still have won"),
        ("number-ten", 1, "", Outcome.STILL_WINNABLE, "At the deal"),
        ("freecell", 11982, "t1-c1", Outcome.NEVER_WINNABLE, "could not be won"),
    ],
)
@pytest.mark.slow
@pytest.mark.any_database
def test_games_that_no_move_lost(client, guest, workers, slug, number, line, outcome, words):
    game = given_up(guest, slug, line, number=number)
    assert reviewed(game).outcome is outcome
    assert words in client.get(url("review", game)).text


def test_a_win_is_counted_beside_the_solvers(guest, workers):
    deal = fill_pool("four-by-ten")[0]
    game = play(make_game(guest, "four-by-ten", number=deal.number), "t1-c1")
    actions.undo(game, now(game))
    report = reviewed(play(game, deal.line))
    assert (report.outcome, report.fork) == (Outcome.WON, None)
    assert report.solver_moves <= report.moves == game.move_count - 1


@pytest.mark.parametrize(
    ("verdicts", "judgement"),
    [
        ({"lost won": 9, "won won": 11}, Judgement.MISTAKE),
        ({"lost won": 6, "won lost": 5, "won won": 9}, Judgement.BAD_LUCK),
        ({"lost won": 1, "lost lost": 19}, Judgement.BAD_LUCK),
        ({"unknown won": 9, "won won": 11}, Judgement.UNDECIDED),
    ],
)
def test_luck_is_judged_only_as_far_as_the_redeals_prove(verdicts, judgement):
    pairs = [tuple(map(Answer, pair.split())) for pair, n in verdicts.items() for _ in range(n)]
    assert Redeals(30, pairs).judgement is judgement


def test_cards_seen_before_an_undo_are_not_redealt(guest):
    game = play(make_game(guest), "s-w " * 10)
    actions.restart(game, now(game))
    played = PlayedLine(play(game, "s-w s-w"))
    position, unseen = played.positions[1], played.unseen_before(1)
    assert unseen.cards == 20 + 54

    other = reviewing.redealt(position, unseen, Random(1))
    assert visible(other) == visible(position)
    assert other.stock[54:] == position.stock[54:]
    assert other.stock[:54] != position.stock[:54]


@pytest.mark.slow
def test_it_is_made_in_rounds_that_show_progress(lost, monkeypatch):
    monkeypatch.setattr(review_job, "ROUND_SECONDS", 0)
    progress = []
    while isinstance(found := reviews.ask(lost), reviews.Pending):
        progress.append(found.progress)
        work("pools")
    assert len(set(progress)) > 3
    assert progress == sorted(progress)
    assert found.fork.move_number == 7
    assert Review.objects.get().notes == {}


def test_with_no_worker_the_page_says_so(client, guest):
    assert "not running" in client.get(url("review", given_up(guest, "freecell"))).text


@pytest.mark.slow
def test_trying_again_is_practice_from_the_last_winnable_position(client, lost):
    fork = reviewed(lost).fork
    answer = client.post(url("try-again", lost))
    game = Game.objects.get(origin=Origin.PRACTICE)
    assert (answer.url, game.position) == (game.get_absolute_url(), fork.position)
    assert hints.ask(game).move == fork.better


def test_an_unfinished_game_must_be_given_up_first(client, guest):
    game = play(make_game(guest), "s-w")
    assert "Give up and review" in client.get(url("review", game)).text
    assert not Job.objects.exists()
    client.post(url("give-up", game))
    game.refresh_from_db()
    assert game.status == Status.ABANDONED


def test_a_stranger_finds_nothing(lost):
    stranger = Client()
    for address in (url("review", lost), url("replay", lost)):
        assert stranger.get(address).status_code == 404
    for name in ("status", "rewind", "give-up", "try-again", "agree"):
        assert stranger.post(url(name, lost)).status_code == 404
    for name in ("share", "unshare"):
        assert stranger.post(url(name, lost, "played")).status_code == 404


@pytest.mark.slow
def test_a_daily_keeps_its_line_until_the_ranking_closes(client, ranked, time):
    assert client.post(url("give-up", ranked)).status_code == 403
    win(ranked)
    assert reviewed(ranked).solver_moves
    assert client.get(url("replay", ranked, "solution")).status_code == 403
    assert client.post(url("try-again", ranked)).status_code == 403
    assert not list(hooks.exporters["reviews"](ranked.player))
    ranked.refresh_from_db()
    assert not ranked.helped

    time.passes(hours=14)
    assert client.get(url("replay", ranked, "solution")).status_code == 200
    (exported,) = hooks.exporters["reviews"](ranked.player)
    assert parse_line(exported["solution"])
