"""The solver's answers on a few deals of each game. Only tuning a search may change them.

`python -m tests.solver.test_pinned_answers` pins the games that the file lacks.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from games.rules import VARIANTS, deal, format_line, play
from solver.search import prove, solve
from solver.search.fair import fair_move, grade

PINS = Path(__file__).with_name("pinned_answers.json")
BUDGET = 20_000
FAIR_MOVES = 12
#: Deals that cannot be won.
LOST = {"freecell": 11_982, "four-by-ten": 101_384, "klondike": 8}


def summary(result):
    line = sha256(format_line(result.moves).encode()).hexdigest()[:12]
    moves = f"{len(result.moves)} moves {line}" if result.moves else f"best move {result.best}"
    return f"{result.verdict}, {result.positions} positions, {moves}"


def fair_line(position):
    moves = []
    while len(moves) < FAIR_MOVES and (move := fair_move(position)):
        moves.append(move)
        position = play(position, move)
    return format_line(moves)


def measure(rules):
    found = {f"solve {n}": summary(solve(deal(rules, n), positions=BUDGET)) for n in (1, 2, 3)}
    if number := LOST.get(rules.slug):
        found[f"solve {number}"] = summary(solve(deal(rules, number), positions=100_000))
    position = deal(rules, 4)
    if position.stock:
        turned = position._replace(stock=(), waste=position.stock[::-1])
        found["solve 4 with the whole stock turned"] = summary(solve(turned, positions=BUDGET))
    difficulty = grade(position)
    return found | {
        "solve 4 in 50 positions": summary(solve(position, positions=50)),
        "prove 4": summary(prove(position, positions=BUDGET)),
        "fair moves 4": fair_line(position),
        "grade 4": f"{difficulty.grade}, {difficulty.win_rate}",
    }


@pytest.mark.parametrize("slug", VARIANTS)
@pytest.mark.slow
def test_the_solver_gives_the_pinned_answers(slug):
    assert measure(VARIANTS[slug]) == json.loads(PINS.read_text())[slug]


if __name__ == "__main__":
    pins = json.loads(PINS.read_text()) if PINS.exists() else {}
    pins |= {slug: measure(rules) for slug, rules in VARIANTS.items() if slug not in pins}
    PINS.write_text(json.dumps(pins, indent=1) + "\n")
