from random import Random

from games.jobs.models import Job
from games.jobs.searches import Answer
from games.play.models import Game, Plan
from games.rules import encode
from solver.search.fair import fair_move, redeal_unseen
from tests.support.coach import play
from tests.support.games import fill_pool, make_game
from tests.support.play import solved_hint


def test_a_hint_says_what_its_move_achieves(guest):
    game = make_game(
        guest, "four-by-ten", board="Foundations: C-T D-K H-K S-K\n: JC KC\n: QC\n:\n:"
    )
    Plan.objects.create(game=game, start=game.board, line="t1-t4 t1-f1 t2-f1 t4-f1")
    assert solved_hint(game).message == "Frees the Jack of clubs. This keeps you on a winning line."


def test_no_peek_hints_are_the_fair_players_and_called_unproved(guest, workers):
    guest.prefer(no_peek=True)
    game = make_game(guest, number=fill_pool()[0].number)
    for _ in range(20):
        hint = solved_hint(game)
        assert (hint.answer, hint.move) == (Answer.UNKNOWN, fair_move(game.position))
        assert hint.message.endswith("A no-peek hint, unproved.")
        play(game, [hint.move])
    assert game.helped
    assert Job.objects.count() < 20
    assert not Plan.objects.exists()


def test_a_no_peek_hint_is_the_same_however_the_hidden_cards_lie(guest, workers):
    guest.prefer(no_peek=True)
    game, twin = make_game(guest), make_game(guest)
    Game.objects.filter(pk=twin.pk).update(board=encode(redeal_unseen(game.position, Random(1))))
    twin.refresh_from_db()
    assert solved_hint(game) == solved_hint(twin)


def test_with_no_useful_move_a_no_peek_hint_claims_no_loss(guest, workers):
    guest.prefer(no_peek=True)
    hint = solved_hint(make_game(guest, "klondike", board=": <AC> 5C\n:\n:\n:\n:\n:\n:"))
    assert hint.move is None
    assert "A win may still exist" in hint.message
