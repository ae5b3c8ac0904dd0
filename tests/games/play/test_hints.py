import pytest

from games.deals.models import Deal
from games.jobs import leases
from games.jobs.models import Job
from games.jobs.searches import Answer
from games.play import actions, hints
from games.play.models import Game, Plan, Status
from games.rules import VARIANTS, encode, format_line
from tests.support.games import fill_pool, make_game, make_user
from tests.support.play import click, drag, now, solved_hint


def follow(game, *, by_click=True):
    move = solved_hint(game).move
    if by_click or str(move.source) == "s":
        return click(game, "s" if str(move) == "w-s" else str(move.source), move.size)
    return drag(game, str(move.source), str(move.target), move.size)


def follow_to_the_end(game, **options):
    seen = set()
    while not game.is_over:
        assert game.board not in seen
        seen.add(game.board)
        follow(game, **options)
    assert game.status == Status.WON


@pytest.mark.parametrize("slug", VARIANTS)
@pytest.mark.slow
@pytest.mark.any_database
def test_hints_alone_win_a_pool_deal_from_its_stored_line(guest, slug):
    game = make_game(guest, slug, number=fill_pool(slug)[0].number)
    follow_to_the_end(game)
    assert not Job.objects.exists()
    assert not Plan.objects.exists()


@pytest.mark.parametrize(
    ("mode", "autoplay", "auto_complete"),
    [("every", True, True), ("safe", False, True), ("off", True, False)],
)
@pytest.mark.slow
def test_hints_win_under_any_settings_with_one_search(
    guest, workers, mode, autoplay, auto_complete
):
    guest.prefer(send_home={"four-by-ten": mode}, autoplay=autoplay, auto_complete=auto_complete)
    # Won only by taking a card back from a foundation.
    game = make_game(guest, "four-by-ten", number=216)
    follow_to_the_end(game, by_click=autoplay)
    assert Job.objects.count() == 1


def test_a_click_on_the_marked_card_plays_that_very_move(guest):
    board = "Foundations: C-T D-K H-K S-K\n: JC KC\n: QC\n:\n:"
    game = make_game(guest, "four-by-ten", board=board)
    Plan.objects.create(game=game, start=game.board, line="t1-t4 t2-c7 t1-f1 c7-f1 t4-f1")
    guest.prefer(auto_complete=False)

    # By the click rule the King would go to a cell, and the setting would send every card home.
    assert format_line(follow(game)) == "t1-t4"
    assert format_line(follow(game)) == "t2-c7 t1-f1 c7-f1 t4-f1"
    assert all(action.helped for action in game.actions.all())


def test_undo_stays_on_the_line(guest, workers):
    game = make_game(guest)
    first = solved_hint(game).move
    follow(game)
    follow(game)
    actions.restart(game, now(game))
    assert hints.ask(game).move == first


def test_a_lost_position_is_called_lost(guest, workers):
    game = make_game(guest, "freecell", number=11982)
    assert hints.ask(game).answer is Answer.THINKING
    hint = solved_hint(game)
    assert (hint.answer, hint.line) == (Answer.LOST, ())
    assert "Undo" not in hint.message
    click(game, "t1")
    assert "Try Undo" in solved_hint(game).message


def test_a_search_that_ran_out_suggests_a_move_and_says_it_is_unproved(guest, workers):
    game = make_game(guest)
    hints.ask(game)
    Job.objects.update(state="done", result={"verdict": "unknown", "moves": "s-w"})

    hint = hints.ask(game)
    assert (str(hint.move), game.hint) == ("s-w", "s-w")
    assert "unproved" in hint.message
    assert not Plan.objects.exists()


def test_with_no_worker_the_hint_says_so_and_play_goes_on(guest):
    game = make_game(guest)
    assert hints.ask(game).answer is Answer.UNAVAILABLE
    click(game, "s")
    assert not game.helped


def test_a_stored_line_that_does_not_win_is_never_shown(guest):
    deal = fill_pool()[0]
    Deal.objects.update(line="s-w")
    game = make_game(guest, number=deal.number)
    assert game.board == encode(deal.position)
    assert hints.ask(game).answer is Answer.UNAVAILABLE


def test_one_player_cannot_starve_the_queue(guest, workers):
    for number in range(1, 9):
        hints.ask(make_game(guest, number=number), charge=lambda: "greedy")
    hints.ask(make_game(make_user().player, number=9), charge=lambda: "patient")

    served = [leases.claim("hints").address for _ in range(Job.objects.count())]
    assert len(served) == 4
    assert served.index("patient") <= 1


def test_a_hint_that_races_a_move_does_not_outlive_its_position(guest):
    game = make_game(guest, number=fill_pool()[0].number)
    hints.ask(Game.objects.get())
    click(game, "s")
    assert Game.objects.get().hint == ""
