from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from games.deals.seeds import read_seeds
from games.puzzles.models import FIRST_SUPPLY, GAMES
from games.puzzles.seeds import Seed
from games.rules import Rules, rules_for
from solver.console.arguments import add_jobs, count
from solver.console.base import Tool, replace_text
from solver.console.progress import load_kernels, progress_bar
from solver.console.seeding import candidates
from solver.console.workers import in_order


class Command(Tool):
    help = "Write GAME.jsonl: puzzles with their goals, solutions, themes and first ratings."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("games", nargs="+", metavar="GAME", help=f"one of: {', '.join(GAMES)}")
        parser.add_argument("--folder", type=Path, help="where to write (default seeds/puzzles/)")
        parser.add_argument(
            "--count",
            type=count,
            default=FIRST_SUPPLY,
            metavar="N",
            help=f"puzzles for each game (default {FIRST_SUPPLY})",
        )
        add_jobs(parser)

    def handle(self, *, games: list[str], folder: Path | None, jobs: int, **options: Any) -> None:
        chosen = [rules_for(game) for game in games]
        if other := next((rules for rules in chosen if rules.slug not in GAMES), None):
            raise CommandError(f"{other.name} has no puzzles. These have: {', '.join(GAMES)}.")
        folder = folder or Path(settings.SEEDS_DIR) / "puzzles"
        folder.mkdir(parents=True, exist_ok=True)
        for rules in chosen:
            seeds, path = _find(rules, options["count"], jobs), folder / f"{rules.slug}.jsonl"
            replace_text(path, msgspec.json.Encoder().encode_lines(seeds).decode())
            themes = Counter(theme for seed in seeds for theme in seed.themes)
            shares = ", ".join(f"{number} {theme}" for theme, number in themes.most_common())
            self.stdout.write(f"{path}: {len(seeds)} puzzles ({shares})")
            self.stdout.flush()


def _find(rules: Rules, wanted: int, jobs: int) -> list[Seed]:
    from solver.puzzles.finding import find  # Loads Numba, which `--help` should not wait for.

    load_kernels(rules)
    pooled = {deal.number for deal in read_seeds(rules)}
    numbers = (each for each in candidates(f"puzzles of {rules.slug}") if each not in pooled)
    seeds = []
    with (
        in_order(partial(find, rules), numbers, jobs=jobs, expected=wanted) as answers,
        progress_bar(rules.name, wanted) as advance,
    ):
        for seed in islice(filter(None, answers), wanted):
            seeds.append(seed)
            advance("")
    return seeds
