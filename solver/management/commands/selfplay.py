import json
import sys
import textwrap
import time
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from django.core.management.base import CommandParser

from games.rules import deal, replay, rules_for
from solver.console.arguments import GAME_HELP, add_jobs, deal_range
from solver.console.base import Tool
from solver.console.progress import load_kernels, progress_bar
from solver.console.workers import in_order


class Played(NamedTuple):
    game: str
    deal: int
    won: bool
    #: Of CPU.
    seconds: float
    moves: list[str]

    def as_text(self) -> str:
        result = "won in" if self.won else "not won after"
        return f"Deal {self.deal}: {result} {len(self.moves)} moves, {self.seconds:.2f} s"


class Command(Tool):
    help = "Play deals by following the no-peek hints, and say which were won."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help=GAME_HELP)
        parser.add_argument(
            "deals", nargs="+", metavar="DEALS", help="numbers or ranges: 7 100-200"
        )
        add_jobs(parser)
        parser.add_argument("--json", action="store_true", help="print one JSON line per deal")

    def handle(self, *, game: str, deals: list[str], jobs: int, **options: Any) -> None:
        rules, as_json = rules_for(game), options["json"]
        ranges = [deal_range(text) for text in deals]
        total, won, seconds = sum(map(len, ranges)), 0, 0.0
        load_kernels(rules, fair=True)
        work = partial(_play, rules.slug)
        with (
            in_order(work, chain(*ranges), jobs=min(jobs, total), expected=total) as games,
            progress_bar(rules.name, total) as advance,
        ):
            for played in games:
                won, seconds = won + played.won, seconds + played.seconds
                print(json.dumps(played._asdict()) if as_json else played.as_text(), flush=True)
                advance(f"{won} won")
        if total == 1 and not as_json:
            print(textwrap.fill(" ".join(played.moves), width=80, break_on_hyphens=False))
        if total > 1 and (not as_json or sys.stderr.isatty()):
            summary = f"won {won} of {total} ({won / total:.1%}), {seconds / total:.2f} s a game"
            print(f"\n{rules.name}: {summary}", file=sys.stderr if as_json else sys.stdout)


def _play(game: str, number: int) -> Played:
    # Importing it loads Numba, which `--help` and a mistyped deal should not wait for.
    from solver.search.chances.selfplay import hinted_moves

    start, started = deal(rules_for(game), number), time.thread_time()
    line = tuple(hinted_moves(start))
    seconds = round(time.thread_time() - started, 4)
    return Played(game, number, replay(start, line).won, seconds, [str(move) for move in line])
