import pytest

from accounts.models import Player
from games.play import changes
from games.play.models import Origin, Status
from games.stats.figures import Figures, statistics
from games.stats.templatetags.stats import per_cent
from tests.support.games import make_game
from tests.support.play import click


def test_each_game_has_its_own_figures(guest, played):
    played("wwwl", clock_ms=90_000, move_count=150)
    played("l", "freecell")
    played("w", clock_ms=61_000, move_count=170)
    played("luw", "klondike", clock_ms=1000, move_count=5)
    played("uw", clock_ms=99_000, move_count=140)
    found = statistics(guest)
    assert found.by_game["number-ten"] == Figures(
        played=7,
        won=5,
        lost=1,
        current_streak=2,
        best_streak=3,
        best_time_ms=61_000,
        fewest_moves=140,
    )
    assert found.by_game["number-ten"].win_rate == 5 / 6
    assert found.by_game["freecell"] == Figures(1, 0, 1, 0, 0, None, None)
    assert found.by_game["emperor"].win_rate is None
    assert (found.overall.played, found.overall.unfinished) == (11, 2)


def test_a_game_counts_from_its_first_move(guest):
    untouched, begun = make_game(guest), make_game(guest)
    click(begun, "s")
    changes.abandon(untouched)
    assert statistics(guest).overall == Figures(1, 0, 0, 0, 0, None, None)
    changes.abandon(begun)
    assert statistics(guest).overall == Figures(1, 0, 1, 0, 0, None, None)


def test_streaks_go_by_when_games_ended(guest, played, time):
    (old,) = played("u")
    played("l")
    time.passes(minutes=1)
    old.status, old.finished_at = Status.WON, time.now
    old.save()
    assert statistics(guest).overall.current_streak == 1


def test_practice_and_other_players_are_left_out(guest, played, time):
    played("w", origin=Origin.PRACTICE)
    make_game(Player.objects.create(), started_at=time.now)
    assert statistics(guest).overall.played == 0


@pytest.mark.parametrize(
    ("share", "text"), [(0, "0%"), (0.001, "1%"), (2 / 3, "67%"), (0.999, "99%"), (1, "100%")]
)
def test_only_a_perfect_record_is_100_per_cent(share, text):
    assert per_cent(share) == text
