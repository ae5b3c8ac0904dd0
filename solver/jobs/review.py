from games.coach.models import Review
from games.coach.played import PlayedLine
from games.coach.reviews import REVIEW, OfReview, Round, next_round
from games.jobs.models import Job
from solver.reviewing import Reviewer, RoundOverError

#: No new search starts after this long, so that more urgent work on the queue gets its turn.
ROUND_SECONDS = 0.4


def do_a_round(question: OfReview, job: Job) -> Round:
    """One round of a review, which then queues the next."""
    review = Review.objects.select_related("game").filter(pk=question.review).first()
    if review is None or review.findings:
        return Round(done=True)
    unchanged = Review.objects.filter(pk=review.pk, rounds=review.rounds)
    review.rounds += 1
    reviewer = Reviewer(PlayedLine(review.game), review.notes, seconds=ROUND_SECONDS)
    try:
        findings = reviewer.findings()
    except RoundOverError:
        progress = max(review.progress, reviewer.progress)
        if unchanged.update(rounds=review.rounds, notes=review.notes, progress=progress):
            player = review.game.player
            REVIEW.submit(*next_round(review), player=player, address=job.address, turn=job.turn)
        return Round(done=False)
    unchanged.update(rounds=review.rounds, notes={}, progress=1, findings=findings)
    return Round(done=True)
