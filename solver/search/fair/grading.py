"""Grades, from many varied plays of one deal."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import Literal

from games.rules import DECK, Position, Rules, deal

from ..choosing import own_player
from ..result import Verdict
from ..solving import solve
from ..support import GRADING
from .player import Player, Settings, set_table
from .weights import Weights, weights_for

Grade = Literal["easy", "medium", "hard"]

#: For each game, the ease at which medium and then easy deals begin.
THRESHOLDS_FILE = Path(__file__).with_name("thresholds.json")
#: From hasty to careful, so that some plays fail in an easy game and some win in a hard one.
_LOOK_AHEADS = (4, 8, 16, 32) * 10
#: Moving one card at a time takes more thought, so those plays are longer and fewer.
_SINGLE_CARD_LOOK_AHEADS = (16, 32, 64, 128) * 5
_NOISE = 250
#: Each play's costs differ from the tuned ones by up to this share.
_VARIETY = 0.7
#: Far from the deals whose results are published.
_FIRST_REFERENCE_DEAL = 500_001
_MOST_TRIES = 5_000


@dataclass(frozen=True)
class Difficulty:
    grade: Grade
    #: The share of the varied plays that were won.
    win_rate: float


def grade(position: Position) -> Difficulty:
    """How hard a deal is, beside the other winnable deals of its game."""
    progress = _play(position)
    medium, easy = _thresholds(position.rules)
    ease = _ease(progress)
    return Difficulty(
        grade="easy" if ease >= easy else "medium" if ease >= medium else "hard",
        win_rate=progress.count(1) / len(progress),
    )


def share_won(position: Position, most: int) -> float:
    """The share of the varied players who win from a position, of so many at most."""
    progress = _play(position, most)
    return progress.count(1) / len(progress)


def calibrate(rules: Rules, deals: int) -> tuple[float, float]:
    """Thresholds that make a quarter of a sample of winnable deals hard, and a quarter easy."""
    if not own_player(rules):
        GRADING.check(rules)
    sample = islice(winnable_deals(rules, _FIRST_REFERENCE_DEAL), deals)
    eases = [_ease(_play(position)) for position in sample]
    if len(eases) < deals:
        raise ValueError(f"Too few deals of {rules.name} are winnable to set grades by.")
    medium, _, easy = quantiles(eases, n=4)
    return round(medium, 4), round(easy, 4)


def winnable_deals(rules: Rules, first: int) -> Iterator[Position]:
    """The deals from a number on that a quick search wins."""
    positions = (deal(rules, number) for number in range(first, first + _MOST_TRIES))
    return (each for each in positions if solve(each, positions=30_000).verdict is Verdict.WON)


@cache
def _thresholds(rules: Rules) -> tuple[float, float]:
    """A game that is not in the file is calibrated on the spot, in a few seconds."""
    stored = json.loads(THRESHOLDS_FILE.read_text(encoding="utf-8"))
    medium, easy = stored.get(rules.slug) or calibrate(rules, deals=60)
    return medium, easy


def _play(position: Position, most: int | None = None) -> list[float]:
    """For each play, the share of the cards that got home."""
    if player := own_player(position.rules):
        return player.progress(position, most)
    GRADING.check(position.rules)
    rules, table = position.rules, set_table(position)
    return [
        Player(rules, settings).play_out(table, seed) / (len(DECK) * rules.decks)
        for seed, settings in enumerate(_panel(rules)[:most])
    ]


@cache
def _panel(rules: Rules) -> list[Settings]:
    """Players with varied weights, so that a grade reflects the deal and not one player's luck."""
    rng, tuned = Random(0), weights_for(rules)

    def varied() -> Weights:
        return Weights(*(round(cost * (1 + _VARIETY * (2 * rng.random() - 1))) for cost in tuned))

    looks = _LOOK_AHEADS if rules.moves_runs else _SINGLE_CARD_LOOK_AHEADS
    return [Settings(varied(), look, 4 * look, _NOISE) for look in looks]


def _ease(progress: list[float]) -> float:
    """Wins count most; cards home still tell deals apart where wins are rare."""
    return fmean(share if share == 1 else share / 2 for share in progress)
