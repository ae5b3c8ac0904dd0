"""Reading what was typed on the command line."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from django.core.management.base import CommandError

from games.rules import (
    MAX_BOARD_BYTES,
    VARIANTS,
    Position,
    Rules,
    decode_board,
    parse_board,
)
from games.rules.dealing import parse_typed_deal
from games.rules.errors import excerpt

GAME_HELP = f"one of: {', '.join(VARIANTS)}"
MAX_JOBS = 256


def add_budget(parser: ArgumentParser, default: int) -> None:
    parser.add_argument(
        "--positions",
        type=count,
        default=default,
        metavar="N",
        help=f"the most positions to store for one deal (default {default:,})",
    )
    add_jobs(parser)


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=_jobs, default=1, metavar="N", help="deals to search at once (default 1)"
    )


def count(text: str) -> int:
    """A whole number from 1 up, with or without separators: `30,000,000`."""
    if not re.fullmatch(r"[1-9](\d{0,17}|\d{0,2}([,_]\d{3}){1,5})", text, re.ASCII):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not a whole number from 1 up.")
    return int(re.sub("[,_]", "", text))


def deal_range(text: str) -> range:
    """`7` or `100-200`, each number as the solver page takes it."""
    ends = re.fullmatch(r"([^-–]+)[-–]([^-–]+)", text)
    first, last = map(parse_typed_deal, ends.groups() if ends else (text, text))
    if last < first:
        raise CommandError(f"The range {text} runs backwards. Write {last}-{first}.")
    return range(first, last + 1)


def read_board(rules: Rules, name: str) -> Position:
    # One byte too many is enough to refuse an endless input.
    if name == "-":
        data = sys.stdin.buffer.read(MAX_BOARD_BYTES + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(MAX_BOARD_BYTES + 1)
    return parse_board(rules, decode_board(data))


def _jobs(text: str) -> int:
    if (jobs := count(text)) > MAX_JOBS:
        raise ArgumentTypeError(f"at most {MAX_JOBS} deals can be searched at once.")
    return jobs
