"""A game's row of rules in whole sentences, so that no page can disagree with the table."""

from typing import Protocol

from games.rules import Build, Rules

from . import building, pyramid, spider, tripeaks
from .pitches import PITCHES


class Words(Protocol):
    def three_lines(self, rules: Rules) -> tuple[str, str, str]: ...
    def goal(self, rules: Rules) -> str: ...
    def set_up(self, rules: Rules) -> list[str]: ...
    def play(self, rules: Rules) -> list[str]: ...
    def winning(self, rules: Rules) -> str: ...


#: Each family's module.
WORDS: dict[str, Words] = {
    "building": building,
    "spider": spider,
    "pyramid": pyramid,
    "tripeaks": tripeaks,
}


def three_lines(rules: Rules) -> tuple[str, str, str]:
    """The rules for a first-time player: the goal, the moves, and the stock or cells."""
    return _words(rules).three_lines(rules)


def pitch(rules: Rules) -> str:
    """An invitation, short enough for a list of games. A game that has none gives its goal."""
    return str(PITCHES.get(rules.slug) or three_lines(rules)[0])


def goal(rules: Rules) -> str:
    return _words(rules).goal(rules)


def set_up(rules: Rules) -> list[str]:
    return _words(rules).set_up(rules)


def play(rules: Rules) -> list[str]:
    return _words(rules).play(rules)


def winning(rules: Rules) -> str:
    return _words(rules).winning(rules)


def _words(rules: Rules) -> Words:
    unusual = rules.family == "building" and (rules.build is Build.ANY or rules.run_build)
    if unusual or rules.family not in WORDS:
        raise ValueError(f"games/guides/summaries has no words for the rules of {rules.name}.")
    return WORDS[rules.family]
