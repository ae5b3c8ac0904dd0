"""What is special to the boards of Spider, Pyramid and TriPeaks."""

import re
from random import Random

import pytest

from games.rules import VARIANTS, BoardError, deal, format_board, parse_board, shuffled
from games.rules.boards import parse_draft
from tests.games.rules.drawing import cards_in
from tests.games.rules.typed_boards import CoveringForm, played

ONE_SUIT, TWO_SUITS = VARIANTS["spider-one-suit"], VARIANTS["spider-two-suits"]
PYRAMID, TRIPEAKS = VARIANTS["pyramid"], VARIANTS["tripeaks"]
SPIDER = """\
Foundations: S-K H-K S-K H-K H-K S-K
: <5H> KS QS JS TS
: 9S 8S 7S
: KH QH
: JH
: TH 9H
: 8H
:
: 7H
: 6H
:
Talon: 6S 5S 4S 3S 2S AS 4H 3H 2H AH
"""
SPADES = SPIDER.replace("H", "S")
RANKS = re.sub(r"S-|(?<=\w)S", "", SPADES)
PYRAMID_TEXT = """\
Pass: 2
            QD
          5C  KC
        3C  4C  --
      --  8D  --  --
    --  --  --  --  --
  --  --  --  --  --  --
--  --  --  --  --  --  --
Talon: AH TS
Waste: 9S
"""
PEAKS = """\
        <QD>               --                KC
      3C   <4C>         --    --          --    --
   --    --    6H    --    --    --    --    --    --
--    --    --    --    --    --    --    --    --    --
Talon: 2H 3H AD
Waste: 9H
"""
FRESH_PYRAMID, FRESH_PEAKS = (format_board(deal(rules, 1)) for rules in (PYRAMID, TRIPEAKS))


def test_spiders_usual_form_keeps_the_order_of_its_finished_suits():
    position = parse_board(TWO_SUITS, SPIDER)
    assert position.foundations == (4, 3, 4, 3, 3, 4, 0, 0)
    assert format_board(position) == SPIDER


@pytest.mark.parametrize(
    "line", ["", "Home: hearts, hearts, hearts, ♠ ♠ ♠", "Home: KH KH KH KS KS KS"]
)
def test_spiders_finished_suits_may_be_named_or_left_out(line):
    position = parse_board(TWO_SUITS, line + SPIDER[SPIDER.index("\n") :])
    assert position.foundations == (3, 3, 3, 4, 4, 4, 0, 0)


@pytest.mark.parametrize(
    "text",
    [
        RANKS,
        RANKS.replace("K K K K K K", "6"),
        "Deal 5\n" + RANKS + "Is the 9 lost?",
        re.sub(r"(?m)^: ?", "", RANKS.replace("Talon", "\nTalon")).replace("\n\nTalon", "\nTalon"),
        RANKS.replace("K Q J T", "KQJ10").replace("9 8 7", "9-8-7"),
        RANKS.replace(": K Q\n", ": 13 12\n").replace("2 A", "2 1"),
        RANKS.replace("\n", " "),
    ],
)
def test_one_suit_needs_only_ranks(text):
    assert parse_board(ONE_SUIT, text) == parse_board(ONE_SUIT, SPADES)


def test_pyramids_usual_form():
    position = parse_board(PYRAMID, PYRAMID_TEXT)
    assert [cards_in(position, pile) for pile in ("t1", "t6", "t8", "s")] == [
        "QD",
        "",
        "8D",
        "TS AH",
    ]
    assert position.foundations == (1,)
    assert format_board(position) == PYRAMID_TEXT


@pytest.mark.parametrize("line", ["Second pass", "2nd pass of 3", "## Pass 2", "1 redeal left"])
def test_the_pass_may_be_said_in_words_and_anywhere(line):
    text = PYRAMID_TEXT.replace("Pass: 2\n", "").replace("Talon", f"{line}\nTalon")
    assert parse_board(PYRAMID, text) == parse_board(PYRAMID, PYRAMID_TEXT)


@pytest.mark.parametrize("rules", [PYRAMID, TRIPEAKS], ids=["pyramid", "tripeaks"])
def test_a_deal_needs_no_pass_no_marks_and_no_line_breaks(rules):
    start = deal(rules, 1)
    text = re.sub(r"Pass: 1|[<>]", "", format_board(start))
    places = [f"t{slot + 1}: {cards[0]}" for slot, cards in enumerate(start.tableau)]
    for each in (
        text,
        format_board(start).replace("\n", " "),
        " ".join(map(str, shuffled(1, 1))),
        "\n".join([*places, text[text.index("Talon") :]]),
    ):
        assert parse_board(rules, each) == start


def test_tripeaks_needs_only_the_top_of_its_waste_once_a_card_has_gone():
    position = parse_board(TRIPEAKS, PEAKS)
    assert (len(position.waste), str(position.waste[-1])) == (44, "9H")
    assert [slot for slot, down in enumerate(position.hidden) if down] == [0, 4]
    rng = Random(1)
    for each in (played(TRIPEAKS, rng) for _ in range(20)):
        if not all(each.tableau):
            form = CoveringForm(top_of_waste_only=True)
            found = parse_board(TRIPEAKS, form.write(each))
            assert found._replace(waste=found.waste[-1]) == each._replace(waste=each.waste[-1])


WHOLE_SUIT = "\n: " + " ".join("KQJT98765432A")
WRONG = [
    (TWO_SUITS, SPIDER.replace("JH", "JD"), "Line 5 has JD, but Spider, two suits has only ♥ ♠"),
    (TWO_SUITS, SPIDER.replace("JH", "JS"), "Line 5 has one JS too many; see line 1, 2"),
    (TWO_SUITS, SPIDER.split("\n", 1)[1].replace("JH", ""), r"these cards: JH\.$"),
    (TWO_SUITS, SPIDER.replace(" AH", "").replace(":\n", ": AH\n", 1), "Line 12: the stock has 9"),
    (TWO_SUITS, SPIDER.replace("Talon", "Waste"), "Line 12: Spider, two suits has no waste"),
    (TWO_SUITS, SPIDER.replace("S-K", "S-Q", 1), "Line 1: “S-Q” is not a finished suit"),
    (TWO_SUITS, SPIDER.replace(":\n", ""), "line 9 with pile 8. The stock deals to each pile"),
    (TWO_SUITS, RANKS, "Line 1: “K” is not a finished suit.* The board fits Spider, one suit"),
    (ONE_SUIT, RANKS.replace("9 8 7", "9 X 7"), "Line 3: “X” is not a card"),
    (ONE_SUIT, "Home: 7" + WHOLE_SUIT, "Line 2 ends a whole suit"),
    (PYRAMID, PYRAMID_TEXT.replace("Pass: 2", ""), "say which pass"),
    (PYRAMID, FRESH_PYRAMID[8:].replace(" 6H\nWaste:", "\nWaste: 6H"), "say which pass"),
    (PYRAMID, PYRAMID_TEXT.replace("Pass: 2", "Pass: 4"), "Line 1 should say which pass"),
    (PYRAMID, PYRAMID_TEXT.replace("Pass: 2", "Pass 1 of 2"), "Line 1 should say which pass"),
    (PYRAMID, FRESH_PYRAMID.replace("Pass:", "Passes left:"), "Line 1 should say which pass"),
    (PYRAMID, PYRAMID_TEXT + "Third pass", "Line 11 names another pass than line 1"),
    (PYRAMID, PYRAMID_TEXT.replace("4C  --", "--  4C"), "Line 5: 8D lies on a place in the row"),
    (PYRAMID, PYRAMID_TEXT.replace("4C  --", "4C"), "Line 4 is 2 wide, but row 3 of Pyramid is 3"),
    (PYRAMID, PYRAMID_TEXT.replace(" TS", ""), "left in pairs that make 13: TC TD TH TS"),
    (PYRAMID, PYRAMID_TEXT.replace("QD", "<QD>"), "Line 2: QD is face down; in Pyramid no card"),
    (PYRAMID, FRESH_PYRAMID.replace(" 6H", ""), r"No line has these cards: 6H\."),
    (PYRAMID, FRESH_PYRAMID.replace("Talon:", ""), "Line 9 would be row 8"),
    (
        PYRAMID,
        re.sub(" 6H| 7D| 4H| 9C| TC", "", FRESH_PYRAMID.replace("3C", "--")),
        "Each pair takes",
    ),
    (TRIPEAKS, PEAKS.replace("Waste: 9H", ""), "The waste of TriPeaks is never empty"),
    (TRIPEAKS, PEAKS.replace("<4C>", "--"), "Line 3: 6H lies on a place in the row above"),
    (TRIPEAKS, PEAKS.replace("KC", "<KC>"), "Line 1: KC is face down, but no card covers it"),
    (TRIPEAKS, PEAKS.replace("9H", "8H 9H"), "No line has these cards: AC AH"),
    (TRIPEAKS, re.sub(r"(?m)^--.*\n", "", PEAKS), "A row and its cards may have been lost"),
    (TRIPEAKS, FRESH_PEAKS.replace(" 6H", ""), r"No line has these cards: 6H\."),
    (TRIPEAKS, PEAKS + "Foundations: AC", "Line 7: TriPeaks has no foundations"),
]


@pytest.mark.parametrize(("rules", "text", "message"), WRONG, ids=[each[2] for each in WRONG])
def test_an_impossible_or_unclear_board_is_told_why(rules, text, message):
    with pytest.raises(BoardError, match=message):
        parse_board(rules, text)


@pytest.mark.parametrize(
    ("rules", "text"),
    [(ONE_SUIT, ": <K>\nTalon: 5"), (PYRAMID, "KS\n-- 2H\n5S"), (TRIPEAKS, "KS 2H\nTalon: 5S")],
)
def test_a_draft_may_stop_anywhere(rules, text):
    draft = parse_draft(rules, text)
    assert cards_in(draft, "t1") == "KS"
    assert parse_draft(rules, format_board(draft)) == draft
    assert not any(parse_draft(rules, "").tableau)
