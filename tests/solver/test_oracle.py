"""The searches against an exhaustive one that prunes nothing.

For a larger sample, set ORACLE_POSITIONS (for each game) and ORACLE_LIMIT.
"""

import os
from functools import cache
from itertools import accumulate, count, islice
from random import Random

import pytest

from games.rules import (
    FOUNDATION,
    Move,
    apply,
    deal,
    format_board,
    is_safe,
    legal_moves,
    replay,
    verify_for_table,
)
from solver.search import Verdict, hint, prove, solve
from tests.solver.oracle import BUILDING, decided_positions, has_every_card, shape, winnable

SAMPLE = int(os.environ.get("ORACLE_POSITIONS", 150))
LIMIT = int(os.environ.get("ORACLE_LIMIT", 200))
BUDGET = 50_000

pytestmark = [
    pytest.mark.parametrize("rules", BUILDING.values(), ids=BUILDING),
    pytest.mark.slow,
    pytest.mark.xdist_group("oracle"),
]


@cache
def sample(rules):
    """It grows where a kind of position is rare, as losses are on Big FreeCell's whole table."""
    found = []
    for each in islice(decided_positions(rules, seed=1, limit=LIMIT), 3 * SAMPLE):
        found.append(each)
        if len(found) >= SAMPLE and len(kinds(rules, found)) == 4:
            break
    return found


def kinds(rules, found):
    return {(position.rules == rules, won) for position, won in found}


def drawn(position):
    rules = position.rules
    return f"{rules.name} on {rules.piles} piles and {rules.cells} cells\n{format_board(position)}"


def test_the_sample_has_wins_and_losses_on_whole_and_narrow_tables(rules):
    assert all(has_every_card(position) for position, _ in sample(rules))
    assert 0.1 < sum(not won for _, won in sample(rules)) / len(sample(rules)) < 0.8
    assert len(kinds(rules, sample(rules))) == 4


def test_no_verdict_differs(rules):
    for position, won in sample(rules):
        result = solve(position, positions=BUDGET)
        assert result.verdict is (Verdict.WON if won else Verdict.LOST), drawn(position)
        assert replay(position, result.moves).won == won


def test_a_starved_search_says_unknown_and_never_the_wrong_thing(rules):
    rng = Random(1)
    for position, won in sample(rules):
        budget = rng.choice([1, 2, 3, 5, 10, 30, 100])
        result = solve(position, positions=budget, short=rng.random() < 0.3)
        assert result.verdict is not (Verdict.LOST if won else Verdict.WON), drawn(position)
        assert result.positions <= budget


def test_a_proof_is_never_wrong_and_survives_the_table(rules):
    proved = 0
    for position, won in sample(rules)[::3]:
        result = prove(position, positions=2_000)
        assert result.verdict is not (Verdict.LOST if won else Verdict.WON), drawn(position)
        if result.verdict is Verdict.WON:
            proved += bool(verify_for_table(position, result.moves))
    assert proved >= 5


def test_a_safe_card_never_costs_the_win(rules):
    sent = 0
    for position in (position for position, won in sample(rules) if won):
        for source, card in position.tops():
            if position.homes(card) and is_safe(position, card):
                after = apply(position, Move(source, position.homes(card)[0]))
                assert winnable(after, 10 * LIMIT) is not False, f"{card} in {drawn(position)}"
                sent += 1
    assert sent >= 5


def test_hints_are_right_in_endgames(rules):
    for position, won in sample(rules)[::15]:
        result = hint(position)
        assert result.verdict is (Verdict.WON if won else Verdict.LOST), drawn(position)
        assert_leads_straight_to_a_win(position, result)


def test_hints_are_right_after_bad_play(rules):
    """A win is shown by its line. A loss must at least withstand the exhaustive search."""
    verdicts = []
    for position in islice(badly_played(rules), SAMPLE // 30):
        result = hint(position)
        verdicts.append(result.verdict)
        assert_leads_straight_to_a_win(position, result)
        if result.verdict is Verdict.LOST:
            assert not winnable(position, 3 * LIMIT), drawn(position)
        if result.verdict is Verdict.UNKNOWN:
            assert result.best in legal_moves(position)
    assert verdicts.count(Verdict.UNKNOWN) <= len(verdicts) / 2


def badly_played(rules):
    """Follow a winning line for a good way, then move at random, and home only when forced."""
    rng = Random(rules.slug)
    for number in count(1):
        position = deal(rules, number)
        if line := solve(position, positions=BUDGET).moves:
            position = replay(position, line[: int(len(line) * rng.uniform(0.3, 0.7))])
            for _ in range(rng.randint(5, 40)):
                moves = legal_moves(position)
                moves = [move for move in moves if move.target.kind != FOUNDATION] or moves
                position = apply(position, rng.choice(moves)) if moves else position
            yield position


def assert_leads_straight_to_a_win(position, result):
    stops = list(accumulate(result.moves, apply, initial=position))
    assert stops[-1].won == (result.verdict is Verdict.WON)
    assert len(set(map(shape, stops))) == len(stops)
