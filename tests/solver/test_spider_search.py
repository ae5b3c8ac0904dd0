"""Spider's search. For a larger sample, set ORACLE_POSITIONS (for each game) and ORACLE_LIMIT."""

import os
import tracemalloc
from collections import Counter
from functools import cache
from itertools import accumulate, islice
from random import Random

import pytest

from games.rules import VARIANTS, apply, deal, format_board, replay
from solver.search import Verdict, hint, solve
from solver.search.spider import bytes_needed
from solver.search.spider.driver import one_pass
from solver.search.spider.weights import SEARCH
from tests.games.rules.test_spider import spider
from tests.solver.spider_endgames import endgame, reachable

SAMPLE = int(os.environ.get("ORACLE_POSITIONS", 200))
LIMIT = int(os.environ.get("ORACLE_LIMIT", 150))
BUDGET = 100_000
GAMES = {slug: rules for slug, rules in VARIANTS.items() if rules.family == "spider"}
FOUR_SUITS = GAMES["spider-four-suits"]

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("spider")]
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


@cache
def sample(rules):
    """Endgames, with the search's answers. `solve` has replayed the wins."""
    rng = Random(rules.slug)
    positions = [endgame(rules, rng) for _ in range(SAMPLE)]
    return [(position, solve(position, positions=BUDGET)) for position in positions]


@every_game
def test_a_proof_meets_exactly_the_positions_of_the_exhaustive_search(rules):
    sizes = {False: [], True: []}
    for position, result in sample(rules):
        if result.verdict is Verdict.LOST:
            reached = list(islice(reachable(position), LIMIT + 1))
            assert not any(each.won for each in reached), format_board(position)
            if len(reached) <= LIMIT and not any(map(is_stranded, reached)):
                proof = one_pass(position, SEARCH, BUDGET, every_move=True)
                assert proof.stored == len(reached), format_board(position)
                sizes[bool(position.stock)].append(len(reached))
    assert min(map(max, sizes.values())) > 20


def is_stranded(position):
    return position.stock and sum(map(len, position.tableau)) < 10


@every_game
def test_endgames_are_decided(rules):
    verdicts = Counter(result.verdict for _, result in sample(rules))
    assert verdicts[Verdict.UNKNOWN] <= SAMPLE / 50
    assert min(verdicts[Verdict.WON], verdicts[Verdict.LOST]) >= SAMPLE / 10


@every_game
def test_a_starved_search_says_unknown_and_never_the_wrong_thing(rules):
    rng = Random(1)
    for position, whole in sample(rules):
        budget = rng.choice([1, 2, 3, 5, 10, 30, 100, 300])
        result = solve(position, positions=budget, short=rng.random() < 0.3)
        assert result.verdict in (whole.verdict, Verdict.UNKNOWN), format_board(position)
        assert result.positions <= budget


def with_suits_left(left, position):
    return position._replace(foundations=(1,) * (8 - left) + (0,) * left)


def test_a_row_that_can_never_be_dealt_is_a_loss():
    piles = ("KS QS JS TS 9S", "8S", "7S", "6S", "5S")
    stranded = with_suits_left(1, spider(*piles, stock="4S 3S 2S AS", rest=""))
    assert solve(stranded, positions=10).verdict is Verdict.LOST


def test_a_suit_waits_if_the_next_row_needs_its_cards():
    piles = ("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS", "KH QH JH")
    stock = "TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
    assert solve(with_suits_left(2, spider(*piles, stock=stock, rest=""))).verdict is Verdict.WON


def test_a_proof_splits_runs_that_other_passes_leave_whole():
    position = spider("AS:KS 5S 4S", "QS:3S 5H", "JS:KH", stock="")
    assert one_pass(position, SEARCH, 100).stored == 1
    assert one_pass(position, SEARCH, 100, every_move=True).stored > 1


@every_game
def test_most_deals_are_won_on_a_small_budget(rules):
    verdicts = [solve(deal(rules, number), positions=70_000).verdict for number in range(1, 21)]
    assert verdicts.count(Verdict.WON) >= (15 if rules.suits == 4 else 20)


@every_game
def test_a_hint_is_short_and_passes_no_position_twice(rules):
    starts = [deal(rules, number) for number in (1, 2, 3)]
    lines = [hint(start).moves for start in starts]
    for start, line in zip(starts, lines, strict=True):
        assert replay(start, line).won
        shapes = [stop.shape for stop in accumulate(line, apply, initial=start)]
        assert len(set(shapes)) == len(shapes)
    assert sum(map(len, lines)) < sum(len(solve(start).moves) for start in starts)


def test_a_search_takes_the_memory_that_it_declares():
    position = deal(FOUR_SUITS, 1)
    solve(position, positions=10)
    tracemalloc.start()
    one_pass(position, SEARCH, 100_000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak == pytest.approx(bytes_needed(FOUR_SUITS, 100_000), rel=0.01)
