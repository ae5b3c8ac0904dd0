"""The jobs of a review: its rounds, and judging a try at a better move."""

from itertools import accumulate
from statistics import fmean
from typing import cast

import msgspec
from django.db import transaction

from games.coach.models import Mistake, Review
from games.coach.played import PlayedLine
from games.coach.ratings import LEAST_COST, Rating, accuracy
from games.coach.reports import Findings
from games.coach.reviews import REVIEW, OfReview, Round, batch_of, next_round
from games.coach.tries import Judged, Mark, OfTry
from games.jobs.models import Job
from games.rules import Line, Position, Unseen, apply, parse_line, replay
from solver.notes import Notes, RoundOverError
from solver.rating import Rater
from solver.reviewing import DEEP, Reviewer
from solver.search import Verdict, solve
from solver.search.chances import advise, compare

#: No new work starts after this long, so that more urgent work on the queue gets its turn.
ROUND_SECONDS = 0.4
TRY_REDEALS = 320


def do_a_round(question: OfReview, job: Job) -> Round:
    """One round of a review, which then queues the next."""
    review = Review.objects.select_related("game").filter(pk=question.review).first()
    if review is None or review.rated:
        return Round(done=True)
    unchanged = Review.objects.filter(pk=review.pk, rounds=review.rounds)
    review.rounds += 1
    played, notes = PlayedLine(review.game), Notes(review.notes, seconds=ROUND_SECONDS)
    rater, reviewer, player = Rater(played, notes), Reviewer(played, notes), review.game.player
    try:
        rater.estimate()
        findings = cast(Findings, review.findings) or reviewer.findings()
        rating = rater.finish(findings)
    except RoundOverError:
        share = 0 if review.game.rules.is_open else 0.6
        progress = share * rater.progress + (0.99 - share) * reviewer.progress
        so_far = msgspec.to_builtins(Rating(rater.graph()))
        if unchanged.update(
            rounds=review.rounds, notes=review.notes, progress=progress, rating=so_far
        ):
            REVIEW.submit(*next_round(review), player=player, address=job.address, turn=job.turn)
        return Round(done=False)
    with transaction.atomic():
        if unchanged.update(
            rounds=review.rounds,
            notes={},
            progress=1,
            findings=findings,
            rating=msgspec.to_builtins(rating),
            rated=True,
            accuracy=accuracy([each.cost for each in rater.mistakes], rating.choices, rating.slips),
        ):
            Mistake.objects.bulk_create(rater.mistakes)
    if following := batch_of(player).first():
        REVIEW.submit(*next_round(following), player=player, address=job.address, turn=job.turn)
    return Round(done=True)


def judge_try(question: OfTry, job: Job) -> Judged:
    review = Review.objects.select_related("game").filter(pk=question.review).first()
    if review is None:
        return Judged(Mark.UNKNOWN)
    position = PlayedLine(review.game).positions[question.after_moves]
    moves = parse_line(question.moves)
    if not question.by_proof:
        return _by_redeals(review.mistakes.get(after_moves=question.after_moves), position, moves)
    verdict = solve(replay(position, moves), positions=DEEP).verdict
    return Judged({Verdict.WON: Mark.AS_GOOD, Verdict.LOST: Mark.WORSE}.get(verdict, Mark.UNKNOWN))


def _by_redeals(mistake: Mistake, position: Position, moves: Line) -> Judged:
    """A try is as good if it would not be named, and wins back at least half of what was lost."""
    piles, stock = mistake.unseen
    unseen, after = Unseen(tuple(piles), stock), replay(position, moves)
    lines = [parse_line(mistake.better), moves]
    # The review's move is followed by the strong player's plan, so the try may be too.
    if unseen.after(after) == unseen:
        lines.append(moves + advise(after, unseen))
        if _is_detour(position, lines[-1], lines[0]):
            return Judged(Mark.IDLE)
    better, *tried = map(
        fmean, compare(position, lines, unseen, redeals=TRY_REDEALS, sample=mistake.sample)
    )
    cost = better - max(tried)
    mark = Mark.AS_GOOD if cost < min(LEAST_COST, mistake.cost / 2) else Mark.WORSE
    # The chance is given beside the review's own figure, so it is measured from that.
    return Judged(mark, round(max(0, min(mistake.better_chance - cost, 1)), 3))


def _is_detour(position: Position, line: Line, better: Line) -> bool:
    """A move that is only taken back again loses nothing, but it finds nothing either."""
    start, *shapes = (each.shape for each in accumulate(line, apply, initial=position))
    same_end = shapes[-1] == replay(position, better).shape
    return start in shapes or (same_end and len(line) > len(better) + 1)
