import sys
import textwrap
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.rules import Position, Rules, format_board, rules_for
from solver.console.answers import DealAnswer, answer_for
from solver.console.arguments import GAME_HELP, add_budget, deal_range, read_board
from solver.console.base import Tool
from solver.console.memory import check_fits
from solver.console.progress import load_kernels, progress_bar
from solver.console.tally import Tally
from solver.console.workers import in_order
from solver.search import DEFAULT_POSITIONS


class Command(Tool):
    help = "Say whether deals, or a board in a file, can be won, and how."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help=GAME_HELP)
        parser.add_argument(
            "deals", nargs="*", default=[], metavar="DEALS", help="numbers or ranges: 7 100-200"
        )
        parser.add_argument("--board", metavar="FILE", help="a position; - is standard input")
        add_budget(parser, DEFAULT_POSITIONS)
        parser.add_argument(
            "--short", action="store_true", help="spend the rest of the budget on a shorter line"
        )
        parser.add_argument("--json", action="store_true", help="print one JSON line per deal")

    def handle(self, *, game: str, positions: int, jobs: int, short: bool, **options: Any) -> None:
        rules = rules_for(game)
        boards, total = _boards(rules, options["deals"], options["board"])
        jobs = min(jobs, total)
        check_fits(rules, positions, jobs)
        load_kernels(rules)
        read = boards[0] if isinstance(boards, list) else None
        work = partial(answer_for, game=game, budget=positions, short=short)
        with in_order(work, boards, jobs=jobs, expected=total) as answers:
            _report(answers, rules.name, total, as_json=options["json"], read=read)


def _boards(
    rules: Rules, deals: list[str], board: str | None
) -> tuple[Iterator[int] | list[Position], int]:
    """What is to be solved, and how many."""
    if bool(deals) == (board is not None):
        raise CommandError("Give either deal numbers, such as 7 100-200, or --board FILE.")
    if board is not None:
        return [read_board(rules, board)], 1
    ranges = [deal_range(text) for text in deals]
    return chain(*ranges), sum(map(len, ranges))


def _report(
    answers: Iterator[DealAnswer], title: str, total: int, *, as_json: bool, read: Position | None
) -> None:
    board = format_board(read) if read else ""
    tally = Tally()
    # Plain `print` follows the progress bar's redirection, which keeps lines clear of the bar.
    with progress_bar(title, total) as advance:
        for answer in answers:
            tally.add(answer)
            print(answer.as_json(board) if as_json else answer.as_text(), flush=True)
            advance(tally.counts())
    if total == 1 and not as_json and answer.moves:
        print(textwrap.fill(" ".join(answer.moves), width=80, break_on_hyphens=False))
    if board and not as_json:
        print(f"\nThe board as it was read:\n{board}", end="")
    if total > 1 and (not as_json or sys.stderr.isatty()):
        print(f"\n{title}, {tally.summary()}", file=sys.stderr if as_json else sys.stdout)
