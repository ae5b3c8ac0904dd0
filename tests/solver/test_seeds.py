"""The pools that ship, and the command that writes them."""

import json
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from games.rules import MAX_DEAL, VARIANTS, deal, parse_line, verify_for_table
from solver.search.fair import grade

pytestmark = pytest.mark.slow


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_every_seed_wins_at_the_table(rules):
    seeds = read(Path(settings.SEEDS_DIR) / f"{rules.slug}.jsonl")
    assert len({seed["deal"] for seed in seeds}) == len(seeds) == 500
    assert {seed["deal"] * 10 // MAX_DEAL for seed in seeds} == set(range(10))
    for seed in seeds:
        assert verify_for_table(deal(rules, seed["deal"]), parse_line(seed["moves"]))


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_the_grades_are_those_of_todays_fair_player(rules):
    """If not, run `solitaire seeds --regrade GAME`."""
    seeds = read(Path(settings.SEEDS_DIR) / f"{rules.slug}.jsonl")
    assert {seed["grade"] for seed in seeds} == {"easy", "medium", "hard"}
    for seed in seeds[::50]:
        assert grade(deal(rules, seed["deal"])).grade == seed["grade"]


def test_the_command_writes_the_same_proved_deals_every_time(tmp_path):
    for folder in "ab":
        call_command("seeds", "four-by-ten", count=4, folder=tmp_path / folder)
    seeds = read(tmp_path / "a" / "four-by-ten.jsonl")
    assert seeds == read(tmp_path / "b" / "four-by-ten.jsonl")
    assert len(seeds) == 4
    for seed in seeds:
        verify_for_table(deal(VARIANTS["four-by-ten"], seed["deal"]), parse_line(seed["moves"]))


def test_regrading_changes_only_the_grade(tmp_path):
    path = tmp_path / "klondike.jsonl"
    path.write_text('{"deal": 5, "moves": "s-w", "grade": "", "note": "kept"}\n')
    call_command("seeds", "klondike", regrade=True, folder=tmp_path)
    expected = grade(deal(VARIANTS["klondike"], 5)).grade
    assert read(path) == [{"deal": 5, "moves": "s-w", "grade": expected, "note": "kept"}]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"positions": 1, "count": 1}, "Only 0 of 50 deals"), ({"regrade": True}, "line 1")],
)
def test_a_failure_leaves_the_old_file(tmp_path, options, cause):
    path = tmp_path / "freecell.jsonl"
    path.write_text("old\n")
    with pytest.raises(CommandError, match=cause):
        call_command("seeds", "freecell", folder=tmp_path, **options)
    assert path.read_text() == "old\n"
