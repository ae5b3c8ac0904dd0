import json
import time
from typing import TYPE_CHECKING, Any

from django.core.management.base import CommandError, CommandParser

from games.rules import Position, deal, format_board, rules_for
from games.rules.dealing import parse_typed_deal
from solver.console.arguments import GAME_HELP, read_board
from solver.console.base import Tool
from solver.console.progress import load_kernels
from solver.console.workers import in_order
from solver.search import Verdict

if TYPE_CHECKING:
    from solver.search.chances import Analysis, Chance


class Command(Tool):
    help = "Give the chance of winning without peeking, for a position and for each of its moves."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help=GAME_HELP)
        parser.add_argument("deal", nargs="?", metavar="N", help="a deal's number")
        parser.add_argument("--board", metavar="FILE", help="a position; - is standard input")
        parser.add_argument("--json", action="store_true", help="print one JSON line")

    def handle(self, *, game: str, board: str | None, **options: Any) -> None:
        rules = rules_for(game)
        if (options["deal"] is None) == (board is None):
            raise CommandError("Give either a deal number, such as 7, or --board FILE.")
        if board is None:
            number = parse_typed_deal(options["deal"])
            position = deal(rules, number)
        else:
            number, position = None, read_board(rules, board)
        load_kernels(rules, fair=True)
        with in_order(_analyse, [position], jobs=1, expected=1) as answers:
            [(found, seconds)] = answers
        if options["json"]:
            moves = [{"move": str(rated.move), **_fields(rated)} for rated in found.moves]
            about = {"game": rules.slug, "deal": number, "redeals": found.redeals}
            if board is not None:
                about["board"] = format_board(position)
            print(json.dumps({**about, **_fields(found), "seconds": seconds, "moves": moves}))
            return
        basis = f", from {found.redeals} redeals of the unseen cards" if found.redeals else ""
        print(
            f"{rules.name}, {f'deal {number}' if number else 'this board'}: {_words(found)}{basis}"
        )
        for rated in found.moves:
            print(f"  {rated.move!s:<10} {_words(rated)}")
        if board is not None:
            print(f"\nThe board as it was read:\n{format_board(position)}", end="")


def _analyse(position: Position) -> tuple["Analysis", float]:
    # Importing it loads Numba, which `--help` and a mistyped deal should not wait for.
    from solver.search.chances import analyse

    started = time.thread_time()
    return analyse(position), round(time.thread_time() - started, 4)


def _fields(found: "Chance") -> dict[str, Any]:
    ease = None if found.ease is None else round(found.ease, 4)
    return {"chance": round(found.chance, 4), "verdict": found.verdict.value, "ease": ease}


def _words(found: "Chance") -> str:
    if found.verdict is Verdict.WON:
        return f"can be won (proved), ease {found.ease:.0%}"
    if found.verdict is Verdict.LOST:
        return "lost (proved)"
    # 0% or 100% would claim a proof.
    return f"{min(max(found.chance, 0.01), 0.99):.0%} (estimate)"
