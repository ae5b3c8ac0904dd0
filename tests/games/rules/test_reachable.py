"""How many positions each game reaches, move by move. A change to the rules core must keep these.

`python -m tests.games.rules.test_reachable` pins a new game, and leaves the others as they are.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from games import rules
from games.rules import VARIANTS, IllegalMoveError, Move, SendHome
from tests.support.site import ROOT

PINS = Path(__file__).with_name("reachable.json")
DEPTH = 3
#: Besides three deals, these shares of the way along a pool's first line. They have empty piles,
#: cards on the foundations and an empty stock, which no deal reaches in a few moves.
SHARES = (0.3, 0.6, 0.9)


def starts(game):
    found = {f"deal {number}": rules.deal(game, number) for number in (1, 2, 11982)}
    with (ROOT / "seeds" / f"{game.slug}.jsonl").open() as seeds:
        seed = json.loads(seeds.readline())
    line = rules.parse_line(seed["moves"])
    for share in SHARES:
        moves = line[: int(share * len(line))]
        name = f"deal {seed['deal']} after {len(moves)} moves"
        found[name] = rules.replay(rules.deal(game, seed["deal"]), moves)
    return found


def counts(start):
    """The new positions at each depth. It stops early where a layer has grown large."""
    seen, layer, found = {start}, {start}, []
    while len(found) < DEPTH and len(layer) < 100:
        layer = {rules.apply(at, move) for at in layer for move in rules.legal_moves(at)} - seen
        seen |= layer
        found.append(len(layer))
    return " ".join(map(str, found))


def answer(ask, *arguments):
    try:
        return ask(*arguments)
    except IllegalMoveError as refusal:
        return str(refusal)


def answers(position):
    """A digest of all that the table asks about a position, with the wording of each refusal."""
    lifts = [(pile, size) for pile in position.piles for size in (1, 2)]
    targets = [*position.piles[::3], rules.STOCK, rules.WASTE, rules.HOME]
    moves = [Move(source, target, size) for source, size in lifts for target in targets]
    said = [
        rules.encode(position),
        rules.visible(position),
        rules.legal_moves(position),
        rules.choices(position),
        [answer(rules.click, position, *lift) for lift in lifts],
        [answer(ask, position, move) for ask in (rules.check, rules.drag) for move in moves],
        [rules.send_home(position, mode) for mode in SendHome],
        [ask(position) for ask in (rules.finish, rules.is_stuck, rules.goes_in_circles)],
    ]
    return sha256(repr(said).encode()).hexdigest()[:12]


def measure(game):
    return {name: [counts(start), answers(start)] for name, start in starts(game).items()}


@pytest.mark.parametrize("slug", VARIANTS)
@pytest.mark.slow
def test_a_game_reaches_the_pinned_positions(slug):
    assert measure(VARIANTS[slug]) == json.loads(PINS.read_text())[slug]


if __name__ == "__main__":
    pins = json.loads(PINS.read_text()) if PINS.exists() else {}
    pins |= {slug: measure(game) for slug, game in VARIANTS.items() if slug not in pins}
    PINS.write_text(json.dumps(pins, indent=1) + "\n")
