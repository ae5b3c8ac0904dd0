from typing import Any

from games.coach.courses import Course
from games.coach.models import Review
from games.coach.reviews import REVIEW, next_round
from games.jobs.models import Job
from solver.reviewing import Reviewer, RoundOverError

#: No new search starts after this long, so that more urgent work on the queue gets its turn.
ROUND_SECONDS = 0.4


def run(job: Job) -> dict[str, Any]:
    """One round of a review, which then queues the next."""
    review = Review.objects.select_related("game").filter(pk=job.payload["review"]).first()
    if review is None or review.findings:
        return {"done": True}
    unchanged = Review.objects.filter(pk=review.pk, rounds=review.rounds)
    review.rounds += 1
    reviewer = Reviewer(Course(review.game), review.notes, seconds=ROUND_SECONDS)
    try:
        findings = reviewer.findings()
    except RoundOverError:
        progress = max(review.progress, reviewer.progress)
        if unchanged.update(rounds=review.rounds, notes=review.notes, progress=progress):
            player = review.game.player
            REVIEW.submit(*next_round(review), player=player, address=job.address, turn=job.turn)
        return {"done": False}
    unchanged.update(rounds=review.rounds, notes={}, progress=1, findings=findings)
    return {"done": True}
