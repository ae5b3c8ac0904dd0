"""Boards as people paste them."""

import re
from collections import Counter
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import (
    DECK,
    MAX_BOARD_BYTES,
    VARIANTS,
    BoardError,
    deal,
    decode_board,
    format_board,
    lay_out,
    parse_board,
    shuffled,
)
from games.rules.boards import parse_draft
from games.rules.dealing import rows
from games.rules.moves import play
from games.rules.notation import parse_move
from tests.games.rules.drawing import cards_in, every_game, played_positions
from tests.games.rules.typed_boards import (
    BARE_RANKS,
    ROWS,
    CoveringForm,
    Form,
    damaged,
    played,
    squeezed,
)

IN_PILES = {
    slug: rules for slug, rules in VARIANTS.items() if rules.family in ("building", "spider")
}
in_piles = pytest.mark.parametrize("rules", IN_PILES.values(), ids=IN_PILES)

FREECELL, KLONDIKE = VARIANTS["freecell"], VARIANTS["klondike"]
FOUR_BY_TEN, EIGHT_OFF = VARIANTS["four-by-ten"], VARIANTS["eight-off"]
DEAL_ROWS = (
    Form(layout="spaces", foundations="left out").write(deal(FREECELL, 617)).split("\n", 1)[1]
)
ENDING = "Foundations: C-T D-T H-T S-J\n"
CELLS = """\
Foundations: C-9 D-0 H-T S-8
Freecells: - 8D - TD
: KC QH JS
: AD 2D 3D 4D
:
: 5D 6D 7D 9D
: TC JC QC
: JD QD KD
: JH KH
: 9S TS QS KS
"""
STOCK = """\
Foundations: C-9 D-7 H-T S-0
: <AS> <2S> 3S TC
:
: <4S> 5S
: 6S 7S 8S 9S
: KC QH JS
: <TS> QS KS
: JH KH
Talon: 8D TD 9D JC
Waste: QC JD QD KD
"""


def suits(symbols):
    names = dict(zip("CDHS", symbols, strict=True))
    return lambda text: re.sub(
        r"(?<=\b[2-9ATJQK])[CDHS]\b|\b[CDHS](?=-)", lambda m: names[m[0]], text
    )


def no_colons(text):
    return re.sub(r"(?m)^: ?", "", text)


def with_labels(text, label):
    numbers = count(1)
    return re.sub(r"(?m)^:", lambda _: label.format(next(numbers)), text)


def top_card_first(text):
    return re.sub(r"(?m)(?<=^: ).*", lambda pile: " ".join(pile[0].split()[::-1]), text)


FORMS = {
    "10 for T": lambda text: re.sub(r"\bT(?=[CDHS]\b)|(?<=-)T", "10", text),
    "lower case": str.lower,
    "suit symbols": suits("♣♦♥♠"),
    "outlined symbols": suits("♧♢♡♤"),
    "emoji symbols": suits([symbol + "\ufe0f" for symbol in "♣♦♥♠"]),
    "commas": lambda text: re.sub(r"(?<!:) ", ",", text),
    "commas and spaces": lambda text: re.sub(r"(?<!:) ", ", ", text),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "long dashes": lambda text: text.replace("-", "–"),
    "no colons": no_colons,
    "no colons, under a title": lambda text: "My game\n\n" + no_colons(text) + "\n\n",
    "indented": lambda text: re.sub(r"(?m)^", "    ", text),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "title": lambda text: "Game #617: stuck at move 10\n" + text,
    "trailing blank lines": lambda text: text + "\n \n\n",
    "Founds, FC and Stock": lambda text: (
        text.replace("Foundations", "Founds").replace("Freecells", "FC").replace("Talon", "Stock")
    ),
    "stars for empty cells": lambda text: text.replace(" - ", " * "),
    "a suit left out": lambda text: re.sub(r" [CDHS]-0", "", text),
    "suits in another order": lambda text: re.sub(r"(C-9) (D-.) (H-T)", r"\3 \1 \2", text),
    "all on one line": lambda text: text.replace("\n", " "),
    "labels above the piles": lambda text: re.sub(
        r"(?m)^: ?(.*\n)",
        lambda pile: f"Pile {text.count(chr(10) + ':', 0, pile.start() + 1)}:\n{pile[1].lstrip()}",
        text,
    ),
    "a Tableau line": lambda text: no_colons(text.replace("\n:", "\nTableau:\n:", 1)),
    "headings without colons": lambda text: re.sub(r"(?<=[a-z]):", "", text),
    "named suits": lambda text: text.replace("C-9", "clubs: 9").replace("H-T", "Hearts 10"),
    "a title that begins like a heading": lambda text: "FreeCell: deal 5\nHome game\n" + text,
    "a question below": lambda text: text + "\nShould the 8D go home first?",
    "Markdown headings above their cards": lambda text: re.sub(r"(?m)^(\w+): ", r"## \1\n", text),
    "counts after the headings": lambda text: re.sub(r"(?<=[a-z]):", " (4 cards):", text),
    "C1 for a column": lambda text: with_labels(text, "C{}:"),
    "numbered piles on one line": lambda text: with_labels(text, "Pile {}:").replace("\n", " "),
    "no colons, in columns of one width": lambda text: re.sub(
        r"(?m)^: ?(.*)",
        lambda pile: "".join(card.replace("T", "10").rjust(6) for card in pile[1].split()),
        text,
    ),
    "no foundations, and words that look like cards": lambda text: (
        text.split("\n", 1)[1] + "\nIs it as bad as it looks, ah?"
    ),
    "headings last": lambda text: "{2}\n{0}".format(*text.rstrip().partition("\n")),
}


def test_the_usual_form():
    cells, stock = parse_board(FREECELL, CELLS), parse_board(KLONDIKE, STOCK)
    assert [cards_in(cells, pile) for pile in ("t1", "t3", "c1", "c2")] == [
        "KC QH JS",
        "",
        "",
        "8D",
    ]
    assert cells.foundations == (9, 0, 10, 8)
    assert stock.hidden == (2, 0, 1, 0, 0, 1, 0)
    assert (str(stock.stock[-1]), str(stock.waste[-1])) == ("8D", "KD")
    assert (format_board(cells), format_board(stock)) == (CELLS, STOCK)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_board(form):
    assert form(CELLS) != CELLS
    assert parse_board(FREECELL, form(CELLS)) == parse_board(FREECELL, CELLS)
    assert parse_board(KLONDIKE, form(STOCK)) == parse_board(KLONDIKE, STOCK)


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        ("utf-8", ""),
        ("utf-8", "\ufeff"),
        ("utf-16-le", "\ufeff"),
        ("utf-16-be", "\ufeff"),
        ("utf-32-le", "\ufeff"),
        ("cp1252", ""),
    ],
)
def test_files_saved_by_windows_editors(encoding, mark):
    data = f"{mark}Zoë’s game\n{CELLS}".replace("\n", "\r\n").encode(encoding)
    assert parse_board(FREECELL, decode_board(data)) == parse_board(FREECELL, CELLS)


@pytest.mark.parametrize(
    ("title", "encoding", "suit"),
    [("€ 5", "utf-8", "♥"), ("# coding: latin-1", "utf-8", "♥"), ("ゲーム", "shift-jis", "H")],
)
def test_a_title_does_not_spoil_a_file(title, encoding, suit):
    data = f"{title}\n{CELLS.replace('H', suit)}".encode(encoding)
    assert parse_board(FREECELL, decode_board(data)) == parse_board(FREECELL, CELLS)


@in_piles
def test_a_fresh_deal_typed_in_rows(rules):
    position = deal(rules, 617)
    lines = [
        " ".join(str(position.tableau[slot][depth]) for slot in slots)
        for depth, slots in enumerate(rows(rules))
    ]
    lines += [line for line in format_board(position).splitlines() if line[0] != ":"]
    assert parse_board(rules, "\n".join(lines)) == position


@given(played_positions())
@pytest.mark.slow
def test_any_position_is_read_back_as_it_was_written(position):
    assert parse_board(position.rules, format_board(position)) == position


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        (FREECELL, CELLS.replace("KH", "KC"), "Line 9 has one KC too many; see line 3"),
        (FREECELL, CELLS.replace("KH", "2H"), "Line 9 has one 2H too many; see line 1"),
        (FREECELL, CELLS.replace(" KH", ""), "No line has these cards: KH"),
        (FREECELL, CELLS.replace("KH", "KX"), "Line 9: “KX” is not a card"),
        (FREECELL, CELLS.replace("KH", "<KH>"), "Line 9: KH is face down; in FreeCell no card is"),
        (FREECELL, CELLS.replace("C-9", "C-X"), "Line 1: “C-X” is not a foundation"),
        (FREECELL, CELLS.replace("D-0", "C-0"), "Line 1: “C-0” is one foundation too many"),
        (FREECELL, CELLS.replace("- TD", "- - TD"), "Line 2 fills more cells than the 4"),
        (FREECELL, CELLS + "FC: -", "Line 11 repeats the heading"),
        (FREECELL, CELLS + ":", "Line 11 would be pile 9, but FreeCell has 8"),
        (
            FREECELL,
            no_colons(CELLS.replace("\n:\n", "\n")),
            "end at line 9 with pile 7.*lone colon",
        ),
        (FREECELL, CELLS.replace(": 9S", ":\nTalon: 9S"), "Line 11: FreeCell has no stock"),
        (FREECELL, CELLS.replace("KH", "K10"), "Line 9: “K10” is not a card"),
        (KLONDIKE, STOCK.replace("Waste", "Waist"), "Line 10: “WAIST:” is not a card"),
        (KLONDIKE, STOCK.replace(":\n", "Any ideas?\n"), "Line 3: “Any ideas.” stands among the"),
        (FREECELL, CELLS.replace("Foundations", "Fundations"), "Line 1: “FUNDATIONS:” is not a"),
        (FREECELL, "Frecells: - -\n" + DEAL_ROWS, "Line 1: “FRECELLS:” is not a card or a heading"),
        (FREECELL, "KX 9X\n" + DEAL_ROWS, "Line 1: “KX” is not a card"),
        (
            FREECELL,
            DEAL_ROWS.replace("\n", " ", 1),
            "Line 1 has 16 cards, where a deal of FreeCell",
        ),
        (FREECELL, DEAL_ROWS.replace(" AH\n", "\nAH "), "Line 1 has 7 cards, where a deal of"),
        (FREECELL, " ".join(map(str, DECK)), "end at line 1 with pile 1, but FreeCell has 8"),
        (FREECELL, CELLS.replace("KC QH", "KC\nQH"), "Line 4 is not marked as the other piles"),
        (FREECELL, CELLS.replace("KC QH", "KC -- QH"), "Line 3 is a pile, but has a gap"),
        (FREECELL, "Founds: C-K D-K H-K S-J\n1: QS\n1: KS", "Line 3 repeats pile 1"),
        (FREECELL, "Founds: C-K D-K H-K S-J\n1: QS\n9: KS", "Line 3 would be pile 9"),
        (FREECELL, "Freecells: - - - -", "No line has these cards: AC AD"),
        (FREECELL, "One cell holds the QS\n: KS", "Line 1 names QS, which is in no pile"),
        (
            FREECELL,
            ENDING + "KC KD KH KS QC QD QH QS\nJC JD JH",
            "Line 3 looks like a row, but does",
        ),
        (FREECELL, ENDING + "KC KD KH KS QC QD QH QS\n    JC JD   JH", "Line 3 .* do not line up"),
        (FOUR_BY_TEN, ENDING + "KC KD KH KS\nQC QD QH QS\nJC JD\nJH", "line 2 on.*piles or rows"),
        (FOUR_BY_TEN, ENDING + "Help\n\nKC\nQC QD QH QS KD\nJC JD JH KH KS\n\n", "blank lines"),
        (KLONDIKE, STOCK.replace("<4S>", "[4S]"), "Line 4 has a card in brackets"),
        (KLONDIKE, STOCK.replace("TD 9D", "==> TD <== 9D"), "Line 9: “==>” is not a card"),
        (KLONDIKE, top_card_first(STOCK), "Line 2 ends with its face-down cards, so the top card"),
        (KLONDIKE, STOCK.replace("<AS> <2S>", "AS 2S |"), "Line 2 has “.” inside a pile"),
        (KLONDIKE, STOCK.replace("9D JC", "9D JC <=="), "Line 9: “<==” is not a card"),
        (KLONDIKE, STOCK.replace("Waste:", "Waste: ->"), "Line 10: “->” is not a card"),
        (
            FREECELL,
            "one cell holds the as\n: ks qs js ts 9s 8s 7s 6s 5s 4s 3s 2s",
            "Line 1 names AS",
        ),
        (FOUR_BY_TEN, ": KS QS; KH QH", "Line 1 has “;” inside a pile"),
        (FOUR_BY_TEN, ": KS QS KH QH\n: KC    QC KD", "Line 2 is marked as a pile, but has gaps"),
        (FREECELL, " \n\n", "There are no cards here"),
        (FREECELL, "x" * (MAX_BOARD_BYTES + 1), "over 16 KB"),
        (KLONDIKE, STOCK.replace("<AS>", "AS"), "Line 2: 2S lies face down on a face-up card"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
@pytest.mark.slow
def test_a_wrong_board_is_told_where_and_why(rules, text, message):
    with pytest.raises(BoardError, match=message):
        parse_board(rules, text)


def test_a_large_file_is_refused_before_it_is_read():
    with pytest.raises(BoardError, match="over 16 KB"):
        decode_board(b" " * (MAX_BOARD_BYTES + 1))


SCRAPS = st.sampled_from(
    ["", "\n", ":", " ", "<", ">", "-", "10", "AS", "\nTalon:", "\nFC:", "H-K", "%s", "\0", "\x85"]
)
EDITS = st.tuples(st.integers(0, 200), st.integers(0, 30), SCRAPS | st.text(max_size=3))


@settings(max_examples=200)
@given(st.sampled_from([(FREECELL, CELLS), (KLONDIKE, STOCK)]), st.lists(EDITS, max_size=4))
@pytest.mark.slow
def test_a_damaged_board_is_read_whole_or_refused_in_one_line(board, edits):
    rules, text = board
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    try:
        position = parse_board(rules, text)
    except BoardError as error:
        sound = str(error).isprintable() and len(str(error)) < 200
    else:
        sound = sorted(c for pile in position.piles for c in position.cards(pile)) == list(DECK)
    assert sound


def read(rules, text):
    try:
        return parse_board(rules, text)
    except BoardError:
        return None


@pytest.mark.parametrize("rules", every_game, ids=VARIANTS)
@pytest.mark.slow
def test_any_form_whole_or_damaged_gives_the_same_position_or_a_refusal(rules):
    rng, results = Random(rules.slug), Counter()
    forms = Form if rules.slug in IN_PILES else CoveringForm
    for position in (played(rules, rng) for _ in range(5)):
        for form in (forms.random(rng, rules) for _ in range(4)):
            lines = form.lines(position)
            found = read(rules, form.join(lines))
            assert found in (position, None), form.join(lines)
            results["read"] += found is not None
            for _ in range(2):
                slip = damaged(lines, rng, bare_ranks=form.spelling in BARE_RANKS)
                found = read(rules, form.join(slip))
                results["refused"] += found is None
                # Some slips leave the exact text of another board, such as a card on the next
                # pile's line. Nothing could tell that from a board that was meant.
                if found not in (position, None):
                    said = squeezed(form.lines(found), form)
                    assert said == squeezed(slip, form), form.join(slip)
    assert results["read"] >= 18
    # A King that is lost from a pyramid's stock could have left it in play.
    assert results["refused"] >= (25 if rules.passes else 30)


@pytest.mark.parametrize("layout", ROWS)
@in_piles
@pytest.mark.slow
def test_a_game_under_way_typed_in_rows(rules, layout):
    positions = (played(rules, Random(seed)) for seed in range(99))
    position = next(each for each in positions if len(each.tableau[1]) < len(each.tableau[3]) - 1)
    assert parse_board(rules, Form(layout=layout, spelling="ten").write(position)) == position


@pytest.mark.parametrize("layout", ["marked", "unmarked", "spaces", "semicolons"])
@in_piles
@pytest.mark.slow
def test_a_fresh_deal_needs_no_marks_and_no_foundations(rules, layout):
    form = Form(layout=layout, marks_a_deal=False, foundations="left out", talon="wrapped")
    assert parse_board(rules, form.write(deal(rules, 5))) == deal(rules, 5)


@in_piles
@pytest.mark.slow
def test_a_deal_in_rows_with_any_line_break_moved_is_refused(rules):
    start = deal(rules, 617)
    typed = [[str(start.tableau[slot][n]) for slot in row] for n, row in enumerate(rows(rules))]
    headings = [line for line in format_board(start).splitlines() if line[0] != ":"]
    for at in range(len(typed) - 1):
        both = typed[at] + typed[at + 1]
        for cut in {len(typed[at]) - 1, len(typed[at]) + 1, len(both)}:
            lines = map(" ".join, [*typed[:at], both[:cut], both[cut:], *typed[at + 2 :]])
            with pytest.raises(BoardError, match=r"(?i)line \d+"):
                parse_board(rules, "\n".join([*headings, "Tableau:", *lines]))


@pytest.mark.parametrize("layout", ["spaces", "tabs"])
def test_rows_of_which_two_are_joined_are_not_taken_for_as_many_piles(layout):
    rules = VARIANTS["big-freecell"]
    positions = (played(rules, Random(seed)) for seed in range(99))
    position = next(p for p in positions if any(p.cells) and max(map(len, p.tableau)) == 11)
    text = Form(layout=layout).write(position).split("\n")
    with pytest.raises(BoardError, match=r"(?i)line \d"):
        parse_board(rules, "\n".join([*text[:2], " ".join(text[2:4]), *text[4:]]))


@pytest.mark.parametrize("slug", ["freecell", "eight-off", "klondike", "number-ten"])
@pytest.mark.slow
def test_a_whole_deck_on_one_line_is_read_only_if_its_deal_number_settles_the_order(slug):
    rules, number = VARIANTS[slug], 1_234_567_890
    start, order = deal(rules, number), shuffled(number, rules.decks)
    by_piles = [card for pile in start.tableau for card in pile] + order[sum(rules.pile_sizes) :]
    for cards in (order, by_piles):
        assert parse_board(rules, " ".join(map(str, cards))) == lay_out(rules, order)
    with pytest.raises(BoardError, match="line 1"):
        parse_board(rules, " ".join(map(str, order[::-1])))


@pytest.mark.parametrize("slug", ["number-ten", "klondike"])
def test_face_down_cards_settle_the_order_of_any_deal_on_one_line(slug):
    rules = VARIANTS[slug]
    start = lay_out(rules, DECK * rules.decks)
    for layout in ("unmarked", "spaces"):
        lines = Form(layout=layout, foundations="left out").lines(start)
        assert parse_board(rules, " ".join(lines)) == start
    with pytest.raises(BoardError, match="line 1"):
        parse_board(rules, " ".join(lines).replace("<", "", 1).replace(">", "", 1))


@pytest.mark.parametrize(("between", "apart"), [("", " "), (" ", "  ")])
def test_spacing_settles_the_piles_of_any_deal_on_one_line(between, apart):
    start = lay_out(FOUR_BY_TEN, DECK)
    text = apart.join(between.join(map(str, pile)) for pile in start.tableau)
    assert parse_board(FOUR_BY_TEN, text) == start


@pytest.mark.parametrize("slip", ["   {} {}", "{}     {}"])
def test_one_untidy_line_does_not_turn_piles_into_rows(slip):
    position = play(deal(FREECELL, 1), parse_move("t8-c1"))
    lines = no_colons(format_board(position)).splitlines()
    lines[3] = slip.format(*lines[3].split(" ", 1))
    assert parse_board(FREECELL, "\n".join(lines)) == position


@pytest.mark.parametrize(
    ("rules", "text", "piles"),
    [
        (EIGHT_OFF, "- - KS KD - QD - JD", ["", "", "KS", "KD", "", "QD", "", "JD"]),
        (FOUR_BY_TEN, "KD KH KS --\nQS QD QH --", ["KD QS", "KH QD", "KS QH", ""]),
    ],
)
def test_the_last_rows_of_a_game_with_their_gaps_written_out(rules, text, piles):
    assert [" ".join(map(str, pile)) for pile in parse_board(rules, text).tableau] == piles


@pytest.mark.parametrize("layout", ["marked", "unmarked", "spaces"])
def test_eight_offs_line_of_four_is_its_cells(layout):
    start = deal(EIGHT_OFF, 3)
    _, *body = Form(layout=layout, foundations="left out").lines(start)
    cells = " ".join(map(str, start.cells[:4]))
    for lines in ([cells, *body], [*body, cells]):
        assert parse_board(EIGHT_OFF, "\n".join(lines)) == start


@pytest.mark.parametrize(
    ("typed", "asked", "fits"),
    [
        ("four-by-ten", "freecell", "Four by Ten"),
        ("freecell", "four-by-ten", "FreeCell"),
        ("eight-off", "freecell", "Eight Off"),
        ("freecell", "eight-off", "FreeCell"),
        ("klondike", "freecell", "Klondike; Klondike, turn three"),
        ("klondike", "pyramid", "Klondike; Klondike, turn three"),
        ("pyramid", "klondike", "Pyramid"),
        ("pyramid", "tripeaks", "Pyramid"),
        ("tripeaks", "pyramid", "TriPeaks"),
        ("spider-one-suit", "spider-two-suits", "Spider, one suit"),
        ("spider-two-suits", "spider-one-suit", "Spider, two suits"),
        ("spider-four-suits", "number-ten", "Spider, four suits"),
        ("number-ten", "spider-four-suits", "Number Ten"),
        ("big-freecell", "number-ten", "Big FreeCell"),
        ("emperor", "forty-thieves", "Rank and File, Deauville, Emperor"),
    ],
)
def test_a_board_of_another_game_says_which(typed, asked, fits):
    with pytest.raises(BoardError, match=f"The board fits {fits}.$"):
        parse_board(VARIANTS[asked], format_board(deal(VARIANTS[typed], 9)))


def test_a_deal_of_another_game_is_known_without_its_headings():
    piles = re.sub(r"(?m)^F.*\n", "", format_board(deal(FREECELL, 1)))
    with pytest.raises(BoardError, match=r"Line 1: Eight Off can neither deal .* fits FreeCell"):
        parse_board(EIGHT_OFF, piles)


SLIPS = {
    "a pile too many under a talon in another spelling": (
        KLONDIKE,
        "Waste: 9C TC JC QC KC\nK♠\nQ♠\nK♥ J♠\nQ♥\nJ♥\nK♦\nQ♦ J♦\n10♦",
    ),
    "a broken first row under an empty waste": (
        KLONDIKE,
        "Waste:\nKS\t\tKH\nKD\tKC\t\t\t\t\t\nQS\t\t\t\t\t\t",
    ),
    "a broken first row that leaves as many lines as piles": (
        FOUR_BY_TEN,
        "KS\nKH,KD,KC\nQS,,QD,QC\nJS,,JD,JC,TC,9C,8C",
    ),
    "a last card that is mistyped": (FOUR_BY_TEN, "KC,KD,KH,KS\nQC,,QH,QS\nJ?,,,"),
    "two rows of a table joined": (
        FOUR_BY_TEN,
        "|KS|KC|KH|KD|\n|QS||QH|QD|\n|JS||JH|JD| |TS||TH|TD|\n|9S||9H||",
    ),
    "a blank line among rows": (
        FREECELL,
        f"FC: {DEAL_ROWS[-3:]}" + DEAL_ROWS[:-4].replace("\n", "\n\n", 1),
    ),
    "spaced cards among words": (FOUR_BY_TEN, "My first pile has K ♠ in it\n: KH\n: KD"),
    "a letter for an empty first pile": (FOUR_BY_TEN, "X\n: KS QS\n: KH"),
}


@pytest.mark.parametrize(("rules", "text"), SLIPS.values(), ids=SLIPS)
def test_a_slip_in_a_game_under_way_is_refused(rules, text):
    with pytest.raises(BoardError, match=r"(?i)line \d"):
        parse_board(rules, text)


def test_the_end_of_a_wrapped_talon_does_not_stand_in_for_an_empty_last_pile():
    text = "Waste: 6C 7C 8C 9C TC\nJC QC KC\nKS\n<QS> JS\nKH\nQH\nKD\nQD\n\n"
    position = parse_board(KLONDIKE, text)
    assert (len(position.waste), cards_in(position, "t1"), position.tableau[6]) == (8, "KS", ())


def test_numbered_piles_keep_their_places():
    position = parse_board(FREECELL, "1. KS JS\n3. QS")
    assert [cards_in(position, pile) for pile in ("t1", "t2", "t3")] == ["KS JS", "", "QS"]


def test_an_unmarked_line_does_not_push_numbered_piles_along():
    with pytest.raises(BoardError, match="Line 3 is not marked"):
        parse_board(FOUR_BY_TEN, "Pile 2: KS\nPile 3:\nQS\nPile 4: JS")


def test_a_draft_may_lack_cards_and_keeps_a_face_down_card_on_top():
    draft = parse_draft(KLONDIKE, "Foundations:\n: 3H\n: <2D>\nTalon: 5S 6S")
    assert [cards_in(draft, pile) for pile in ("t1", "t2", "t3", "s")] == ["3H", "2D", "", "6S 5S"]
    assert draft.hidden[1] == 1
    assert parse_draft(KLONDIKE, format_board(draft)) == draft
    assert not any(map(parse_draft(KLONDIKE, "").cards, draft.piles))
