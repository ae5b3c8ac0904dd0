"""The rules that each search was written for. It refuses all others.

A search under the wrong rules could "prove" that a winnable game is lost. So each one lists what
it knows, and a field of `Rules` that it does not list must have its default value.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from games.rules import DECK, Build, Rules, RulesError, SendHome


class UnsupportedRulesError(RulesError):
    """No answer can be given for this game, however often it is asked for."""


@dataclass(frozen=True)
class Support:
    #: What the search is called in an error.
    name: str
    #: For each field of `Rules` that it knows, the values that it plays; None for any.
    values: Mapping[str, Collection[Any] | None]
    #: Further conditions, each under the words that follow "it takes".
    needs: Mapping[str, Callable[[Rules], bool]] = field(default_factory=dict)
    #: Whether it can find lines that send every card home as soon as it can go.
    sends_every_card: bool = False

    def objection(self, rules: Rules) -> str:
        """Why it cannot play these rules; empty if it can."""
        if rules.family not in (self.values["family"] or ()):
            return f"it does not know the family “{rules.family}”"
        # The fields of a subclass are not asked about, since the rules core never reads them.
        for each in fields(Rules):
            value = getattr(rules, each.name)
            allowed = self.values.get(each.name, (each.default,))
            if allowed is not None and value not in allowed:
                return f"it does not know the rule {each.name}={value}"
        return next((f"it takes {need}" for need, met in self.needs.items() if not met(rules)), "")

    def check(self, rules: Rules, *, eager: bool = False) -> None:
        """`eager` asks for a line that also wins under the game's default for sending home."""
        if objection := self.objection(rules):
            raise self.refusal(rules, objection)
        if eager and rules.send_home is SendHome.EVERY and not self.sends_every_card:
            raise self.refusal(rules, "it finds no lines that send every card home at once")

    def refusal(self, rules: Rules, objection: str) -> UnsupportedRulesError:
        return UnsupportedRulesError(f"{self.name} cannot play {rules.name}: {objection}.")


def overrides_rules(rules: Rules) -> bool:
    """Whether a subclass allows other moves than its fields say, which no search can know."""
    if type(rules) is Rules:
        return False
    plain = Rules(**{each.name: getattr(rules, each.name) for each in fields(Rules)})
    return _allowed_by(rules) != _allowed_by(plain)


def _allowed_by(rules: Rules) -> tuple[object, ...]:
    spaces = [card for card in DECK if rules.fills_space(card)]
    return rules.parents, rules.run_parents, spaces, rules.foundations


_EITHER = (False, True)
_BUILDING: dict[str, Collection[Any] | None] = {
    "family": ("building",),
    "slug": None,
    "name": None,
    "decks": (1, 2),
    "pile_sizes": None,
    "face_up": None,
    # Without cells, this deals nothing.
    "dealt_cells": None,
    "build": (Build.ALTERNATE, Build.SUIT),
    "kings_only": _EITHER,
    "take_back": _EITHER,
    "send_home": (SendHome.EVERY, SendHome.SAFE, SendHome.OFF),
}
_WITH_CELLS: dict[str, None] = {"cells": None}
_WHOLE_FAMILY = _BUILDING | _WITH_CELLS | {"moves_runs": _EITHER, "redeal": _EITHER}
_COVERING: dict[str, Collection[Any] | None] = {
    "slug": None,
    "name": None,
    "decks": (1,),
    "pile_sizes": ((1,) * 28,),
}

STOCK = Support(
    "The search for one pass through a stock",
    _BUILDING | {"moves_runs": _EITHER},
    {"up to 13 piles": lambda rules: rules.piles <= 13},
)
CELLS = Support(
    "The search for games with cells",
    _BUILDING | _WITH_CELLS | {"moves_runs": _EITHER},
    {
        "up to 16 piles": lambda rules: rules.piles <= 16,
        "only single moves": lambda rules: not rules.moves_runs,
        "no stock": lambda rules: rules.stock_size <= 0,
    },
    sends_every_card=True,
)
KLONDIKE = Support(
    "The Klondike search",
    _BUILDING
    | {
        "decks": (1,),
        "build": (Build.ALTERNATE,),
        "moves_runs": (True,),
        "kings_only": (True,),
        "redeal": (True,),
    },
)
TURN_THREE = Support("The search for turning three", {**KLONDIKE.values, "turns": (3,)})
SPIDER = Support(
    "The Spider search",
    {
        "family": ("spider",),
        "slug": None,
        "name": None,
        "decks": (2,),
        "pile_sizes": ((6,) * 4 + (5,) * 6,),
        "face_up": None,
        "build": (Build.ANY,),
        "run_build": (Build.SUIT,),
        "moves_runs": (True,),
        "suits": (1, 2, 4),
    },
)
PYRAMID = Support(
    "The Pyramid search",
    _COVERING
    | {"family": ("pyramid",), "redeal": (True,), "passes": (1, 2, 3), "foundation_count": (1,)},
)
TRIPEAKS = Support(
    "The TriPeaks search",
    _COVERING
    | {"family": ("tripeaks",), "dealt_waste": (1,), "piles_down": (18,), "foundation_count": (0,)},
)
FAIR_PLAYER = Support(
    "The fair player",
    _WHOLE_FAMILY,
    {"up to 23 piles and cells": lambda rules: rules.piles + rules.cells <= 23},
)
PLAY_OUTS = Support(
    "The trained player",
    _BUILDING | {"moves_runs": _EITHER, "redeal": _EITHER},
    {
        "up to 13 piles": lambda rules: rules.piles <= 13,
        "a stock": lambda rules: rules.stock_size > 0,
        "a game like one that it was trained on": lambda rules: (
            not KLONDIKE.objection(rules)
            if rules.redeal
            else rules.decks == 2
            and not rules.kings_only
            and not (rules.moves_runs and rules.build is Build.SUIT)
        ),
    },
)
GOALS = Support(
    "The search for a puzzle's goal",
    _BUILDING | _WITH_CELLS | {"moves_runs": _EITHER, "kings_only": (False,)},
    {
        "up to 24 piles and cells": lambda rules: rules.piles + rules.cells <= 24,
        "piles of up to 20 cards": lambda rules: max(rules.pile_sizes) <= 20,
        "cards that come back only with one deck": lambda rules: (
            rules.decks == 1 or not rules.take_back
        ),
    },
)
#: A grade comes from the fair player's games.
GRADING = replace(FAIR_PLAYER, name="Grading")
#: Any size and any mixture of the rules that one search or another knows.
KNOWN_RULES = Support("The solver", _WHOLE_FAMILY | {"decks": None})
#: Tidying has no kernel, and asks the rules core about every shortcut.
TIDYING = Support(
    "Tidying",
    {each.name: None for each in fields(Rules)}
    | {"family": ("building", "spider", "pyramid", "tripeaks")},
)
