"""Giving times to boards that were made before times were stored. It is noon UTC on 15 June."""

from datetime import UTC, date, datetime, timedelta
from importlib import import_module
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from django.db.migrations.loader import MigrationLoader

from games.daily import days
from games.daily.days import Period
from games.daily.models import Attempt, Board
from games.play.modes import mode_of
from tests.support.games import make_game, make_user

NAME = "0003_store_past_days"
WEST, EAST, GREENWICH = map(ZoneInfo, ["Etc/GMT+12", "Pacific/Kiritimati", "UTC"])


def june(day):
    return date(2020, 6, day)


def closing(day, zone):
    return datetime(2020, 6, day + 1, 2, tzinfo=zone).astimezone(UTC)


@pytest.fixture
def old_site(db, time, settings):
    settings.DAILY_DAYS_AHEAD = 7

    class OldSite:
        def runs_until(self, today):
            for day in range(10, today + 8):
                Board.objects.get_or_create(variant="four-by-ten", day=june(day))

        def starts(self, day, zone):
            time.passes(seconds=1)
            player = make_user(f"Player{Attempt.objects.count()}").player
            times = {"closes_at": closing(day, zone), "created_at": time.now}
            game = make_game(player, "four-by-ten", origin="daily", ranked=True, **times)
            board = Board.objects.get(day=june(day))
            Attempt.objects.create(board=board, player=player, game=game, on_the_day=True)
            return game

        def upgrades(self, zone):
            settings.DAILY_ZONE = zone
            apps = MigrationLoader(None).project_state(("daily", NAME)).apps
            import_module(f"games.daily.migrations.{NAME}").store_past_days(apps, None)
            for one, following in pairwise(Period.objects.order_by("day")):
                assert (following.day, following.opens_at) == (one.day + days.DAY, one.ends_at)
                assert one.opens_at <= one.ends_at <= time.now

    return OldSite()


def test_an_empty_database_gets_no_days(old_site):
    old_site.upgrades(GREENWICH)
    assert not Period.objects.exists()


def test_with_the_same_zone_nothing_changes(old_site):
    zone = ZoneInfo("Europe/Berlin")
    old_site.runs_until(15)
    old_site.starts(12, zone)
    game = old_site.starts(15, zone)
    old_site.upgrades(zone)
    stored = dict(Period.objects.values_list("day", "closes_at"))
    assert stored == {june(day): closing(day, zone) for day in range(10, 16)}
    game.refresh_from_db()
    assert (mode_of(game).is_ranked, game.closes_at) == (True, closing(15, zone))


@pytest.mark.parametrize(("old", "today", "new"), [(WEST, 15, EAST), (EAST, 16, WEST)], ids=str)
def test_a_zone_that_comes_with_the_upgrade_leaves_today_alone(old_site, old, today, new):
    old_site.runs_until(today)
    game = old_site.starts(today, old)
    old_site.upgrades(new)
    game.refresh_from_db()
    assert (days.today(), days.closes_at(june(today))) == (june(today), closing(today, old))
    assert mode_of(game).is_ranked


@pytest.mark.parametrize("played_since", [False, True])
def test_a_game_whose_solution_a_new_zone_had_opened_is_unranked(old_site, played_since):
    old_site.runs_until(15)
    game = old_site.starts(15, WEST)
    old_site.runs_until(16)
    later = played_since and old_site.starts(16, EAST)
    old_site.upgrades(EAST)
    game.refresh_from_db()
    assert days.today() == june(16)
    assert game.attempt.board.is_closed
    assert not mode_of(game).is_ranked
    if later:
        later.refresh_from_db()
        assert mode_of(later).is_ranked


def test_a_board_that_a_new_zone_had_made_current_again_is_closed(old_site):
    old_site.runs_until(16)
    old_site.starts(15, EAST)
    again = old_site.starts(15, WEST)
    old_site.upgrades(WEST)
    again.refresh_from_db()
    assert days.today() == june(16)
    assert not mode_of(again).is_ranked


def test_an_unplayed_day_that_had_closed_in_the_old_zone_stays_closed(old_site):
    old_site.runs_until(16)
    old_site.starts(11, EAST)
    old_site.upgrades(WEST)
    assert days.today() == june(16)
    assert Board.objects.get(day=june(15)).is_closed


def test_a_database_that_lay_unused_catches_up(old_site, time):
    old_site.runs_until(15)
    old_site.starts(15, GREENWICH)
    time.passes(days=400)
    old_site.upgrades(GREENWICH)
    assert days.today() == june(15) + timedelta(days=400)
