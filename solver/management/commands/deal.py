from typing import Any

from django.core.management.base import CommandParser

from games.rules import deal, format_board, rules_for
from games.rules.dealing import parse_typed_deal
from solver.console.arguments import GAME_HELP
from solver.console.base import Tool


class Command(Tool):
    help = "Print a deal as text, in the form that solve --board reads."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help=GAME_HELP)
        parser.add_argument("number", metavar="N", help="a deal number, 1 to 2147483647")

    def handle(self, *, game: str, number: str, **options: Any) -> None:
        self.stdout.write(format_board(deal(rules_for(game), parse_typed_deal(number))))
