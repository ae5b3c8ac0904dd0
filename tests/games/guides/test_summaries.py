from dataclasses import replace

import pytest

from games.guides import pictures, summaries, traits
from games.rules import VARIANTS, deal

NUMBER_TEN = VARIANTS["number-ten"]


def test_three_lines_of_a_game_with_a_stock():
    assert summaries.three_lines(NUMBER_TEN) == (
        "Move every card to the foundations, by suit from Ace to King.",
        "Build the piles down in alternating colours. Runs move together. "
        "An empty pile takes any card or run.",
        "Turn the stock one card at a time. You go through it only once.",
    )


def test_three_lines_of_a_game_with_cells():
    _, piles, cells = summaries.three_lines(VARIANTS["eight-off"])
    assert piles == (
        "Build the piles down by suit. One card moves at a time. An empty pile takes only a King."
    )
    assert cells.startswith("Each of the 8 cells")


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("number-ten", "2 decks. Deal 10 piles. Each pile has 4 cards. The top 2 cards"),
        ("number-ten", "20 cards face down. The other 64 cards are the stock"),
        ("big-freecell", "Piles 1 to 4 have 11 cards each, and the others have 10"),
        ("eight-off", "8 cells. The first 4 cells are each dealt a card"),
        ("klondike", "7 piles. The first pile has 1 card, and each has one more"),
        ("klondike", "as often as you like"),
        ("emperor", "may come back to a pile"),
        ("deauville", "A card on a foundation stays there"),
        ("four-by-ten", "may come back to an empty cell"),
    ],
)
def test_the_sentences_follow_the_row(slug, words):
    rules = VARIANTS[slug]
    assert words in " ".join(summaries.set_up(rules) + summaries.play(rules))


def test_each_game_has_a_pitch_of_its_own():
    assert set(summaries.PITCHES) == set(VARIANTS)
    assert len({summaries.pitch(rules) for rules in VARIANTS.values()}) == len(VARIANTS)


def test_the_nearest_relative_comes_first_with_only_what_differs():
    nearest = traits.relatives(NUMBER_TEN)[0]
    assert nearest.slug == "rank-and-file"
    assert traits.differences(nearest, NUMBER_TEN) == [("Face down", "30")]


@pytest.mark.parametrize("rules", [*VARIANTS.values(), replace(NUMBER_TEN, slug="new", cells=2)])
def test_a_picture_holds_every_pile_and_dealt_card(rules):
    spots = [spot for row in pictures.layout(rules) for spot in row if spot]
    cards = [card for spot in spots for card in spot.cards]
    stock = bool(rules.stock_size)
    assert len(spots) == len(deal(rules, 1).piles)
    assert len(cards) == len(rules.cards) - rules.stock_size + stock
    assert cards.count(None) == sum(rules.face_down) + stock
