"""What Pyramid and TriPeaks share. Each place is a tableau pile of one card, or none."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from ..cards import DECK, Card
from ..descriptions import Layout
from ..errors import IllegalMoveError, gettext_noop
from ..notation import TABLEAU, WASTE, Pile
from ..position import Family, Position
from ..row import Rules


class Covering(Family):
    #: How far across and down each place lies, in half cards, row by row from the top.
    places: tuple[tuple[int, int], ...]

    def __init__(self) -> None:
        #: For each place, the places that lie on it.
        self.covers = tuple(
            tuple(
                slot
                for slot, (other, row) in enumerate(self.places)
                if row == down + 1 and abs(other - across) == 1
            )
            for across, down in self.places
        )

    def lay_out(self, rules: Rules, order: Sequence[Card]) -> Position:
        dealt = rules.piles + rules.dealt_waste
        return Position(
            rules,
            tableau=tuple((card,) for card in order[: rules.piles]),
            hidden=rules.face_down,
            cells=(),
            foundations=(),
            stock=tuple(order[dealt:])[::-1],
            waste=tuple(order[rules.piles : dealt]),
        )

    def won(self, position: Position) -> bool:
        return not any(position.tableau)

    def layout(self, rules: Rules) -> Layout:
        plain = super().layout(rules)
        places = dict(zip(plain.tableau, self.places, strict=True))
        pairs = (pair for pair in product(DECK[::4], repeat=2) if self.are_partners(*pair))
        partners = tuple(str(card)[0] + str(other)[0] for card, other in pairs)
        return replace(plain, places=places, partners=partners)

    def are_partners(self, card: Card, other: Card) -> bool:
        """Whether the one may be played on the other, if both are in play."""
        raise NotImplementedError

    def is_covered(self, position: Position, slot: int) -> bool:
        return any(position.tableau[cover] for cover in self.covers[slot])

    def uncovered(self, position: Position) -> list[tuple[Pile, Card]]:
        return [
            (Pile(TABLEAU, slot), cards[0])
            for slot, cards in enumerate(position.tableau)
            if cards and not self.is_covered(position, slot)
        ]

    def lift(self, position: Position, source: Pile, size: int) -> Card:
        """The card of a place or on top of the waste, if it is in play."""
        if not (cards := position.cards(source)):
            empty = gettext_noop("The waste is empty.")
            raise IllegalMoveError(empty if source == WASTE else gettext_noop("No card is there."))
        if size != 1:
            if source == WASTE:
                raise IllegalMoveError(
                    gettext_noop("Only the top card of the waste can be played.")
                )
            raise IllegalMoveError(gettext_noop("In this game only one card moves at a time."))
        if position.face_down(source):
            raise IllegalMoveError(gettext_noop("Face-down cards cannot be moved."))
        if source != WASTE and self.is_covered(position, source.slot):
            raise IllegalMoveError(
                gettext_noop("The %(card)s is still covered."), card=cards[-1].label
            )
        return cards[-1]

    def without(self, position: Position, source: Pile) -> Position:
        """The position with that card gone, and any that it alone covered face up."""
        if source == WASTE:
            return position._replace(waste=position.waste[:-1])
        slot, tableau = source.slot, position.tableau
        position = position._replace(tableau=(*tableau[:slot], (), *tableau[slot + 1 :]))
        if not any(position.hidden):
            return position
        hidden = enumerate(position.hidden)
        return position._replace(
            hidden=tuple(down and int(self.is_covered(position, at)) for at, down in hidden)
        )
