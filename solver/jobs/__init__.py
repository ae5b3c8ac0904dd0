"""The function that does each kind of job. Every one is safe to repeat."""

from collections.abc import Callable
from typing import Any

import msgspec

from games.challenges.making import BOARD
from games.coach.analysis.ratings import ANALYSIS, CHANCE
from games.coach.live import STATUS
from games.coach.reviews import REVIEW
from games.coach.solving import SOLVE
from games.coach.tries import TRY
from games.daily.boards import DAILY
from games.deals.filling import FIRST_DEAL, TOP_UP, VERIFY
from games.jobs.asking import Kind, Q, R
from games.jobs.models import Job
from games.play.hints import FAIR_HINT, HINT
from games.puzzles.advice import GOAL_HINT
from games.puzzles.outcomes import CHECK
from games.puzzles.supply import MAKE

from . import analysis, challenges, daily, pools, puzzles, review, searches

_Handler = Callable[[Job], msgspec.Struct]


def _row(kind: Kind[Q, R], work: Callable[[Q, Job], R]) -> tuple[str, _Handler]:
    """The type checker holds the function to the kind's question and result."""
    return kind.name, lambda job: work(kind.question_of(job), job)


HANDLERS = dict(
    [
        _row(HINT, searches.hint),
        _row(FAIR_HINT, searches.fair_hint),
        _row(STATUS, searches.status),
        _row(CHANCE, analysis.chance),
        _row(ANALYSIS, analysis.analyse),
        _row(SOLVE, searches.solve),
        _row(REVIEW, review.do_a_round),
        _row(TRY, review.judge_try),
        _row(DAILY, daily.make_board),
        _row(BOARD, challenges.make_board),
        _row(FIRST_DEAL, pools.first_deal),
        _row(TOP_UP, pools.add_deals),
        _row(VERIFY, pools.verify),
        _row(CHECK, puzzles.check),
        _row(GOAL_HINT, puzzles.hint),
        _row(MAKE, puzzles.make),
    ]
)


def run(job: Job) -> dict[str, Any]:
    """The job's result, as it is stored."""
    if job.kind not in HANDLERS:
        raise LookupError(f"This worker knows no job “{job.kind}”, only {', '.join(HANDLERS)}.")
    result: dict[str, Any] = msgspec.to_builtins(HANDLERS[job.kind](job))
    return result
