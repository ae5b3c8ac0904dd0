import json
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.guides.results import RESULTS
from solver.console.base import Tool, replace_text
from solver.console.results import read_answers, table, updated


class Command(Tool):
    help = "Add runs of solve --json to the results that the rules pages show, and print the table."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "runs", nargs="*", default=[], type=Path, metavar="FILE", help="from solve --json"
        )
        parser.add_argument(
            "--into",
            type=Path,
            default=RESULTS,
            metavar="FILE",
            help="the file to update (default games/guides/results.json)",
        )

    def handle(self, *, runs: list[Path], into: Path, **options: Any) -> None:
        try:
            results = updated(json.loads(into.read_bytes()) if into.exists() else {}, [])
        except (ValueError, KeyError, TypeError):
            raise CommandError(f"{into} is not a file of results.") from None
        if runs:
            results = updated(results, chain.from_iterable(map(read_answers, runs)))
            replace_text(into, json.dumps(results, indent=2) + "\n")
        self.stdout.write(table(results))
