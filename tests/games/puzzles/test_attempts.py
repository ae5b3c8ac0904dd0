"""How an attempt at a puzzle ends, and that it is rated once."""

import pytest

from games.errors import RefusedError
from games.jobs.models import Pulse
from games.play import actions, hints
from games.play.actions import Gesture, Seen
from games.play.errors import ConsentNeededError
from games.play.modes import mode_of
from games.puzzles import attempts, outcomes, tasks
from games.puzzles.choosing import Wanted
from games.puzzles.lessons import LESSONS
from games.puzzles.models import Attempt, Outcome, Result
from games.puzzles.ratings import rating_of
from games.rules import parse_move, parse_pile
from games.stats.history import past_games
from solitaire.tasks import clear_out
from tests.support.games import run_jobs
from tests.support.play import click, now, solved_hint
from tests.support.puzzles import (
    ANOTHER,
    ASTRAY,
    LOSING,
    OURS,
    attempt_at,
    checked,
    game_of,
    make_puzzle,
    play,
)

pytestmark = pytest.mark.usefixtures("workers")


def results(player):
    return list(player.results.order_by("id").values_list("solved", flat=True))


@pytest.mark.parametrize(
    ("line", "at_once", "outcome"),
    [
        (OURS, Outcome.SOLVED, Outcome.SOLVED),
        (ANOTHER, Outcome.CHECKING, Outcome.SOLVED),
        (LOSING, Outcome.CHECKING, Outcome.LOSES_GAME),
        (ASTRAY, Outcome.OUT_OF_MOVES, Outcome.OUT_OF_MOVES),
    ],
)
def test_any_line_that_meets_the_goal_counts_unless_it_loses(guest, line, at_once, outcome):
    attempt = attempt_at(guest, line)
    assert attempt.outcome == at_once
    assert checked(attempt).outcome == outcome
    solved = outcome == Outcome.SOLVED
    attempt.puzzle.refresh_from_db()
    assert results(guest) == [solved]
    assert (rating_of(guest).value > 1500, attempt.puzzle.rating < 1500) == (solved, solved)
    assert (attempt.puzzle.tried, attempt.puzzle.solved) == (1, solved)
    with pytest.raises(RefusedError, match="over"):
        play(attempt, "s-w")


def test_only_the_first_attempt_is_rated(guest):
    first = attempt_at(guest, ASTRAY)
    second = play(attempts.start_again(first), OURS)
    assert (second.outcome, results(guest)) == (Outcome.SOLVED, [False])


@pytest.mark.parametrize("way", ["hint", "undo", "restart", "rewind"])
def test_help_needs_consent_and_is_a_miss_whatever_follows(guest, way):
    attempt = attempt_at(guest, "w-t10")

    def take(agreed):
        game = game_of(attempt)
        seen = Seen(game.version, agreed=agreed)
        {
            "hint": lambda: hints.ask(game, agreed=agreed),
            "undo": lambda: actions.undo(game, seen),
            "restart": lambda: actions.restart_at_table(game, seen),
            "rewind": lambda: actions.rewind(game, seen, 0),
        }[way]()

    with pytest.raises(ConsentNeededError):
        take(agreed=False)
    assert (results(guest), game_of(attempt).head) == ([], 1)
    take(agreed=True)
    assert mode_of(game_of(attempt)).moves_shown == (1 if way == "hint" else 2)
    assert play(attempt, "t1-t9" if way == "hint" else OURS).outcome == Outcome.SOLVED
    assert results(guest) == [False]


def test_help_in_one_window_while_another_finishes_is_counted_once(guest):
    attempt = attempt_at(guest, "w-t10")
    finishing = game_of(attempt)
    assert mode_of(finishing).attempt.at_stake
    hints.ask(game_of(attempt), agreed=True)
    actions.play_move(finishing, now(finishing), parse_move("t1-t9"))
    assert results(guest) == [False]


def test_a_hint_leads_to_the_goal_from_off_our_line_too(guest):
    attempt = attempt_at(guest, "t7-t10")
    assert str(solved_hint(game_of(attempt), agreed=True).move) == "t1-t7"
    lost = attempt_at(guest, "w-t10 t2-t9", goal="turn_up 1 3 1")
    hint = solved_hint(game_of(lost), agreed=True)
    assert (hint.move, "out of reach" in hint.message) == (None, True)


def test_a_hint_offers_no_line_that_loses_the_game(guest):
    assert solved_hint(game_of(attempt_at(guest, "s-w")), agreed=True).move is None


def test_leaving_a_puzzle_leads_back_to_it_even_after_a_clear_out(guest, time):
    hard, other = make_puzzle(), make_puzzle()
    left = attempts.start_puzzle(guest, hard)
    time.passes(days=30)
    clear_out()
    assert attempts.start_next(guest, Wanted()) == left
    assert attempts.start_puzzle(guest, other) == left
    actions.give_up(game_of(left), Seen(0))
    assert results(guest) == [False]
    assert attempts.start_next(guest, Wanted()).puzzle == other


def test_a_verdict_comes_with_no_page_waiting_for_it(guest):
    attempt = attempt_at(guest, LOSING)
    for _ in range(2):
        tasks.finish_checks()
        run_jobs()
    assert Attempt.objects.get(pk=attempt.pk).outcome == Outcome.LOSES_GAME


def test_an_unproved_line_counts_when_the_worker_hangs_or_is_gone(guest, time):
    Pulse.objects.update(seen_at=time.now)
    attempt = attempt_at(guest, LOSING)
    # Staying away first does not use up the time that the worker has.
    time.passes(minutes=5)
    outcomes.conclude(attempt)
    assert attempt.outcome == Outcome.CHECKING
    time.passes(seconds=16)
    outcomes.conclude(attempt)
    assert attempt.outcome == Outcome.SOLVED
    run_jobs()
    assert (checked(attempt).outcome, results(guest)) == (Outcome.SOLVED, [True])

    Pulse.objects.all().delete()
    outcomes.conclude(attempt := attempt_at(guest, ANOTHER))
    assert attempt.outcome == Outcome.SOLVED


def test_two_requests_that_both_bring_the_verdict_rate_it_once(guest):
    attempt = attempt_at(guest, ANOTHER)
    stale = Attempt.objects.get(pk=attempt.pk)
    checked(attempt)
    outcomes.conclude(stale)
    assert Result.objects.count() == 1


def test_no_card_moves_by_itself_whatever_the_settings(guest):
    guest.prefer(send_home={"four-by-ten": "every"}, auto_complete=True)
    game = game_of(attempts.start_lesson(guest, LESSONS["four-by-ten-cells"]))
    assert [len(click(game, "t2")) for _ in range(2)] == [1, 1]
    assert not game.is_over


def test_a_relay_that_is_longer_than_the_moves_left_is_refused(guest):
    attempt = play(attempts.start_lesson(guest, LESSONS["four-by-ten-relay"]), "c1-t3")
    Attempt.objects.update(goal="cells 3 4")
    game = game_of(attempt)
    with pytest.raises(RefusedError, match="takes 5 moves, and you have 3 moves left"):
        actions.play_gesture(game, now(game), Gesture(parse_pile("t1"), 3))
    assert game_of(attempt).version == 1


def test_puzzles_stay_out_of_the_history(guest):
    attempt_at(guest, OURS)
    assert not past_games(guest).exists()
