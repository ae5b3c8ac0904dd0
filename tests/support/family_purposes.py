"""Checks the sentences of Spider, Pyramid and TriPeaks against docs/coach.md."""

from itertools import accumulate, pairwise, takewhile

from games.play.names import card_name
from games.rules import WASTE, apply, choices, legal_moves
from tests.support.purposes import CARD, LOOK_AHEAD, PILE, Claim


class Step:
    def __init__(self, before, move, after):
        self.before, self.move, self.after = before, move, after
        self.source, self.target = str(move.source), str(move.target)
        self.card = card_name(before.cards(move.source)[-move.size])
        self.turned = sum(before.hidden) - sum(after.hidden)
        self.finishes = before.foundations != after.foundations
        self.empties = after.tableau.count(()) > before.tableau.count(())

    def joins(self):
        slot = self.move.target.slot
        return self.finishes or self.after.run_length(slot) > self.move.size

    def uncovered(self):
        return [card_name(card) for card in self.after.cards(self.move.source)[-1:]]

    def freed(self):
        piles = {pile for pile, _ in choices(self.after).keys() - choices(self.before).keys()}
        return [card_name(self.after.cards(pile)[-1]) for pile in piles - {WASTE}]

    def leaving(self):
        return [
            card_name(self.before.cards(pile)[-1]) for pile in self.move[:2] if pile.kind == "t"
        ]


class FamilyClaim:
    def __init__(self, position, line, sentence):
        self.form = PILE.sub("N", CARD.sub("X", sentence))
        self.card = (found := CARD.search(sentence)) and found[0]
        self.pile = (found := PILE.search(sentence)) and f"t{found[0]}"
        line = line[:LOOK_AHEAD]
        ends = pairwise(accumulate(line, apply, initial=position))
        self.steps = [Step(a, move, b) for move, (a, b) in zip(line, ends, strict=True)]
        self.first = self.steps[0]

    def holds(self):
        return bool(FAMILY_MEANINGS[self.form](self, self.first))

    def needing(self):
        """The later moves from or onto a pile that the first, or another such move, took from."""
        dug = {self.first.source}
        for step in takewhile(lambda step: step.source != "s", self.steps[1:]):
            if {step.source, step.target} & dug:
                dug.add(step.source)
                yield step
            if step.turned:
                return

    def only_fills_then_deals(self):
        fills = list(takewhile(lambda step: step.source != "s", self.steps))
        into_spaces = all(not step.before.cards(step.move.target) for step in fills)
        return into_spaces and len(fills) < len(self.steps)


def claim_of(position, line, sentence):
    """For a game of any family."""
    return (Claim if position.rules.family == "building" else FamilyClaim)(position, line, sentence)


FAMILY_MEANINGS = {
    "Turns the next card of the stock.": lambda c, s: s.source == "s",
    "Starts another pass through the stock.": lambda c, s: s.target == "s",
    "Deals a new row.": lambda c, s: s.target == "t",
    "Finishes a suit from King to Ace.": lambda c, s: s.finishes,
    "Turns up a card in pile N.": lambda c, s: s.turned and s.source == c.pile,
    "Empties pile N.": lambda c, s: s.empties and s.source == c.pile,
    "Joins the X to its own suit.": lambda c, s: s.joins() and s.card == c.card,
    "Joins the X to a run.": lambda c, s: s.joins() and s.card == c.card,
    "Only moves the X to another empty place.": lambda c, s: (
        sorted(s.before.tableau) == sorted(s.after.tableau)
    ),
    "Fills an empty pile, since a row needs every pile filled.": lambda c, s: (
        c.only_fills_then_deals()
    ),
    "Uncovers the X.": lambda c, s: c.card in s.uncovered(),
    "Works towards finishing a suit.": lambda c, s: any(each.finishes for each in c.needing()),
    "Works towards turning up a card in pile N.": lambda c, s: any(
        each.turned and each.source == c.pile for each in c.needing()
    ),
    "Works towards emptying pile N.": lambda c, s: any(
        each.empties and each.source == c.pile for each in c.needing()
    ),
    "Works towards joining the X to a run.": lambda c, s: any(
        each.joins() and each.card == c.card for each in c.needing()
    ),
    "Clears the pyramid.": lambda c, s: s.after.won,
    "Frees the X.": lambda c, s: c.card in s.freed(),
    "Frees the X, which goes next.": lambda c, s: (
        c.card in s.freed() and c.card in c.steps[1].leaving()
    ),
    "Gets the X out of the waste.": lambda c, s: (s.source, s.card) == ("w", c.card),
    "Takes the X out of the pyramid.": lambda c, s: c.card in s.leaving(),
    "Clears the last peak.": lambda c, s: s.after.won,
    "Clears a peak.": lambda c, s: s.source in ("t1", "t2", "t3"),
    "Turns up a card.": lambda c, s: s.turned == 1,
    "Turns up two cards.": lambda c, s: s.turned == 2,
    "Lets the X follow it.": lambda c, s: (
        c.steps[1].card == c.card and c.steps[1].move not in legal_moves(s.before)
    ),
    "Takes the X off the peaks.": lambda c, s: c.card in s.leaving(),
}
