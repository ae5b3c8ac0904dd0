"""The shipped puzzles, and the command that writes them."""

import json
from random import Random

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from games.deals.seeds import read_seeds
from games.puzzles.lessons import LESSONS
from games.puzzles.models import GAMES
from games.puzzles.themes import Theme
from games.rules import VARIANTS, Unseen, deal, decode, encode, parse_line, replay
from games.rules.goals import parse_goal
from solver.puzzles.finding import can_be_hurried, can_be_parked
from solver.puzzles.ideas import themes_of
from tests.support.puzzles import shipped


@pytest.mark.slow
@pytest.mark.parametrize("slug", GAMES)
def test_every_one_replays_from_its_deal_through_its_goal_to_a_win(slug):
    rules, seeds = VARIANTS[slug], shipped(slug)
    assert len({seed.deal for seed in seeds} - {each.number for each in read_seeds(rules)}) == 500
    for seed in seeds:
        position = replay(deal(rules, seed.deal), parse_line(seed.before))
        goal, solution = parse_goal(seed.goal), parse_line(seed.solution)
        assert encode(position) == seed.position
        assert 3 <= len(solution) == goal.moves <= 12
        assert not goal.is_met(replay(position, solution[:-1]))
        assert goal.is_met(end := replay(position, solution))
        assert replay(end, parse_line(seed.after)).won


@pytest.mark.parametrize("slug", GAMES)
def test_every_one_needs_an_idea_and_no_hidden_card(slug):
    for seed in shipped(slug):
        position, goal = decode(VARIANTS[slug], seed.position), parse_goal(seed.goal)
        assert seed.themes
        assert not can_be_hurried(position, goal)
        assert not can_be_parked(position, goal)
        other = Unseen.of(position).redealt(position, Random(seed.deal))
        assert goal.is_met(replay(other, parse_line(seed.solution)))


def test_the_main_games_have_every_theme():
    seeds = shipped("number-ten") + shipped("four-by-ten")
    assert all(sum(theme in seed.themes for seed in seeds) >= 20 for theme in Theme)


@pytest.mark.parametrize(
    ("key", "themes"),
    [
        ("number-ten-home", []),
        ("number-ten-order", [Theme.UNCOVER]),
        ("four-by-ten-cells", []),
        ("four-by-ten-relay", [Theme.UNCOVER]),
        ("four-by-ten-space", [Theme.EMPTY_PILE]),
        ("four-by-ten-take-back", [Theme.TAKE_BACK]),
    ],
)
def test_themes_of_lines_whose_idea_is_known(key, themes):
    lesson = LESSONS[key]
    goal, solution = parse_goal(lesson.goal), parse_line(lesson.solution)
    assert themes_of(lesson.position, goal, solution) == themes


@pytest.mark.slow
@pytest.mark.parametrize("slug", GAMES)
def test_the_command_writes_the_shipped_file_again(slug, tmp_path):
    call_command("puzzles", slug, "--count", "1", "--folder", str(tmp_path))
    folders = (tmp_path, settings.SEEDS_DIR / "puzzles")
    written, first = ((each / f"{slug}.jsonl").read_text().splitlines()[0] for each in folders)
    assert written == first
    assert {"deal", "before", "solution", "after"} <= json.loads(written).keys()


def test_the_command_names_the_games_that_have_puzzles():
    with pytest.raises(CommandError, match="These have: number-ten"):
        call_command("puzzles", "klondike")
