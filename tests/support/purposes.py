"""Checks a hint's sentence against its definition in docs/coach.md.

It reads the English words and plays on lists of its own, so it shares no code with
games/rules/purposes.py.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from games.rules import Unseen, apply, replay
from solver.search.chances import advise

RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
CARD = re.compile(rf"({'|'.join(RANKS)}) of ({'|'.join(SUITS)})")
PILE = re.compile(r"(?<=pile )\d+")
LOOK_AHEAD = 12


@dataclass(eq=False)
class Piece:
    """One physical card, which is equal only to itself."""

    card: object
    pile: str
    face_up: bool

    @property
    def name(self):
        return f"{RANKS[self.card.rank - 1]} of {SUITS[self.card.suit]}"


@dataclass
class Layout:
    rules: object
    piles: dict

    def moved(self, source, target, size):
        left, carried = self.piles[source][:-size], self.piles[source][-size:]
        return Layout(self.rules, self.piles | {source: left, target: self.piles[target] + carried})

    def named(self, letter):
        return [name for name in self.piles if name[0] == letter]

    def empty(self, letter):
        return sum(not self.piles[name] for name in self.named(letter))

    def top(self, name):
        return self.piles[name][-1] if self.piles.get(name) else None

    def takes(self, name, piece):
        card, top = piece.card, self.top(name)
        if name[0] == "c":
            return not top
        if name[0] == "f":
            return (card.suit, card.rank) == ((int(name[1:]) - 1) % 4, len(self.piles[name]) + 1)
        return self.rules.builds_on(card, top.card) if top else self.rules.fills_space(card)

    def places(self, piece, letter):
        return [name for name in self.named(letter) if self.takes(name, piece)]

    def after_trying(self, piece, target):
        """The layout once the card has gone to that pile, or None if it cannot go."""
        [source] = [name for name, pieces in self.piles.items() if piece in pieces]
        if source == target:
            return self
        carried = self.piles[source][self.piles[source].index(piece) :]
        pairs = list(zip(carried[1:], carried, strict=False))
        if pairs and not (self.rules.moves_runs and source[0] == target[0] == "t"):
            return None
        if not all(self.rules.builds_on(upper.card, lower.card) for upper, lower in pairs):
            return None
        places = [
            name for name in self.places(piece, target[0]) if name == target or name[0] != "t"
        ]
        if not places or source[0] == target[0] == "f":
            return None
        return self.moved(source, places[0], len(carried))


@dataclass
class Played:
    before: Layout
    source: str
    target: str
    size: int

    @cached_property
    def after(self):
        return self.before.moved(self.source, self.target, self.size)

    @property
    def piece(self):
        return self.before.piles[self.source][-self.size]

    @property
    def uncovered(self):
        return self.after.top(self.source)

    @property
    def turns_up(self):
        return self.source[0] == "t" and bool(self.uncovered) and not self.uncovered.face_up


class Claim:
    """A sentence about the first move of a line."""

    def __init__(self, position, line, sentence):
        self.line = line
        self.form = PILE.sub("N", CARD.sub("X", sentence))
        self.card = (found := CARD.search(sentence)) and found[0]
        self.pile = (found := PILE.search(sentence)) and f"t{found[0]}"
        piles = {
            str(pile): [
                Piece(card, str(pile), depth >= down)
                for depth, card in enumerate(position.cards(pile))
            ]
            for pile in position.piles
            for down in [position.face_down(pile)]
        }
        self.now = Layout(position.rules, piles)
        self.move = _played(self.now, line[0])

    def holds(self):
        if not self.card:
            return bool(MEANINGS[self.form](self, None))
        return any(MEANINGS[self.form](self, piece) for piece in self.named_in_view())

    def named_in_view(self):
        for name, pieces in self.now.piles.items():
            for piece in pieces if name[0] == "t" else pieces[-1:]:
                if piece.face_up and piece.name == self.card:
                    yield piece

    @cached_property
    def later(self):
        """The moves in sight that depend on the hinted one."""
        found, last, without = [], self.move, self.now
        for move in self.line[1:LOOK_AHEAD]:
            if last.turns_up or last.source == "w" or str(move) in ("s-w", "w-s"):
                break
            last = _played(last.after, move)
            if possible := without.after_trying(last.piece, last.target):
                without = possible
            else:
                found.append(last)
        return found

    def sends_home(self, piece):
        return self.move.piece is piece and self.move.target[0] == "f"

    def empties(self):
        return self.move.after.empty("t") == self.now.empty("t") + 1

    def goes_home(self, piece):
        return any(each.piece is piece and each.target[0] == "f" for each in self.later)

    def stays_covered(self, piece):
        before, after = self.now.piles[piece.pile], self.move.after.piles[piece.pile]
        return piece.pile[0] == "t" and piece in after[:-1] and len(after) <= len(before)

    def placings(self, piece, letter):
        """The later moves that put onto a pile a card that no pile takes now."""
        if piece.pile[0] != letter or self.now.places(piece, "t"):
            return []
        return [each for each in self.later if each.piece is piece and each.target[0] == "t"]

    def into_the_room(self, piece, letter):
        if not self.move.after.places(piece, "t"):
            return []
        placings = self.placings(piece, letter)
        return [each for each in placings if each.before.top(each.target) is self.move.uncovered]

    def from_the_pile(self):
        """The later moves from the pile that is named, if the hinted move adds nothing to it."""
        if self.move.target == self.pile or not self.now.piles[self.pile]:
            return []
        return [each for each in self.later if each.source == self.pile]


def _played(layout, move):
    return Played(layout, str(move.source), str(move.target), move.size)


MEANINGS = {
    "Turns the next card of the stock.": lambda c, x: c.move.source == "s",
    "Turns the next cards of the stock.": lambda c, x: (
        c.move.source == "s" and c.now.rules.turns > 1 and len(c.now.piles["s"]) > 1
    ),
    "Starts another pass through the stock.": lambda c, x: c.move.target == "s",
    "Sends the X home.": Claim.sends_home,
    "Sends the X home and turns up a card.": lambda c, x: c.sends_home(x) and c.move.turns_up,
    "Sends the X home and empties a pile.": lambda c, x: c.sends_home(x) and c.empties(),
    "Turns up a card in pile N.": lambda c, x: c.move.turns_up and c.move.source == c.pile,
    "Empties pile N.": lambda c, x: c.empties() and c.move.source == c.pile,
    "Gets the X out of the waste.": lambda c, x: c.move.piece is x and x.pile == "w",
    "Frees a cell.": lambda c, x: c.move.after.empty("c") == c.now.empty("c") + 1,
    "Brings the X back into play.": lambda c, x: c.move.piece is x and x.pile[0] == "f",
    "Only moves the X to another empty place.": lambda c, x: (
        c.move.piece is x
        and not c.move.uncovered
        and c.move.source[0] == c.move.target[0]
        and not c.now.piles[c.move.target]
    ),
    "Uncovers the X.": lambda c, x: c.move.uncovered is x,
    "Frees the X.": lambda c, x: (
        c.move.uncovered is x and c.move.after.places(x, "f") and c.goes_home(x)
    ),
    "Uncovers the X, which soon goes home.": lambda c, x: c.move.uncovered is x and c.goes_home(x),
    "Works towards freeing the X.": lambda c, x: c.stays_covered(x) and c.goes_home(x),
    "Makes room for the X from the waste.": lambda c, x: c.into_the_room(x, "w"),
    "Makes room for the X from its cell.": lambda c, x: c.into_the_room(x, "c"),
    "Makes room for the X from pile N.": lambda c, x: x.pile == c.pile and c.into_the_room(x, "t"),
    "Makes room for the X, which frees a cell.": lambda c, x: (
        c.move.target[0] != "c"
        and any(each.after.empty("c") > c.now.empty("c") for each in c.into_the_room(x, "c"))
    ),
    "Works towards playing the X from the waste.": lambda c, x: c.placings(x, "w"),
    "Works towards playing the X from its cell.": lambda c, x: c.placings(x, "c"),
    "Works towards turning up a card in pile N.": lambda c, x: any(
        each.turns_up for each in c.from_the_pile()
    ),
    "Works towards emptying pile N.": lambda c, x: any(
        not each.uncovered and each.after.empty("t") > c.now.empty("t")
        for each in c.from_the_pile()
    ),
}


def along(position, line):
    """Each position of a line, with the moves that are left."""
    for played, move in enumerate(line):
        yield position, line[played:]
        position = apply(position, move)


def no_peek_hints(position, most):
    """The positions and lines of a player who follows up to so many no-peek hints."""
    unseen = Unseen.of(position)
    while most > 0:
        line = advise(position, unseen)
        if not line:
            return
        yield from along(position, line)
        position, most = replay(position, line), most - len(line)
        unseen = unseen.after(position)
