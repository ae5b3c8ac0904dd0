"""Grades of deals."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from games.deals.seeds import read_seeds
from games.rules import VARIANTS, deal
from solver.search.fair import grade
from solver.search.fair.grading import THRESHOLDS_FILE, winnable_deals

pytestmark = pytest.mark.slow


def assert_every_grade_is_common(found):
    grades = Counter(found)
    assert min(grades["easy"], grades["medium"], grades["hard"]) >= len(found) / 8 > 0, grades


def test_thresholds_ship_for_every_game():
    """If not, run `python -m tests.benchmarks.fair_thresholds`."""
    thresholds = json.loads(THRESHOLDS_FILE.read_text())
    assert thresholds.keys() == VARIANTS.keys()
    assert all(0 < medium < easy <= 1 for medium, easy in thresholds.values())


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_every_grade_is_common_among_winnable_deals(rules):
    """test_seeds.py holds the seeds' grades to today's player."""
    assert_every_grade_is_common([seed.grade for seed in read_seeds(rules)])


def test_a_new_variant_is_graded_without_thresholds():
    deals = winnable_deals(replace(VARIANTS["number-ten"], slug="nine", pile_sizes=(4,) * 9), 1)
    assert_every_grade_is_common([grade(each).grade for each in islice(deals, 24)])


def test_a_grade_is_the_same_every_time_and_follows_the_wins():
    deals = [deal(VARIANTS["number-ten"], number) for number in range(1, 16)]
    grades = [grade(each) for each in deals]
    assert [grade(each) for each in deals[::-5]] == grades[::-5]
    easy, hard = (
        [each.win_rate for each in grades if each.grade == name] for name in ("easy", "hard")
    )
    assert min(easy) > max(hard)


def test_a_variant_too_large_for_the_kernel_is_refused():
    with pytest.raises(ValueError, match="23 piles and cells"):
        grade(deal(replace(VARIANTS["freecell"], slug="roomy", cells=16), 1))
