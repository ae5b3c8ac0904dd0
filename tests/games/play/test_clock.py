import pytest

from games.play import actions, clock
from games.play.clock import Report
from games.play.models import Game
from tests.support.games import make_game
from tests.support.play import click, now


def seconds():
    return clock.elapsed_ms(Game.objects.get()) / 1000


def test_the_clock_starts_with_the_first_move(guest, time):
    game = make_game(guest)
    clock.present(game)
    time.passes(seconds=20)
    click(game, "s")
    time.passes(seconds=7)
    assert seconds() == 7


def test_pause_stops_the_clock_and_any_move_starts_it(guest, time):
    game = make_game(guest)
    click(game, "s")
    time.passes(seconds=5)
    clock.pause(game)
    clock.present(game)
    time.passes(hours=1)
    assert seconds() == 5

    click(game, "s")
    time.passes(seconds=3)
    assert (seconds(), Game.objects.get().paused) == (8, False)


def test_time_away_is_left_out(guest, time):
    game = make_game(guest)
    click(game, "s")
    time.passes(seconds=5)
    clock.away(game)
    time.passes(days=2)
    clock.present(game)
    time.passes(seconds=1)
    assert seconds() == 6


def test_a_page_that_closed_without_a_word_costs_45_seconds_at_most(guest, time):
    game = make_game(guest)
    click(game, "s")
    time.passes(days=1)
    assert seconds() == 45


def test_a_long_think_at_an_open_page_counts(guest, time):
    game = make_game(guest)
    click(game, "s")
    for _ in range(10):
        time.passes(seconds=30)
        clock.present(game)
    assert seconds() == 300


def test_undo_and_restart_do_not_reset_it(guest, time):
    game = make_game(guest)
    click(game, "s")
    time.passes(seconds=9)
    actions.undo(game, now(game))
    actions.restart(game, now(game))
    assert seconds() == 9


@pytest.fixture
def begun(guest, time):
    game = make_game(guest)
    click(game, "s")
    return game


def test_closing_one_of_two_windows_leaves_the_clock_running(begun, time):
    clock.present(begun, Report("one", 1))
    clock.present(begun, Report("two", 1))
    clock.away(begun, Report("one", 2))
    time.passes(seconds=6)
    clock.away(begun, Report("two", 2))
    time.passes(seconds=20)
    assert seconds() == 6


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("shown_next", [Report("two", 1), Report("one", 3)])
def test_reports_may_arrive_in_either_order(begun, time, order, shown_next):
    clock.present(begun, Report("one", 1))
    for hear, report in [(clock.away, Report("one", 2)), (clock.present, shown_next)][::order]:
        hear(Game.objects.get(), report)
    time.passes(seconds=6)
    assert seconds() == 6


def test_a_window_that_fell_silent_does_not_keep_the_clock_running(begun, time):
    clock.present(begun, Report("crashed", 1))
    for number in (1, 2):
        time.passes(seconds=30)
        clock.present(begun, Report("one", number))
    clock.away(begun, Report("one", 3))
    time.passes(seconds=30)
    assert seconds() == 60


@pytest.mark.parametrize(("shown", "counted"), [(0, 45), (100, 100), (9999, 120)])
@pytest.mark.parametrize("action", ["move", "present"])
def test_a_page_that_was_cut_off_adds_the_time_it_showed_but_can_take_none(
    client, begun, time, action, shown, counted
):
    time.passes(seconds=120)
    fields = {"version": 1, "source": "s", "clock": shown * 1000}
    client.post(f"{begun.get_absolute_url()}{action}/", fields)
    assert seconds() == counted


def test_another_device_that_has_not_heard_of_a_pause_adds_no_time(begun, time):
    time.passes(seconds=6)
    clock.pause(begun, Report("one", 1))
    time.passes(seconds=25)
    clock.present(begun, Report("two", 1, shown_ms=31_000))
    assert seconds() == 6
