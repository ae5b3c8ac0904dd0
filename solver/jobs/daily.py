from games.daily import days
from games.daily.boards import OfDay, Shuffled
from games.daily.models import Board
from games.jobs.models import Job
from games.rules import VARIANTS, lay_out
from solver.proving import proof, secret_order


def make_board(question: OfDay, job: Job) -> Shuffled:
    rules, day = VARIANTS[question.game], question.day
    which = {"variant": rules.slug, "day": day}
    shuffles = 0
    # A board that came after its day would break the streak of everyone who waited for it.
    while not (Board.objects.filter(**which).exists() or days.is_over(day)):
        order, shuffles = secret_order(rules), shuffles + 1
        if fields := proof(lay_out(rules, order)):
            # Of racing workers the first wins, and nothing ever overwrites its board.
            board = Board(**which, cards=" ".join(map(str, order)), **fields)
            Board.objects.bulk_create([board], ignore_conflicts=True)
    return Shuffled(shuffles)
