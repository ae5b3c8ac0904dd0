from functools import reduce

import pytest

from games.play.keys import MOST_KEYS, MOST_WINDOWS, is_known, remember


def known(played, asked):
    keys = reduce(remember, played, "")
    return [key for key in asked if is_known(keys, key)]


def test_only_the_keys_that_were_played_are_known():
    played = ["a-1", "a-3", "b-2", "a-12", "plain", "two-dashes-4"]
    assert known(played, [*played, "a-2", "b-1", "a", "a-", "dashes-4", ""]) == played


def test_the_oldest_keys_of_a_window_are_forgotten():
    played = [f"a-{count}" for count in range(MOST_KEYS + 2)]
    assert known(played, played) == played[2:]


def test_the_window_that_played_longest_ago_is_forgotten():
    played = ["a-1", "b-1", "a-2", *(f"other{n}-1" for n in range(MOST_WINDOWS - 1))]
    assert known(played, ["a-1", "a-2", "b-1"]) == ["a-1", "a-2"]


@pytest.mark.parametrize("key", ["first-7", "plain"])
def test_keys_that_were_stored_one_for_each_window_are_still_known(key):
    assert is_known("first-7 plain", key)
    assert is_known(remember("first-7 plain", "first-8"), key)
