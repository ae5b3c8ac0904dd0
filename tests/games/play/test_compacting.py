"""A compacted game takes little room, and gives just what it gave before."""

import itertools
import json
import re
import zlib
from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from accounts.deleting import close_account, delete_account
from games.coach.models import Review, Share
from games.jobs.models import Job
from games.play import actions, changes, tasks
from games.play.models import Action, Compaction, Game, PackedActions
from games.play.packing import Entry, pack, unpack
from games.play.record import Record, erase_rows
from games.rules import parse_line
from solitaire.celery import app
from tests.support.coach import PARKING, given_up, play, reviewed
from tests.support.games import fill_pool, make_game, make_user
from tests.support.play import now, solved_hint


def compact():
    call_command("compact", stdout=(out := StringIO()))
    return out.getvalue()


def branched(player):
    """Lost at its seventh move, after an opening, a hint, a side branch and a restart."""
    game = make_game(player, "four-by-ten")
    actions.open_at_table(game)
    play(game, [solved_hint(game).move])
    actions.restart(game, now(game))
    play(game, "t2-c1 t2-c2")
    actions.undo(game, now(game))
    actions.undo(game, now(game))
    play(game, " ".join(PARKING[:8]))
    actions.undo(game, now(game))
    changes.abandon(game)
    return game


@pytest.mark.slow
def test_replay_review_export_and_link_give_what_they_gave(client, time, workers):
    client.force_login(user := make_user())
    reviewed(game := branched(user.player))
    time.passes(seconds=1)
    link = Share.objects.create(game=game, subject="played").get_absolute_url()
    own = game.get_absolute_url()

    def everything():
        pages = [own, f"{own}replay/", f"{own}replay/rescue/", f"{own}review/", "/history/"]
        answers = [*map(client.get, pages), Client().get(link)]
        answers.append(client.post(f"/api/v1/games/{game.pk}/review/"))
        assert {answer.status_code for answer in answers} == {200}
        export = json.loads(client.get("/accounts/export/").getvalue())
        record = Record(Game.objects.get())
        return (
            *(re.sub(r"\b[A-Za-z0-9]{64}\b", "CSRF", answer.text) for answer in answers),
            export | {"exported_at": None},
            record.entries,
            record.positions(range(game.action_count + 1)),
        )

    before = everything()
    assert any(entry.helped for entry in before[-2])
    assert compact() == "Games compacted: 1.\n"
    assert (Action.objects.count(), PackedActions.objects.count()) == (0, 1)
    for later, earlier in zip(everything(), before, strict=True):
        assert later == earlier


@pytest.mark.slow
def test_a_first_review_of_a_compacted_game_is_the_same(guest, workers):
    game = branched(guest)
    first = reviewed(game)
    Review.objects.all().delete()
    Job.objects.all().delete()
    compact()
    assert reviewed(Game.objects.get()) == first


def test_a_won_number_ten_game_packs_into_two_kilobytes(guest):
    [deal] = fill_pool(size=1)
    game = play(make_game(guest, number=deal.number), parse_line(deal.line))
    assert (game.status, game.action_count > 100) == ("won", True)
    compact()
    assert len(PackedActions.objects.get().data) < 2048


def test_a_game_that_was_read_just_before_it_was_compacted_is_still_whole(guest):
    in_hand = given_up(guest, "klondike", "s-w s-w s-w")
    expected = Record(in_hand).entries, Record(in_hand).positions([1, 2])
    compact()
    assert (Record(in_hand).entries, Record(in_hand).positions([1, 2])) == expected
    assert not Record(in_hand).compact()
    assert Game.objects.get().compaction == Compaction.DONE


def test_the_schedule_takes_old_games_and_leaves_recent_and_unfinished_ones(guest, time):
    old, untouched = given_up(guest, "klondike", "s-w"), given_up(guest, "klondike")
    play(make_game(guest, "klondike"), "s-w")
    time.passes(minutes=61)
    given_up(guest, "klondike", "s-w")
    assert tasks.compact_finished.name in app.conf.beat_schedule
    tasks.compact_finished()
    assert set(Game.objects.filter(compaction=Compaction.DONE)) == {old, untouched}
    assert (Action.objects.count(), PackedActions.objects.count()) == (2, 1)
    assert Record(Game.objects.get(pk=untouched.pk)).entries == []


def test_a_backlog_is_done_in_turns(guest, time, monkeypatch):
    for _ in range(3):
        given_up(guest, "klondike", "s-w")
    time.passes(days=1)
    again = []
    monkeypatch.setattr(tasks, "_TURN_SECONDS", 0)
    monkeypatch.setattr(tasks.compact_finished, "delay", again.append)
    tasks.compact_finished()
    [run_ends] = again
    assert PackedActions.objects.count() == 1
    tasks.compact_finished(run_ends - 60)
    assert (PackedActions.objects.count(), again) == (2, [run_ends])


def test_a_turn_ends_even_if_another_process_takes_every_game(guest, time, monkeypatch):
    """Or reviews and live status would wait for as long as `solitaire compact` runs."""
    for _ in range(3):
        given_up(guest, "klondike", "s-w")
    time.passes(days=1)
    alone = Record.compact
    monkeypatch.setattr(Record, "compact", lambda record: alone(record) and alone(record))
    monkeypatch.setattr(tasks, "_TURN_SECONDS", 0)
    monkeypatch.setattr(tasks.compact_finished, "delay", lambda _: None)
    tasks.compact_finished()
    assert PackedActions.objects.count() == 1


@pytest.mark.parametrize("damage", [{"start": "lost"}, {"start": ":??||||"}, {"variant": "gone"}])
def test_a_game_that_cannot_be_read_holds_up_no_other(guest, damage):
    damaged = given_up(guest, "klondike", "s-w")
    given_up(guest, "klondike", "s-w")
    Game.objects.filter(pk=damaged.pk).update(**damage)
    with pytest.raises(CommandError, match="do not replay: 1"):
        compact()
    assert (Action.objects.get().game, PackedActions.objects.count()) == (damaged, 1)


def test_a_game_that_is_half_erased_is_not_reported_as_damaged(db):
    game = given_up((user := make_user()).player, "klondike", "s-w s-w")
    close_account(user)
    erase_rows([game.pk], most=1)
    assert compact() == "Games compacted: 0.\n"


@pytest.mark.parametrize(
    "damage",
    [{"board": "lost"}, {"moves": "t1-t2"}, {"moves": "?"}, {"parent": 2}, {"number": 9}, None],
)
def test_a_game_that_does_not_replay_is_left_whole_and_holds_up_no_other(guest, caplog, damage):
    damaged = given_up(guest, "klondike", "s-w s-w s-w")
    given_up(guest, "klondike", "s-w")
    if damage:
        damaged.actions.filter(number=2).update(**damage)
    else:
        damaged.actions.filter(number=3).delete()
    rows = list(damaged.actions.order_by("pk").values())
    for _ in range(2):
        with pytest.raises(CommandError, match="do not replay: 1"):
            compact()
    assert list(Action.objects.order_by("pk").values()) == rows
    assert PackedActions.objects.get().game != damaged
    assert str(damaged.pk) in caplog.text


class KilledError(BaseException):
    pass


def test_it_can_die_at_any_statement(guest):
    for fatal in itertools.count():
        Game.objects.all().delete()
        game, statements = given_up(guest, "klondike", "s-w s-w"), itertools.count()
        entries = Record(game).entries

        def die(execute, sql, *rest, statements=statements, fatal=fatal):
            if "SAVEPOINT" not in sql and next(statements) == fatal:
                raise KilledError
            return execute(sql, *rest)

        try:
            with connection.execute_wrapper(die):
                compact()
        except KilledError:
            assert Record(Game.objects.get()).entries == entries, fatal
            compact()
            assert (Record(Game.objects.get()).entries, game.actions.count()) == (entries, 0), fatal
        else:
            break
    assert fatal >= 6


def test_deleting_an_account_takes_its_packed_games(db):
    given_up((user := make_user()).player, "klondike", "s-w")
    compact()
    delete_account(user)
    assert not PackedActions.objects.exists()


def test_migrating_back_does_not_drop_packed_games(guest):
    migration = MigrationLoader(None).get_migration("play", "0003_packed_actions")
    first_undone = migration.operations[-1].reverse_code
    first_undone(apps, connection.schema_editor())
    given_up(guest, "klondike", "s-w")
    compact()
    with pytest.raises(CommandError, match="backup"):
        first_undone(apps, connection.schema_editor())


@given(
    st.lists(
        st.tuples(
            st.integers(0, 50),
            st.sampled_from(["s-w", "t3-t7:4 t3-f1"]),
            st.integers(0, 10**12),
            st.booleans(),
            st.datetimes(datetime(2000, 1, 1), datetime(2200, 1, 1), timezones=st.just(UTC)),  # noqa: DTZ001
        )
    )
)
@pytest.mark.slow
def test_any_times_come_back_exactly_even_from_clocks_that_disagree(rows):
    entries = [
        Entry(number, parent % number, *rest) for number, (parent, *rest) in enumerate(rows, 1)
    ]
    assert unpack(pack(entries)) == entries


def test_the_stored_form_stays_readable():
    stored = (
        b'{"format":1,"back":[0,1],"moves":["s-w","t1-t2 t1-f1"],"waits":[86400000001,2500000],'
        b'"off_clock":[86400000,500],"helped":[false,true]}'
    )
    at = datetime(1970, 1, 2, microsecond=1, tzinfo=UTC)
    assert unpack(zlib.compress(stored)) == [
        Entry(1, 0, "s-w", 0, False, at),
        Entry(2, 0, "t1-t2 t1-f1", 2000, True, at + timedelta(seconds=2.5)),
    ]
