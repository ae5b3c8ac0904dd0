"""The jobs of puzzles: checking a player's line, hinting, and making more."""

import random

from games.deals.models import Deal
from games.jobs.asking import OfGame
from games.jobs.models import Job
from games.jobs.searches import Answer, Found, OfPosition
from games.puzzles import supply
from games.puzzles.advice import OfGoal
from games.puzzles.outcomes import CHECK
from games.rules import MAX_DEAL, VARIANTS, decode, format_line, replay
from games.rules.goals import parse_goal
from solver.puzzles.finding import find
from solver.search import Verdict, solve
from solver.search.goals import reach

from .pools import BusyMeter

HINT_POSITIONS = 100_000
#: A hint tries so many lines to find one that does not lose the game.
HINT_LINES = 4


def check(question: OfPosition, job: Job) -> Found:
    result = solve(question.decoded(), positions=CHECK.budget)
    return Found(Answer(result.verdict.value), positions=result.positions)


def hint(question: OfGoal, job: Job) -> Found:
    position, goal = decode(VARIANTS[question.game], question.position), parse_goal(question.goal)
    for seed in range(HINT_LINES):
        found = reach(position, goal, budget=HINT_POSITIONS, noise=200 * seed, seed=seed)
        if found.line is None:
            return Found(Answer.LOST if found.is_impossible else Answer.UNKNOWN)
        end = replay(position, found.line)
        if goal.is_met(end) and solve(end, positions=CHECK.budget).verdict is not Verdict.LOST:
            return Found(Answer.WON, format_line(found.line))
    return Found(Answer.UNKNOWN)


def make(question: OfGame, job: Job) -> supply.Made:
    """One deal, so that more urgent work on the queue gets its turn."""
    slug, number, meter = question.game, random.randint(1, MAX_DEAL), BusyMeter()
    is_pooled = Deal.objects.filter(variant=slug, number=number).exists()
    seed = find(VARIANTS[slug], number) if supply.shortfall(slug) and not is_pooled else None
    if seed:
        supply.add(slug, [seed])
    if not meter.host_is_busy():
        supply.top_up(slug)
    return supply.Made(int(seed is not None))
