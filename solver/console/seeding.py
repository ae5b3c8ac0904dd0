"""The proved deals that ship in `seeds/`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import TypedDict

from django.core.management.base import CommandError

from games.rules import MAX_DEAL, deal, format_line, parse_deal, rules_for
from solver.search import Verdict, prove

from .base import replace_text


class Seed(TypedDict):
    deal: int
    moves: str
    grade: str
    positions: int


def candidates(game: str) -> Iterator[int]:
    """Distinct deal numbers from the whole range, the same ones every time."""
    rng, seen = Random(game), set()
    while True:
        if (number := rng.randint(1, MAX_DEAL)) not in seen:
            seen.add(number)
            yield number


def proved(number: int, *, game: str, budget: int) -> Seed | None:
    result = prove(deal(rules_for(game), number), positions=budget)
    if result.verdict is not Verdict.WON:
        return None
    seed = Seed(deal=number, moves=format_line(result.moves), grade="", positions=result.positions)
    return graded(seed, game=game)


def graded(seed: Seed, *, game: str) -> Seed:
    from solver.search.fair import grade  # Loads Numba, which `--help` should not wait for.

    return {**seed, "grade": grade(deal(rules_for(game), seed["deal"])).grade}


def read_seeds(path: Path) -> list[Seed]:
    seeds = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            seed = json.loads(line)
            seeds.append(seed | {"deal": parse_deal(str(seed["deal"]))})
        except (ValueError, KeyError, TypeError):
            raise CommandError(f"{path}, line {number}: this is not a seed.") from None
    return seeds


def write_seeds(path: Path, seeds: Iterable[Seed]) -> None:
    replace_text(path, "".join(json.dumps(seed) + "\n" for seed in seeds))
