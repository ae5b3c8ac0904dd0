"""The guided lessons: tiny puzzles that teach a game's rules, and the tips of its rules page."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rules import VARIANTS, Card, Position, Rules, parse_card


@dataclass(frozen=True, kw_only=True)
class Lesson:
    game: str
    #: Attempts store it, so it never changes.
    name: str
    title: StrOrPromise
    #: What is said before it, and once it is solved.
    teaches: StrOrPromise
    moral: StrOrPromise
    goal: str
    solution: str
    #: The face-up cards of each pile from the bottom, with `/` between piles.
    piles: str
    cells: str = ""
    waste: str = ""
    #: The cards that the stock shows next.
    stock: str = ""

    @property
    def key(self) -> str:
        return f"{self.game}-{self.name}"

    @property
    def rules(self) -> Rules:
        return VARIANTS[self.game]

    @property
    def number(self) -> int:
        return lessons_of(self.game).index(self) + 1

    @property
    def following(self) -> "Lesson | None":
        return next(iter(lessons_of(self.game)[self.number :]), None)

    @cached_property
    def position(self) -> Position:
        piles = [_cards(pile) for pile in self.piles.split("/")]
        return self._all_in_view(piles) if self.rules.is_open else self._with_a_stock(piles)

    def _all_in_view(self, piles: list[tuple[Card, ...]]) -> Position:
        """Every card that is not named is home."""
        cells = _cards(self.cells)
        named = [*cells, *(card for pile in piles for card in pile)]
        homes = tuple(13 - sum(card.suit == suit for card in named) for suit in range(4))
        free = (None,) * (self.rules.cells - len(cells))
        return Position(self.rules, tuple(piles), (0,) * len(piles), (*cells, *free), homes)

    def _with_a_stock(self, piles: list[tuple[Card, ...]]) -> Position:
        """The cards that are not named lie face down: two in each pile, the rest in the stock."""
        waste, coming = _cards(self.waste), _cards(self.stock)
        named = [*waste, *coming, *(card for pile in piles for card in pile)]
        # The highest go under the piles, where no lesson has a use for them.
        rest = sorted((Counter(self.rules.cards) - Counter(named)).elements())
        tableau = tuple(pile and (rest.pop(), rest.pop(), *pile) for pile in piles)
        hidden = tuple(2 * bool(pile) for pile in piles)
        homes = (0,) * self.rules.foundations
        return Position(self.rules, tableau, hidden, (), homes, (*rest, *coming[::-1]), waste)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))


def lessons_of(game: str) -> list[Lesson]:
    return [lesson for lesson in LESSONS.values() if lesson.game == game]


_NUMBER_TEN = [
    Lesson(
        game="number-ten",
        name="home",
        title=_("Cards go home"),
        teaches=_(
            "You win by sending every card home to the foundations, each suit from the Ace "
            "upwards. Click or tap a card that lies on top, and it goes."
        ),
        moral=_("There are two decks, so each suit has two foundations to fill."),
        goal="home 1 3 3H",
        solution="t2-f3 t6-f3 t4-f3",
        piles="9C/AH/7S/3H/JC/2H/9S/5C/7C/JS",
    ),
    Lesson(
        game="number-ten",
        name="building",
        title=_("A pair is not a run"),
        teaches=_(
            "A card can lie on one that is a rank higher and of the other colour. The two cards "
            "of a pile seldom fit each other, so each needs a place of its own."
        ),
        moral=_("A face-down card turns up by itself once nothing lies on it."),
        goal="turn_up 2 2 4",
        solution="t4-t8 t4-t1",
        piles="4D JC/KH 2S/QS 4S/TH 6H/2C KS/9D 4C/5H KC/3D 7S/JH 2C/8D 9C",
    ),
    Lesson(
        game="number-ten",
        name="runs",
        title=_("Runs move as one"),
        teaches=_(
            "Cards that go down in alternating colours are a run. Click or drag its highest card "
            "and the rest come along, however many there are."
        ),
        moral=_("Build long runs freely: ten cards in sequence move as easily as one."),
        goal="turn_up 2 2 3",
        solution="t3-t6:4 t3-t9",
        piles="3C/KS/4D 9S 8H 7C 6D/3S/KC/QC TH/2C/7S/5C/JC",
    ),
    Lesson(
        game="number-ten",
        name="order",
        title=_("Let one move lead to the next"),
        teaches=_(
            "Plan from the cards in view. The 7♦ has nowhere to go yet, but a black 8 is "
            "in sight. What has to move first?"
        ),
        moral=_("Before you turn the stock, look for the order that turns up a card."),
        goal="turn_up 2 3 2",
        solution="t9-t7 t5-t9 t2-t5",
        piles="KC/7D/2S/QS/8C 4H/KS/JC/2C/5S TD/QC",
    ),
    Lesson(
        game="number-ten",
        name="space",
        title=_("An empty pile takes a whole run"),
        teaches=_(
            "Any card or run may go to an empty pile. The King in the waste would fit there, but "
            "the space is worth more for setting a run aside."
        ),
        moral=_("Keep an empty pile for the move that opens up the most."),
        goal="turn_up 2 2 7",
        solution="t7-t4:3 t7-t2",
        piles="3C/6S/4C//8C/3S/5D QH JS TD/QS/8S/2H",
        waste="KH",
    ),
    Lesson(
        game="number-ten",
        name="stock",
        title=_("Turn the stock last"),
        teaches=_(
            "Click the stock to turn a card onto the waste. There is one pass only, and each card "
            "covers the one before. The next card will be a black 6."
        ),
        moral=_("Play what you can from the waste first, or it is buried."),
        goal="turn_up 2 4 8",
        solution="w-t3 s-w w-t3 t8-t3",
        piles="KC/3S/8S/QS/TC/KS/3C/5H/QC/TS",
        waste="7D",
        stock="6C",
    ),
]

_FOUR_BY_TEN = [
    Lesson(
        game="four-by-ten",
        name="cells",
        title=_("A cell holds one card"),
        teaches=_(
            "You win by sending every card home, each suit from the Ace upwards. Click a card in "
            "the way and it waits in a free cell. Click the Ace and it goes home."
        ),
        moral=_("In a whole game, the table sends cards home for you."),
        goal="home 1 3 AS",
        solution="t2-c1 t2-c2 t2-f4",
        piles="2S 9S 5S/3S AS QS 7S/4S TS 8S/6S KS JS",
    ),
    Lesson(
        game="four-by-ten",
        name="low-cards",
        title=_("Find the Aces and Twos first"),
        teaches=_(
            "Cells fill fast. Start on the pile that gives up the most low cards for the fewest "
            "cells, and leave the others alone."
        ),
        moral=_("One cell brought three cards home, and another cell came free."),
        goal="home 1 4 3S",
        solution="t3-c9 t3-f4 t3-f4 c1-f4",
        piles="4S JH TS/5S KH QS/6S 2S AS 9S/7S QD KS",
        cells="3S 8S JS QH KD KC QC JC",
    ),
    Lesson(
        game="four-by-ten",
        name="building",
        title=_("Cells are for a short stay"),
        teaches=_(
            "A card can lie on one that is a rank higher and of the other colour. That is how "
            "cards leave their cells again."
        ),
        moral=_("Before you park a card, know how it will get out."),
        goal="cells 10 3",
        solution="c2-t1 c1-t1 c3-t1",
        piles="8C KS QH/9D JD QD KC/JH TC QC KD/TS JC QS KH",
        cells="TD JS 9C",
    ),
    Lesson(
        game="four-by-ten",
        name="relay",
        title=_("Count before you move a run"),
        teaches=_(
            "Cards move one at a time, but the table can relay a run through the free cells: one "
            "card more than you have free cells. Free a second cell, then click the J♥."
        ),
        moral=_("A run of three needs two free cells and takes five moves. The cells stay free."),
        goal="cells 3 7",
        solution="c1-t3 t1-c1 t1-c10 t1-t2 c10-t2 c1-t2 c2-t1",
        piles="6C JC 8D JH TS 9H/7D 8C QH JD QS/8H 8S JS KC/7S 9D TC QC",
        cells="QD 7C KH KD KS 9C 9S TD TH",
    ),
    Lesson(
        game="four-by-ten",
        name="space",
        title=_("Clear a pile early"),
        teaches=_(
            "With four piles there is little to build on. Any card may go to an empty pile, so "
            "make one, and start a run there from a high card."
        ),
        moral=_("A run that starts from a King can drain one cell after another."),
        goal="cells 8 4",
        solution="t4-t1 c3-t4 c1-t4 c5-t4",
        piles="TC KC JS/9D QD JH QC/TS JD QS/TD",
        cells="QH KH KS KD JC",
    ),
    Lesson(
        game="four-by-ten",
        name="take-back",
        title=_("Take a card back"),
        teaches=_(
            "The top card of a foundation may come down again, if you drag it. The 10♦ needs a "
            "black Jack to lie on."
        ),
        moral=_("Bring a card down when it gives cards in the cells something to sit on."),
        goal="cells 8 3",
        solution="f4-t1 c1-t1 c2-t1",
        piles="QS TC QH/9D JC KS/8C JD KC/JH QD QC",
        cells="TD 9C KH KD",
    ),
]

LESSONS = {lesson.key: lesson for lesson in (*_NUMBER_TEN, *_FOUR_BY_TEN)}
