from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest
from django.db import connection
from django.urls import reverse

from games.coach import live
from games.coach.live import Status, WayBack
from games.coach.narrowing import Narrowing
from games.coach.views import live as views
from games.jobs.models import Job
from games.jobs.searches import Answer
from games.play import actions
from games.play.record import Record
from games.rules import parse_line
from tests.support.coach import PARKING, play
from tests.support.games import fill_pool, make_game, run_jobs
from tests.support.long_games import long_game
from tests.support.play import now


def settled(game):
    while not (status := live.ask(game)).is_settled:
        run_jobs()
    return status


def post(client, game, **fields):
    return client.post(reverse("coach:status", args=[game.pk]), {"version": game.version, **fields})


def test_a_known_line_needs_no_search_and_counts_as_help(guest):
    deal = fill_pool()[0]
    game = play(make_game(guest, number=deal.number), parse_line(deal.line)[:5])
    assert live.ask(game) == Status(Answer.WON)
    assert not Job.objects.exists()
    game.refresh_from_db()
    assert game.helped


@pytest.mark.slow
def test_the_line_of_one_search_answers_for_later_moves(guest, workers):
    game = make_game(guest)
    assert settled(game) == Status(Answer.WON)
    play(game, parse_line(Job.objects.get().result["moves"])[:5])
    assert live.ask(game) == Status(Answer.WON)


@pytest.mark.slow
def test_the_way_back_leads_to_the_last_winnable_position(client, guest, workers):
    game = play(make_game(guest, "four-by-ten"), " ".join(PARKING[:9]))
    assert settled(game) == Status(Answer.LOST, WayBack(6, is_last=True))

    searches = Job.objects.count()
    assert live.ask(play(game, PARKING[9])) == Status(Answer.LOST, WayBack(6, is_last=True))
    assert Job.objects.count() == searches

    client.post(reverse("coach:rewind", args=[game.pk]), {"version": game.version, "number": 6})
    game.refresh_from_db()
    assert (game.head, live.ask(game)) == (6, Status(Answer.WON))


@pytest.mark.slow
def test_a_position_is_called_the_last_winnable_only_if_the_next_is_proved_lost(guest, workers):
    game = play(make_game(guest, "four-by-ten"), " ".join(PARKING))
    settled(game)
    actions.rewind(game, now(game), 7)
    Job.objects.filter(payload__position=game.board).update(
        result={"verdict": "unknown", "moves": ""}
    )
    assert live.ask(game) == Status(Answer.UNKNOWN)
    actions.redo(game, now(game))
    assert settled(game).way_back == WayBack(6, is_last=False)


def test_a_deal_that_was_never_winnable_has_no_way_back(guest, workers):
    game = play(make_game(guest, "freecell", number=11982), "t1-c1")
    assert settled(game) == Status(Answer.LOST, lost_from_start=True)


def test_a_later_move_replaces_the_waiting_search_and_none_is_on_the_queue_of_hints(guest, workers):
    game = make_game(guest)
    for _ in range(3):
        assert live.ask(play(game, "s-w")).answer is Answer.THINKING
    job = Job.objects.get()
    assert (job.queue, job.payload["position"]) == ("pools", game.board)


def test_nothing_is_searched_when_off_or_overtaken(client, guest, workers):
    game = make_game(guest)
    assert post(client, game).status_code == 204
    guest.prefer(live_status=True)
    assert post(client, play(game, "s-w"), version=0).status_code == 204
    assert not Job.objects.exists()


def test_with_no_worker_it_says_so_and_gives_no_help(client, guest):
    guest.prefer(live_status=True)
    game = make_game(guest)
    assert "unavailable" in post(client, game).text
    game.refresh_from_db()
    assert not game.helped


def test_a_ranked_attempt_gets_none_until_the_player_agrees(client, ranked):
    ranked.player.prefer(live_status=True)
    assert "off in ranked play" in post(client, ranked).text
    ranked.refresh_from_db()
    assert not ranked.helped

    assert "Still winnable" in post(client, ranked, agreed="yes").text
    ranked.refresh_from_db()
    assert ranked.helped


def test_new_searches_are_limited(client, guest, workers, monkeypatch, time):
    monkeypatch.setattr(views, "STATUS_SEARCHES", replace(views.STATUS_SEARCHES, per_player=1))
    guest.prefer(live_status=True)
    game = make_game(guest)
    assert [post(client, game).status_code for _ in range(2)] == [200, 200]
    assert post(client, play(game, "s-w")).status_code == 429


def test_two_tables_of_one_player_take_turns_and_are_charged_once_each(guest, workers):
    games, charge = [make_game(guest, number=n) for n in (1, 2)], Mock(return_value="")
    for _ in range(3):
        assert {live.ask(game, charge=charge).answer for game in games} == {Answer.THINKING}
    for _ in games:
        run_jobs()
        statuses = [live.ask(game, charge=charge) for game in games]
    assert all(status.is_settled for status in statuses)
    assert charge.call_count == 2


def cost_of_a_poll(game):
    """The status, and the steps that SQLite takes for it, in hundreds."""
    steps = Mock(return_value=0)
    connection.connection.set_progress_handler(steps, 100)
    try:
        return live.ask(game), steps.call_count
    finally:
        connection.connection.set_progress_handler(None, 0)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts its steps.")
@pytest.mark.parametrize(("parked", "answer"), [(3, Answer.WON), (9, Answer.LOST)])
@pytest.mark.slow
def test_a_poll_costs_no_more_in_a_long_game(guest, workers, parked, answer):
    costs = []
    for length in (100, 10_000):
        game = long_game(guest, parked=parked, length=length)
        settled(game)
        # With no player, the searches' lines cannot answer without a look at the record.
        Job.objects.update(player=None)
        status, steps = cost_of_a_poll(game)
        assert status.answer is answer
        costs.append(steps)
    assert costs[1] <= 2 * costs[0]


def test_the_way_back_is_found_far_behind_and_playing_on_needs_no_new_search(guest, workers):
    game = long_game(guest, parked=9, length=301)
    assert settled(game).way_back == WayBack(6, is_last=True)
    searches = Job.objects.count()
    assert live.ask(play(game, PARKING[9])).way_back == WayBack(6, is_last=True)
    assert Job.objects.count() == searches


def test_the_remembered_line_follows_undo_and_new_branches(guest):
    game, random = make_game(guest, "klondike"), Random(1)
    for _ in range(25):
        record = Record(game)
        line = [0, *(action.number for action in record.line_to(game.head))]
        latest = record.latest_numbers(4)
        assert (latest, list(record.all_numbers(latest=latest))) == (line[-4:], line)
        if game.head:
            actions.rewind(game, now(game), random.choice(line[-7:-1]))
        for _ in range(random.randrange(9)):
            play(game, "s-w" if game.position.stock else "w-s")


@pytest.mark.parametrize("last_won", [-1, 0, 1, 511, 512, 700, 998])
def test_a_longer_line_is_narrowed_through_the_same_places(last_won):
    def searched(length):
        line = Narrowing(length, {length - 1: Answer.LOST})
        while (at := line.next_for_win(growing=True)) is not None:
            line.verdicts[at] = Answer.WON if at <= last_won else Answer.LOST
        assert line.first_lost == last_won + 1
        return set(line.verdicts) - {length - 1}

    assert searched(1010) == searched(1020)
    assert len(searched(1010)) <= 11
