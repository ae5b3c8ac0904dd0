from games.challenges.making import OfChallenge, Shuffled
from games.challenges.models import Challenge
from games.jobs.models import Job
from games.rules import encode, lay_out
from solver.proving import proof, secret_order

#: After so many shuffles any grade will do, since someone is waiting.
SHUFFLES_FOR_A_GRADE = 40


def make_board(question: OfChallenge, job: Job) -> Shuffled:
    without_board, shuffles = Challenge.objects.filter(pk=question.challenge, start=""), 0
    while challenge := without_board.first():
        position = lay_out(challenge.rules, secret_order(challenge.rules))
        found, shuffles = proof(position), shuffles + 1
        if found and (challenge.grade in ("", found["grade"]) or shuffles > SHUFFLES_FOR_A_GRADE):
            without_board.update(start=encode(position), line=found["line"], grade=found["grade"])
    return Shuffled(shuffles)
