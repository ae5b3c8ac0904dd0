"""No pruning of the cells search loses a win, on positions at the very edge of winnable.

For a larger sample, set CELLS_EDGES (for each table) and CELLS_LIMIT.
"""

import os
from dataclasses import replace
from functools import cache
from itertools import count, islice
from random import Random

import numba
import numpy as np
import pytest

from games.rules import DECK, VARIANTS, apply, deal, format_board, legal_moves, verify
from solver.search.cells import search
from solver.search.cells.best_first import EXHAUSTED, best_first
from solver.search.cells.layout import lay_out
from solver.search.cells.passes import proving_sights
from solver.search.cells.records import EXACT
from solver.search.cells.weights import style_for
from solver.search.result import Verdict

EDGES = int(os.environ.get("CELLS_EDGES", 6))
LIMIT = int(os.environ.get("CELLS_LIMIT", 20_000))

TABLES = {slug: rules for slug, rules in VARIANTS.items() if rules.cells}
TABLES |= {
    "two cells, cards come back": replace(TABLES["freecell"], cells=2, take_back=True),
    "kings only, cards come back": replace(TABLES["four-by-ten"], kings_only=True),
    "two decks, cards come back": replace(TABLES["big-freecell"], cells=6, take_back=True),
}

pytestmark = [
    pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES),
    pytest.mark.slow,
    pytest.mark.xdist_group("prunings"),
]


@numba.njit
def plain_search(start, piles, cells, fits, take_back, limit):
    """Try every single move: 1 if that wins, 0 if not, -1 if there are too many positions.

    A position has a row for each pile, cell and foundation: its height, then its cards.
    """
    homes, seen, pending = piles + cells, {0}, [start]
    while pending:
        if len(seen) > limit:
            return -1
        rows = pending.pop()
        if not rows[:homes, 0].any():
            return 1
        for source in range(len(rows) if take_back else homes):
            card = rows[source, rows[source, 0]]
            for target in range(len(rows) if source < homes else homes):
                height = rows[target, 0]
                if target < piles:
                    legal = fits[card, rows[target, height]]
                elif target < homes:
                    legal = height == 0
                else:
                    legal = card == (height + 1) * 4 + (target - homes) % 4
                if card and legal and source != target:
                    moved = rows.copy()
                    moved[source, 0] -= 1
                    moved[target, 0], moved[target, height + 1] = height + 1, card
                    key = fingerprint(moved, piles, homes)
                    if key not in seen:
                        seen.add(key)
                        pending.append(moved)
    return 0


@numba.njit
def fingerprint(rows, piles, homes):
    total = 0
    for row in range(len(rows)):
        value = 1 + (row >= piles) + (row >= homes)
        for at in range(rows[row, 0]):
            value = (value + rows[row, at + 1]) * 0x2545F4914F6CDD1D
            value ^= value >> 29
        total += value
    return total


def plainly_winnable(position):
    rules = position.rules
    places = [position.cards(pile) for pile in position.piles if pile.slot >= 0]
    rows = np.zeros((len(places), max(map(len, places)) + 14), np.int8)
    for row, cards in zip(rows, places, strict=True):
        row[: len(cards) + 1] = len(cards), *cards
    fits = np.zeros((max(DECK) + 1,) * 2, bool)
    for card in DECK:
        fits[card, [*rules.parents[card]]], fits[card, 0] = True, rules.fills_space(card)
    found = plain_search(rows, rules.piles, rules.cells, fits, rules.take_back, LIMIT)
    return None if found < 0 else bool(found)


def careless_games(rules):
    """Follow a winning line some way, then play at random until the search calls it lost."""
    rng = Random(rules.slug)
    for number in count(1):
        position = deal(rules, number)
        line = search(position, positions=LIMIT).moves
        assert not line or verify(position, line)
        for move in line[: rng.randrange(len(line) * 2 // 3 + 1)]:
            position = apply(position, move)
        for _ in range(30 if line else 0):
            after = apply(position, rng.choice(legal_moves(position)))
            result = search(after, positions=LIMIT)
            if result.verdict is Verdict.LOST:
                yield position, after
            if result.verdict is not Verdict.WON or after.won:
                break
            position = after
            verify(position, result.moves)


@cache
def edges(rules):
    """Pairs of a won position and one that is called lost, a single move apart."""
    return list(islice(careless_games(rules), EDGES))


def test_a_plain_search_agrees_with_every_loss(rules):
    verdicts = []
    for _, lost in edges(rules):
        verdicts.append(plainly_winnable(lost))
        assert not verdicts[-1], format_board(lost)
    print(f"{verdicts.count(False)} of {EDGES} losses were searched to the end")
    assert verdicts.count(False) >= EDGES // 3


def test_the_plain_search_can_find_a_win(rules):
    position, _ = edges(rules)[0]
    for move in search(position, positions=10 * LIMIT).moves[:-3]:
        position = apply(position, move)
    assert plainly_winnable(position._replace(rules=replace(rules, take_back=False)))


def test_no_move_leads_from_a_loss_to_a_win(rules):
    """A hole in the prunings would show somewhere as a lost position next to a won one."""
    rng = Random(1)
    for _, position in edges(rules):
        for _ in range(8):
            if moves := legal_moves(position):
                position = apply(position, rng.choice(moves))
                verdict = search(position, positions=LIMIT).verdict
                assert verdict is not Verdict.WON, format_board(position)


def test_no_pass_that_can_prove_a_loss_misses_a_narrow_win(rules):
    for won, _ in edges(rules):
        for sight in (EXACT, *proving_sights(rules)):
            games = lay_out(won, style_for(rules).to_win, eager=False, sight=sight)
            assert best_first(games, rules.piles, LIMIT).status != EXHAUSTED, format_board(won)
