from itertools import islice
from random import Random

import pytest

from games.jobs.models import Job
from games.jobs.searches import Answer
from games.play import actions
from games.play.actions import Gesture
from games.play.hints import FAIR_HINT
from games.play.models import Game, Plan
from games.play.seen import unseen_in
from games.rules import STOCK, encode
from solver.search.chances import advise
from solver.search.chances.selfplay import hinted_moves
from solver.search.fair import redeal_unseen
from tests.support.coach import play
from tests.support.games import fill_pool, make_game, run_jobs
from tests.support.play import now, solved_hint


def test_a_hint_says_what_its_move_achieves(guest):
    game = make_game(
        guest, "four-by-ten", board="Foundations: C-T D-K H-K S-K\n: JC KC\n: QC\n:\n:"
    )
    Plan.objects.create(game=game, start=game.board, line="t1-t4 t1-f1 t2-f1 t4-f1")
    assert solved_hint(game).message == "Frees the Jack of clubs. This keeps you on a winning line."


def test_no_peek_hints_are_the_strong_players_and_called_unproved(guest, workers):
    guest.prefer(no_peek=True)
    game = make_game(guest, number=fill_pool()[0].number)
    for move in islice(hinted_moves(game.position), 20):
        hint = solved_hint(game)
        assert (hint.answer, hint.move) == (Answer.UNKNOWN, move)
        assert hint.message.endswith("A no-peek hint, unproved.")
        play(game, [hint.move])
    assert game.helped
    assert Job.objects.count() < 20
    assert not Plan.objects.exists()


def test_the_worker_is_not_told_how_the_unseen_cards_lie(guest, workers):
    guest.prefer(no_peek=True)
    game, twin = make_game(guest), make_game(guest)
    Game.objects.filter(pk=twin.pk).update(board=encode(redeal_unseen(game.position, Random(1))))
    twin.refresh_from_db()
    assert solved_hint(game) == solved_hint(twin)
    first, second = (job.payload["position"] for job in Job.objects.all())
    assert first == second != game.board


def test_with_no_useful_move_a_no_peek_hint_claims_no_loss(guest, workers):
    guest.prefer(no_peek=True)
    piles = ["<AC> <2C> <3C> <4C> <5C> <6C> 7C", "8C", "9C", "TC", "JC", "QC", "KC"]
    board = "\n: ".join(["Foundations: D-K H-K S-K", *piles])
    hint = solved_hint(make_game(guest, "klondike", board=board))
    assert hint.move is None
    assert "A win may still exist" in hint.message


def follow(game, hint):
    """As at the table, where cards also go home by themselves."""
    move = hint.move
    gesture = Gesture(STOCK) if STOCK in move[:2] else Gesture(move.source, move.size, move.target)
    actions.play_gesture(game, now(game), gesture)


def test_in_an_open_game_no_peek_hints_are_the_proved_ones_and_win(guest, workers):
    guest.prefer(no_peek=True)
    game = make_game(guest, "four-by-ten", number=97847280)
    for _ in range(200):
        hint = solved_hint(game)
        assert (hint.answer, hint.no_peek) == (Answer.WON, False)
        assert hint.message.endswith("This keeps you on a winning line.")
        follow(game, hint)
        if game.is_over:
            break
    assert game.position.won


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["number-ten", "deauville", "klondike"])
@pytest.mark.any_database
def test_no_peek_hints_go_in_no_circle_after_undos(guest, workers, slug):
    guest.prefer(no_peek=True)
    game, met = make_game(guest, slug, number=3), set()
    for _ in range(40):
        follow(game, solved_hint(game))
    for _ in range(15):
        actions.undo(game, now(game))
    while not game.is_over and (hint := solved_hint(game)).move:
        assert (game.board, unseen_in(game)) not in met
        met.add((game.board, unseen_in(game)))
        follow(game, hint)
    assert len(met) > 15


def test_a_card_seen_before_an_undo_or_a_restart_stays_known(guest, workers):
    guest.prefer(no_peek=True)
    game = make_game(guest)
    dealt = unseen_in(game)
    play(game, "s-w s-w")
    actions.undo(game, now(game))
    assert unseen_in(game) == dealt._replace(stock=dealt.stock - 2)
    solved_hint(game)
    assert FAIR_HINT.question_of(Job.objects.get()).unseen == unseen_in(game)
    actions.restart(game, now(game))
    assert game.position == game.start_position
    assert unseen_in(game) == dealt._replace(stock=dealt.stock - 2)


def test_a_no_peek_question_of_the_release_is_still_answered(guest, workers):
    start = make_game(guest).position
    FAIR_HINT.search(start)
    assert set(Job.objects.get().payload) == {"game", "position"}
    run_jobs()
    assert FAIR_HINT.search(start).line == advise(start)
