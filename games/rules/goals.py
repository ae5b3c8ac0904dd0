"""Goals that fall short of a win, for the games of the building family."""

from enum import StrEnum
from typing import NamedTuple

from .cards import Card, parse_card
from .position import Position


class Aim(StrEnum):
    #: `number` copies of `card` are on the foundations.
    HOME = "home"
    #: `pile` has fewer than `number` face-down cards.
    TURN_UP = "turn_up"
    #: The waste has fewer than `number` cards, so `card` has left it.
    WASTE = "waste"
    #: `number` piles are empty.
    SPACES = "spaces"
    #: `number` cells are free.
    CELLS = "cells"


class Goal(NamedTuple):
    """It can be checked on any position, without knowing where play began."""

    aim: Aim
    number: int
    #: How many single moves may be made.
    moves: int
    card: Card | None = None
    #: A tableau pile, counted from 1.
    pile: int = 0

    def is_met(self, position: Position) -> bool:
        match self.aim:
            case Aim.HOME:
                assert self.card
                return copies_home(position, self.card) >= self.number
            case Aim.TURN_UP:
                return position.hidden[self.pile - 1] < self.number
            case Aim.WASTE:
                return len(position.waste) < self.number
            case Aim.SPACES:
                return position.tableau.count(()) >= self.number
            case Aim.CELLS:
                return position.cells.count(None) >= self.number

    def __str__(self) -> str:
        """The form in which goals are stored: `home 1 5 4S`."""
        return f"{self.aim} {self.number} {self.moves} {self.card or self.pile or ''}".strip()


def parse_goal(text: str) -> Goal:
    aim, number, moves, *subject = text.split()
    goal = Goal(Aim(aim), int(number), int(moves))
    if goal.aim is Aim.TURN_UP:
        return goal._replace(pile=int(subject[0]))
    return goal._replace(card=parse_card(subject[0])) if subject else goal


def copies_home(position: Position, card: Card) -> int:
    return sum(height >= card.rank for height in position.foundations[card.suit :: 4])
