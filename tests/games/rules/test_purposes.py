import re
from inspect import getmodule, getsource, ismethod
from pathlib import Path
from random import Random
from textwrap import dedent

import pytest

from games.coach.replays import Replay
from games.deals.seeds import read_seeds
from games.play.hints import purpose_text
from games.rules import FAMILIES, VARIANTS, apply, legal_moves, parse_board, parse_line, verify
from games.rules.purposes import purpose, reveals
from solver.search.fair import redeal_unseen
from tests.support.family_purposes import FAMILY_MEANINGS, claim_of
from tests.support.purposes import MEANINGS, Claim, along, no_peek_hints

TEN = "\n:" * 6
KINGS = "\n: KC\n: KD\n: KH\n: KS" * 2
every_game = pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)


@pytest.mark.parametrize(
    ("slug", "board", "line", "text"),
    [
        ("number-ten", ": <2C> 8H\n: 9S\n:\n:" + TEN, "t1-t2", "Turns up a card in pile 1."),
        ("number-ten", ": 8H\n: 9S\n:\n:" + TEN, "t1-t2", "Empties pile 1."),
        (
            "number-ten",
            ": 8H\n: 9S\n:\n:" + TEN,
            "t1-t3",
            "Only moves the 8 of hearts to another empty place.",
        ),
        ("number-ten", ": AC 8H\n: 9S\n:\n:" + TEN, "t1-t2 t1-f1", "Frees the Ace of clubs."),
        (
            "number-ten",
            "Waste: 3D\n: 4C 8H\n: 9S" + KINGS,
            "t1-t2 w-t1",
            "Makes room for the 3 of diamonds from the waste.",
        ),
        # The 3 has an empty pile to go to already.
        (
            "number-ten",
            "Waste: 3D\n: 4C 8H\n: 9S\n:\n:" + TEN,
            "t1-t2 w-t1",
            "Uncovers the 4 of clubs.",
        ),
        # The 3 is covered by the Queen.
        (
            "number-ten",
            "Waste: 3D QH\n: 4C 8H\n: 9S" + KINGS,
            "t1-t2 w-t3 w-t1",
            "Uncovers the 4 of clubs.",
        ),
        (
            "number-ten",
            "Waste: 3D\n: 4C QH 8H\n: 9S" + KINGS,
            "t1-t2 t1-t3 w-t1",
            "Works towards playing the 3 of diamonds from the waste.",
        ),
        (
            "four-by-ten",
            "FC: 5H\n: 6C QH\n: KS\n: KH\n: KD",
            "t1-t2 c1-t1",
            "Makes room for the 5 of hearts, which frees a cell.",
        ),
        # One cell is freed, but another is filled.
        (
            "four-by-ten",
            "FC: 5H\n: 6C QH\n: KS\n: KH\n: KD",
            "t1-c2 c1-t1",
            "Makes room for the 5 of hearts from its cell.",
        ),
        # The move takes away the place that the 5 has.
        (
            "four-by-ten",
            "FC: 5H\n: 6S 6C\n: KS\n: KH\n: KD",
            "t1-c2 c1-t1",
            "Uncovers the 6 of spades.",
        ),
        (
            "four-by-ten",
            ": 6C QH\n: 9D 5H\n: KH\n: KD",
            "t1-c1 t2-t1",
            "Makes room for the 5 of hearts from pile 2.",
        ),
        (
            "four-by-ten",
            ": 2C 8H\n: AC\n:\n:",
            "t1-c1 t2-f1 t1-f1",
            "Uncovers the 2 of clubs, which soon goes home.",
        ),
        # The 9 could have left its pile without the 8 on it.
        (
            "number-ten",
            ": 2C 8H\n: <3C> 9S\n: TH\n:" + TEN,
            "t1-t2 t2-t3:2",
            "Uncovers the 2 of clubs.",
        ),
        # The Ace is still in the stock.
        (
            "number-ten",
            "Talon: AD\n: 2C 8H\n: 9S\n:\n:" + TEN,
            "t1-t2 s-w w-t1",
            "Uncovers the 2 of clubs.",
        ),
        # The Ace would have gone home anyway.
        ("four-by-ten", ": 5C 8H\n: 9S\n: AD\n:", "t1-t2 t3-f2", "Uncovers the 5 of clubs."),
        (
            "four-by-ten",
            ": AC 5C 8H\n: 9S\n:\n:",
            "t1-c1 t1-c2 t1-f1",
            "Works towards freeing the Ace of clubs.",
        ),
        (
            "four-by-ten",
            ": 2D 9S 4H\n: AC 8H\n:\n:",
            "t1-c1 c1-t3",
            "Uncovers the 9 of spades.",
        ),
        ("four-by-ten", "FC: 8H\n: 5C\n: 9S\n:\n:", "c1-t2", "Frees a cell."),
    ],
)
def test_says_what_the_move_achieves(slug, board, line, text):
    position = parse_board(VARIANTS[slug], dedent(board), whole=False)
    assert purpose_text(position, parse_line(line)) == text
    assert Claim(position, parse_line(line), text).holds()


@pytest.mark.parametrize(
    ("board", "line", "lie"),
    [
        ("FC: 5H\n: 6S 6C", "t1-c2 c1-t1", "Makes room for the 5 of hearts from its cell."),
        ("FC: 5H\n: 6C QH", "t1-c2 c1-t1", "Makes room for the 5 of hearts, which frees a cell."),
        (": 5C 8H", "t1-c1 t2-c2", "Works towards emptying pile 2."),
        (": AC 5C 8H", "t1-c1 t1-c2 t1-f1", "Frees the Ace of clubs."),
        (": 5C 8H", "t1-c1", "Uncovers the 8 of hearts."),
    ],
)
def test_the_checker_rejects_a_lie(board, line, lie):
    position = parse_board(VARIANTS["four-by-ten"], board + "\n: KS\n: KH\n: KD", whole=False)
    assert not Claim(position, parse_line(line), lie).holds()


@pytest.mark.parametrize(
    ("families", "meanings"),
    [(["building"], MEANINGS), (["spider", "pyramid", "tripeaks"], FAMILY_MEANINGS)],
)
def test_every_sentence_is_checked_and_documented(families, meanings):
    purposes = [FAMILIES[name].purpose for name in families]
    source = "".join(getsource(each if ismethod(each) else getmodule(each)) for each in purposes)
    templates = re.findall(r'gettext_noop\(\s*"(.*?)"', source)
    forms = {each.replace("%(card)s", "X").replace("%(pile)d", "N") for each in templates}
    assert forms == set(meanings)
    manual = (Path(__file__).parents[3] / "docs/coach.md").read_text()
    assert [form for form in forms if form not in manual] == []


def random_line(position, rng):
    line = []
    while len(line) < 8 and (moves := legal_moves(position)):
        line.append(rng.choice(moves))
        position = apply(position, line[-1])
    return tuple(line)


def assert_true(position, line):
    text = purpose_text(position, line)
    assert claim_of(position, line, text).holds(), (text, position, line)


def winning_hints(seed):
    return along(seed.position, verify(seed.position, parse_line(seed.line)))


def test_the_hints_of_a_deal_in_which_a_cell_was_wrongly_promised():
    [seed] = [each for each in read_seeds(VARIANTS["four-by-ten"]) if each.number == 899144210]
    for position, line in winning_hints(seed):
        assert_true(position, line)


@every_game
@pytest.mark.slow
def test_each_sentence_is_true_and_is_the_same_however_the_covered_cards_lie(rules):
    rng = Random(rules.slug)
    for seed in rng.sample(read_seeds(rules), 2):
        for position, winning in winning_hints(seed):
            covered = rng.sample(position.waste[:-1], len(position.waste[:-1]))
            other = redeal_unseen(position, rng)._replace(waste=(*covered, *position.waste[-1:]))
            for line in (winning, random_line(position, rng)):
                assert_true(position, line)
                assert purpose(other, line) == purpose(position, line)
            after = apply(position, winning[0])
            unseen = [sum(each.hidden) + len(each.stock) for each in (position, after)]
            assert reveals(position, winning[0]) == (unseen[1] < unseen[0])


@every_game
def test_each_sentence_of_a_no_peek_hint_is_true(rules):
    hints = list(no_peek_hints(read_seeds(rules)[0].position, 20))
    assert hints
    for position, line in hints:
        assert_true(position, line)


def test_a_replay_explains_each_move_from_the_position_before_it():
    seed = read_seeds(VARIANTS["number-ten"])[0]
    hints = list(winning_hints(seed))
    script = Replay(seed.position, hints[0][1], explained=True).script
    for (position, line), text in zip(hints, script["purposes"], strict=True):
        assert Claim(position, line, text).holds()
