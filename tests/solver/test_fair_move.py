"""No-peek hints."""

from itertools import islice
from random import Random

import pytest

from games.rules import (
    REDEAL,
    VARIANTS,
    apply,
    deal,
    legal_moves,
    parse_board,
    play,
    visible,
)
from solver.search.fair import fair_move, redeal_unseen
from tests.solver.oracle import BUILDING, endgame, has_every_card

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
CLOSED = {slug: rules for slug, rules in VARIANTS.items() if not rules.is_open}


def following(position):
    """Each position on the way, with its hint, which the rules core must accept."""
    while move := fair_move(position):
        yield position, move
        position = play(position, move)
    yield position, None


def played_at_random(rules, rng):
    position = deal(rules, rng.randint(1, 10**9))
    for _ in range(rng.randrange(60)):
        moves = legal_moves(position)
        position = apply(position, rng.choice(moves)) if moves else position
    return position


@pytest.mark.parametrize("rules", CLOSED.values(), ids=CLOSED)
def test_reshuffling_the_unseen_cards_never_changes_the_move(rules):
    rng, changed = Random(1), 0
    for start in (deal(rules, 1), deal(rules, 2), played_at_random(rules, rng)):
        for position, move in following(start):
            other = redeal_unseen(position, rng)
            assert fair_move(other) == move
            changed += other != position
    assert changed > 80


@every_game
def test_a_redeal_keeps_the_view_and_the_cards(rules):
    position = played_at_random(rules, Random(2))
    other = redeal_unseen(position, Random(3))
    assert visible(other) == visible(position)
    assert has_every_card(other)
    assert redeal_unseen(other, Random(4)) == redeal_unseen(position, Random(4))


@every_game
def test_following_hints_ends_and_never_revisits_a_position(rules):
    rng = Random(5)
    starts = [played_at_random(rules, rng) for _ in range(2)]
    if rules.slug in BUILDING:
        starts += [endgame(rules, rng) for _ in range(3)]
    for start in starts:
        positions, moves = zip(*islice(following(start), 2000), strict=True)
        assert moves[-1] is None
        assert len(set(positions)) == len(positions)


def test_following_hints_wins_most_number_ten_deals():
    ends = [list(following(deal(VARIANTS["number-ten"], n)))[-1][0] for n in range(1, 21)]
    assert sum(end.won for end in ends) >= 14


@pytest.mark.parametrize(("waste", "hint"), [("8S 2C", REDEAL), ("8D 2C", None)])
def test_the_waste_goes_back_only_for_a_card_that_can_be_played(waste, hint):
    piles = "".join(
        f": <{rank}C> {top}\n"
        for rank, top in zip("3456789", ["9H", "KS", "KC", "KD", "KH", "5S", "5D"], strict=True)
    )
    position = parse_board(VARIANTS["klondike"], f"{piles}Waste: {waste}", whole=False)
    assert fair_move(position) == hint
