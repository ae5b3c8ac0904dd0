"""What holds in every position of every game."""

from itertools import product

import pytest
from hypothesis import assume, given, settings

from games.rules import (
    DEAL_ROW,
    FAMILIES,
    FOUNDATION,
    STOCK,
    IllegalMoveError,
    Move,
    SendHome,
    apply,
    check,
    choices,
    click,
    drag,
    is_stuck,
    layout,
    legal_moves,
    replay,
    send_home,
)
from tests.games.rules.drawing import played_positions


def allowed(function, *arguments):
    try:
        return function(*arguments)
    except IllegalMoveError:
        return None


def handfuls(position):
    """Every pile, with every number of cards up to one more than its longest run."""
    for pile in position.piles:
        longest = position.run_length(pile.slot) if pile.kind == "t" else 1
        yield from product([pile], range(1, longest + 2))


def covered_cards(position, slot):
    family = FAMILIES[position.rules.family]
    if layout(position.rules).places:
        return int(family.is_covered(position, slot))
    return max(len(position.tableau[slot]) - 1, 0)


@given(played_positions())
@pytest.mark.slow
def test_no_card_appears_or_vanishes_and_no_top_card_is_face_down(position):
    for move in legal_moves(position):
        after = apply(position, move)
        cards = [card for pile in after.piles for card in after.cards(pile)]
        assert sorted(cards) == list(position.rules.cards)
        for slot, before in enumerate(position.hidden):
            assert after.hidden[slot] == min(before, covered_cards(after, slot))


@settings(max_examples=60)
@given(played_positions())
@pytest.mark.slow
def test_the_moves_listed_are_the_moves_allowed(position):
    tried = [Move(pile, to, size) for pile, size in handfuls(position) for to in position.piles]
    checked = {allowed(check, position, move) for move in (*tried, DEAL_ROW)}
    assert sorted(legal_moves(position)) == sorted(checked - {None})


@settings(max_examples=60)
@given(played_positions())
@pytest.mark.slow
def test_the_choices_offered_are_what_a_drag_and_a_click_do(position):
    offered = choices(position)
    for source, size in handfuls(position):
        if source == STOCK:
            continue
        targets, clicked = offered.get((source, size), ([], None))
        lines = {to: allowed(drag, position, Move(source, to, size)) for to in position.piles}
        line = allowed(click, position, source, size)
        assert line == lines.get(clicked)
        if layout(position.rules).discards:
            assert {to for to, line in lines.items() if line} - {STOCK} == set(targets)
            continue
        assert {line[-1].target for line in lines.values() if line} - {STOCK} == set(targets)
        for line in filter(None, lines.values()):
            if (target := line[-1].target) != STOCK:
                moved = position.cards(source)[-size:]
                assert replay(position, line).cards(target)[-size:] == moved


@given(played_positions())
@pytest.mark.slow
def test_sending_every_card_home_leaves_none_that_could_go(position):
    assume(position.rules.family == "building")
    after = replay(position, send_home(position, SendHome.EVERY))
    assert all(move.target.kind != FOUNDATION for move in legal_moves(after))


@given(played_positions())
@pytest.mark.slow
def test_stuck_means_that_turning_the_stock_is_all_there_will_ever_be(position):
    current, card_moved = position, False
    for _ in range(len(position.stock + position.waste) + 2):
        moves = legal_moves(current)
        card_moved |= any(STOCK not in (move.source, move.target) for move in moves)
        current = apply(current, moves[0]) if moves else current
    assert is_stuck(position) != card_moved
