"""The search for games with cells, on deals whose verdicts are known and on odd positions."""

from dataclasses import replace
from statistics import median

import pytest

from games.deals.seeds import read_seeds
from games.rules import (
    DECK,
    FOUNDATION,
    VARIANTS,
    Position,
    deal,
    legal_moves,
    replay,
    verify,
    verify_for_table,
)
from solver.search.cells import search
from solver.search.result import Verdict

FOUR_BY_TEN, FREECELL = VARIANTS["four-by-ten"], VARIANTS["freecell"]
MILLION = 1_000_000
every_game = pytest.mark.parametrize(
    "rules", [rules for rules in VARIANTS.values() if rules.cells], ids=lambda rules: rules.slug
)


def winning_line(position, positions=MILLION, **options):
    return verify(position, search(position, positions=positions, **options).moves)


@pytest.mark.parametrize(
    "number", [9, 10, 21, 35, 61, 86, 92, 100, 110, 169, 170, 190, 191, 194, 221, 244, 294]
)
def test_four_by_ten_deals_that_other_searches_proved_lost(number):
    assert search(deal(FOUR_BY_TEN, number), positions=MILLION).verdict is Verdict.LOST


@pytest.mark.parametrize("number", [216, 337, 416])
def test_four_by_ten_deals_won_only_by_taking_a_card_back(number):
    line = winning_line(deal(FOUR_BY_TEN, number))
    assert any(move.source.kind == FOUNDATION for move in line)
    without = deal(replace(FOUR_BY_TEN, take_back=False), number)
    assert search(without, positions=MILLION).verdict is Verdict.LOST


def test_four_by_ten_128_is_won_though_freecell_solver_calls_it_impossible():
    assert winning_line(deal(FOUR_BY_TEN, 128))


def test_freecell_11982_is_lost_and_one_more_cell_wins_it():
    assert search(deal(FREECELL, 11982), positions=MILLION).verdict is Verdict.LOST
    assert winning_line(deal(replace(FREECELL, cells=5), 11982))


@every_game
def test_deals_are_won_and_always_in_the_same_way(rules):
    for seed in read_seeds(rules)[:8]:
        assert winning_line(seed.position) == winning_line(seed.position)


@pytest.mark.parametrize(("rules", "most"), [(FOUR_BY_TEN, 130), (FREECELL, 95)])
@pytest.mark.slow
def test_short_lines_are_short(rules, most):
    lengths = []
    for position in (deal(rules, number) for number in range(11, 19)):
        lengths.append(len(winning_line(position, 30_000, short=True)))
        assert lengths[-1] <= len(winning_line(position, 30_000))
    assert median(lengths) <= most


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.slow
def test_eager_lines_survive_a_table_that_sends_every_card_home(short):
    positions = [deal(FOUR_BY_TEN, number) for number in range(11, 21)]
    results = [search(each, positions=20_000, eager=True, short=short) for each in positions]
    assert sum(result.verdict is Verdict.WON for result in results) >= 8
    for position, result in zip(positions, results, strict=True):
        if result.verdict is Verdict.WON:
            verify_for_table(position, result.moves)


def test_a_deal_with_no_eager_line_is_not_called_lost():
    result = search(deal(FOUR_BY_TEN, 216), positions=MILLION, eager=True)
    assert result.verdict is Verdict.UNKNOWN


@every_game
@pytest.mark.parametrize("budget", [1, 2, 3, 7, 25])
def test_a_starved_search_keeps_its_budget_and_suggests_a_move(rules, budget):
    position = deal(rules, 3)
    result = search(position, positions=budget)
    assert (result.verdict, result.positions) == (Verdict.UNKNOWN, budget)
    assert result.best in legal_moves(position)


@every_game
def test_a_won_game_needs_no_move_and_a_nearly_won_one_needs_one(rules):
    position = deal(rules, 1)
    line = winning_line(position)
    assert winning_line(replay(position, line), short=True) == ()
    assert winning_line(replay(position, line[:-1]), short=True) == line[-1:]


@every_game
def test_every_card_may_be_in_one_pile(rules):
    def piled(cards):
        tableau = (tuple(cards), *[()] * (rules.piles - 1))
        cells, foundations = (None,) * rules.cells, (0,) * rules.foundations
        return Position(rules, tableau, (0,) * rules.piles, cells, foundations)

    cards = sorted(DECK * rules.decks)
    assert len(winning_line(piled(reversed(cards)))) == len(cards)
    worst = piled(cards)
    result = search(worst, positions=20_000)
    assert replay(worst, result.moves).won == (result.verdict is Verdict.WON)


def test_rules_that_it_could_not_prove_anything_about_are_refused():
    with pytest.raises(ValueError, match="single moves"):
        search(deal(replace(FREECELL, moves_runs=True), 1), positions=10)


@pytest.mark.slow
def test_a_win_that_turns_on_which_partner_is_buried_is_not_missed():
    """The quick pass takes partners for one another, and runs out of boards on these deals."""
    for number in (100_452, 100_515, 100_661):
        assert winning_line(deal(FOUR_BY_TEN, number))


def test_a_loss_that_turns_on_which_partner_is_buried_is_proved():
    """An exact pass alone needs 86,665 positions."""
    assert search(deal(FOUR_BY_TEN, 101_384), positions=50_000).verdict is Verdict.LOST
