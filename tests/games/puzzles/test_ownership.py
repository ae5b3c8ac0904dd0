"""Puzzles follow a guest into an account, and into its export and its deletion."""

import json

import pytest

from accounts.export import export_json
from accounts.models import Player
from games.coach.models import Mistake
from games.play.modes import mode_of
from games.puzzles import attempts, progress
from games.puzzles.lessons import LESSONS
from games.puzzles.models import Attempt, Exercise, Puzzle, Result
from games.puzzles.ratings import rating_of
from solitaire.tasks import erase_deleted
from tests.support.accounts import log_in, sign_up
from tests.support.coach import pile_wasted, reviewed
from tests.support.games import make_user
from tests.support.puzzles import ASTRAY, OURS, attempt_at, checked, game_of, make_puzzle, play
from tests.support.site import PASSWORD


@pytest.fixture
def everything(guest, workers):
    attempt_at(guest, OURS)
    attempt_at(guest, ASTRAY)
    lesson = LESSONS["number-ten-home"]
    play(attempts.start_lesson(guest, lesson), lesson.solution)
    reviewed(pile_wasted(guest))
    checked(play(attempts.start_exercise(guest, Mistake.objects.get()), "w-t10"))
    attempt_at(guest, "")
    return rating_of(guest)


def test_a_guest_keeps_it_all_on_signing_up_and_finds_it_in_the_export(client, everything):
    sign_up(client)
    player = Player.objects.get()
    assert rating_of(player) == pytest.approx(everything)
    assert attempts.open_rated(player)
    assert progress.course(player, LESSONS["number-ten-home"].rules).done == 1
    data = json.loads("".join(export_json(player.user, player)))
    outcomes = [each["outcome"] for each in data["puzzle_attempts"]]
    assert outcomes == ["solved", "out_of_moves", "solved", "solved", "open"]
    assert data["puzzle_attempts"][1]["rated"]["rating"] == pytest.approx(everything.value)
    assert [each["right_running"] for each in data["exercises"]] == [1]
    assert data["games"][-1]["start"] is None


def test_deleting_the_account_leaves_only_the_puzzles(client, everything):
    sign_up(client)
    client.post("/accounts/delete/", {"password": PASSWORD, "confirm": "on"})
    erase_deleted()
    assert not any(model.objects.exists() for model in (Player, Attempt, Result, Exercise))
    assert sum(Puzzle.objects.values_list("tried", flat=True)) == 2


def test_logging_in_gives_the_rating_of_one_who_played_each_puzzle_once(client, guest):
    account, alone = make_user().player, Player.objects.create()
    shared, begun = make_puzzle(), make_puzzle()
    attempt_at(account, ASTRAY, shared)
    attempt_at(guest, OURS)
    attempt_at(account, OURS, begun)
    attempt_at(guest, OURS, shared)
    repeat = attempt_at(guest, "", begun)
    log_in(client, "Ada@example.org")
    for line in (ASTRAY, OURS, OURS):
        attempt_at(alone, line)
    assert rating_of(account) == pytest.approx(rating_of(alone))
    assert not mode_of(game_of(repeat)).is_losable
    play(repeat, ASTRAY)
    assert account.results.count() == 3


def test_a_guests_miss_stands_against_the_accounts_open_attempt(client, guest):
    account, puzzle = make_user().player, make_puzzle()
    begun = attempt_at(account, "", puzzle)
    attempt_at(guest, ASTRAY, puzzle)
    log_in(client, "Ada@example.org")
    play(begun, OURS)
    assert [each.solved for each in account.results.all()] == [False]
