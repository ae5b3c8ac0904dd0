"""Dividing a played line into the player's choices, and those into spells between new cards."""

from itertools import groupby
from typing import NamedTuple

from games.coach.played import PlayedLine

#: A spell has at most this many choices, unless the game is so long that there would be too many.
SPELL_CHOICES = 8
MOST_LONG_SPELLS = 120


class Choice(NamedTuple):
    """A move of the player's with its relay, as far as the first new card."""

    start: int
    end: int
    hinted: bool


class Spell(NamedTuple):
    """Choices in a row that were made with the same knowledge, so the same redeals fit them all."""

    choices: tuple[Choice, ...]

    @property
    def start(self) -> int:
        return self.choices[0].start

    @property
    def end(self) -> int:
        return self.choices[-1].end


def choices_of(played: PlayedLine) -> list[Choice]:
    found = []
    for _, action in groupby(enumerate(played.steps), key=lambda each: each[1].action):
        own = [at for at, step in action if not step.automatic]
        if own:
            shows = (at for at in own if played.unseen[at + 1] != played.unseen[at])
            found.append(Choice(own[0], next(shows, own[-1]) + 1, played.steps[own[0]].hinted))
    return found


def spells_of(played: PlayedLine, choices: list[Choice]) -> list[Spell]:
    """Only those in which cards were in doubt."""
    in_doubt = [choice for choice in choices if played.unseen[choice.start].cards > 1]
    size = max(SPELL_CHOICES, len(in_doubt) // MOST_LONG_SPELLS + 1)
    spells = []
    for _, group in groupby(in_doubt, key=lambda choice: played.unseen[choice.start]):
        alike = tuple(group)
        spells += [Spell(alike[first : first + size]) for first in range(0, len(alike), size)]
    return spells
