"""A small puzzle whose lines are known, and playing puzzles through the service."""

from itertools import count

from django.conf import settings

from games.play import actions
from games.play.models import Game
from games.puzzles import attempts, outcomes, supply
from games.puzzles.models import Attempt, Puzzle, Supply
from games.puzzles.seeds import read_seeds
from games.rules import parse_line
from tests.support.games import run_jobs
from tests.support.play import now

#: Only spades are left. Two Fives lie under the waste's King, and the stock's card is a King too.
TWO_SPACES = (
    "QS:6S/:QS 6S/:JS 7S/:JS 7S/:TS 8S/:TS 8S/:9S/:9S/:/:||13 13 13 4 13 13 13 4|KS|5S 5S KS"
)
#: Lines for "Turn up a card in pile 1 in two moves".
OURS, ANOTHER, LOSING, ASTRAY = "w-t10 t1-t9", "t1-t9", "s-w t1-t9", "t2-t9 t3-t10"

_deals = count(1)


def make_puzzle(**fields):
    usual = {
        "variant": "number-ten",
        "deal": next(_deals),
        "start": TWO_SPACES,
        "goal": "turn_up 1 2 1",
        "solution": OURS,
        "themes": "empty-pile",
        "rating": 1500,
    }
    return Puzzle.objects.create(**usual | fields)


def shipped(slug):
    return read_seeds(settings.SEEDS_DIR / "puzzles" / f"{slug}.jsonl")


def stock_up(slug="number-ten", size=20):
    """The first few shipped puzzles, at their target."""
    Supply.objects.update_or_create(variant=slug, defaults={"target": size})
    supply.add(slug, shipped(slug)[:size])
    return list(supply.in_service(slug).order_by("pk"))


def game_of(attempt):
    """As a new request would read it."""
    return Game.objects.get(pk=attempt.pk)


def play(attempt, line):
    for move in parse_line(line):
        game = game_of(attempt)
        actions.play_move(game, now(game), move)
    return Attempt.objects.get(pk=attempt.pk)


def checked(attempt):
    """After the worker's part."""
    outcomes.conclude(attempt)
    run_jobs()
    outcomes.conclude(attempt)
    return attempt


def attempt_at(player, line, puzzle=None, **fields):
    return play(attempts.start_puzzle(player, puzzle or make_puzzle(**fields)), line)
